//! A correction that has knocked a team out, which the class has to be told of.

use crate::{
    room::{Ending, Event, Game, GameEvent, Player, Room, Stage, TeamId},
    view::Badge,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Upset {
    pub winner: Badge,
    pub loser: Badge,
}

impl Upset {
    /// It is news until another game of the bracket has ended.
    pub(in crate::view) fn of(room: &Room) -> Option<Self> {
        let draw = room.running_tournament().ok()?.draw.as_ref()?;
        let (at, game) = room.interventions.iter().rev().find_map(|(at, event)| match *event {
            Event::Game(GameEvent::GameEnded { game, .. }) if room[game].overruled().is_some() => {
                Some((*at, &room[game]))
            }
            Event::Game(GameEvent::AwardUndone { game, .. }) => Some((*at, &room[game])),
            _ => None,
        })?;
        let was_awarded_since = |later: &Game| {
            let mut since = room.interventions.iter().rev().take_while(|(when, _)| *when > at);
            since.any(|(_, event)| {
                matches!(*event, Event::Game(GameEvent::GameEnded { game, .. }) if game == later.id)
            })
        };
        let has_ended_since = |later: &Game| match later.result {
            Some((_, Ending::Played)) => later.moves.last().is_some_and(|last| last.at > at),
            Some(_) => was_awarded_since(later),
            None => false,
        };
        let mut bracket = draw.matches.iter().flatten().chain(&draw.final_game);
        let is_own =
            game.activity == room.activity().id && matches!(game.stage, Stage::Match { .. });
        if !is_own || bracket.any(|&later| has_ended_since(&room[later])) {
            return None;
        }
        let side = game.winner()?;
        let loser = game.players[side.other()].team().filter(|&team| draw.is_knocked_out(team))?;
        Some(Self { winner: Badge::of(room, game.players[side]), loser: Badge::team(room, loser) })
    }

    pub(in crate::view) fn concerns(&self, team: TeamId) -> bool {
        [self.winner.player, self.loser.player].contains(&Player::Team(team))
    }
}
