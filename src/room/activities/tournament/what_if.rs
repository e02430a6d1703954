//! Looks ahead at a correction, to tell the teacher which games it would cost.

use super::{Draw, Tournament};
use crate::{
    bracket::{Occupant, State},
    room::{Game, GameId, Player, Room, Side, Stage, TeamId},
};

#[derive(Debug, Clone, Copy)]
pub(in crate::room) enum WhatIf {
    /// This game had this winner, or none yet.
    Result(GameId, Option<Side>),
    Withdrawn(TeamId),
    Reinstated(TeamId),
}

impl Tournament {
    /// The games that would no longer have a place in the tournament.
    pub(in crate::room) fn invalidated(&self, room: &Room, what_if: WhatIf) -> Vec<GameId> {
        let Some(draw) = &self.draw else { return Vec::new() };
        let mut after = draw.clone();
        match what_if {
            WhatIf::Result(game, winner) => after.supposing(&room[game], winner, &room.games),
            WhatIf::Withdrawn(team) => after.withdraw(team, &room.games),
            WhatIf::Reinstated(team) => after.reinstate(team, &room.games),
        }
        let mut counting: Vec<GameId> = draw.matches.iter().flatten().copied().collect();
        counting.extend(draw.final_game);
        counting.extend(draw.challenge.iter().flat_map(|games| games.values()));
        counting.retain(|&game| !still_stands(&room[game], &after));
        counting
    }
}

fn still_stands(game: &Game, draw: &Draw) -> bool {
    let progress = &draw.progress;
    let teams = game.players.0.map(Player::team);
    match game.stage {
        Stage::Match { fixture } => {
            let occupants = teams.map(|team| team.map(|team| Occupant::Entrant(team.index())));
            let has_same_teams = progress.places[fixture].map(Some) == occupants;
            has_same_teams && matches!(progress.states[fixture], State::Ready(_) | State::Won(_))
        }
        Stage::Final => teams[0] == draw.champion(),
        _ => !game.is_running() || teams[0].is_none_or(|team| !draw.has_withdrawn(team)),
    }
}
