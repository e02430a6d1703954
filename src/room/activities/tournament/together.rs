//! The whole room on one side, against the computer or the teacher, as often as it likes.

use std::collections::BTreeSet;

use super::Tournament;
use crate::room::{
    Change, Context, Game, GameId, Player, Rejection, Room, SeatId, Stage, Step, TournamentEvent,
    games::new_game::{self, NewGame, Opening},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ClassGames {
    /// The games that have not been set aside.
    counting: BTreeSet<GameId>,
    /// The students who want another game after the latest.
    demands: BTreeSet<SeatId>,
}

impl ClassGames {
    pub fn latest(&self) -> Option<GameId> {
        self.counting.last().copied()
    }

    pub fn has_demanded_rematch(&self, seat: SeatId) -> bool {
        self.demands.contains(&seat)
    }

    pub(super) fn follow(&mut self, game: &Game) {
        if game.set_aside.is_none() {
            self.counting.insert(game.id);
        } else {
            self.counting.remove(&game.id);
        }
        if game.is_running() {
            self.demands.clear();
        }
    }

    pub(super) fn note_demand(&mut self, seat: SeatId) {
        self.demands.insert(seat);
    }
}

impl Tournament {
    /// What the teacher can do once the class has begun its first game.
    pub(super) fn step_together(&self, room: &Room) -> Option<Step> {
        let game = &room[self.class_games.latest()?];
        if !game.is_running() {
            return Some(Step::Rematch { after: game.id });
        }
        let has_votes = room.takes_votes(game) && !game.turn.suggestions.is_empty();
        has_votes.then(|| Step::CloseVote(game.ballot()))
    }

    /// The class chooses the order, so every game without chance can be won.
    pub(super) fn start_class_game(
        &self,
        room: &Room,
        opponent: Player,
        context: &mut Context<'_>,
    ) -> Change {
        let played: Vec<_> =
            self.class_games.counting.iter().map(|&game| room[game].setup.clone()).collect();
        let setup = if self.plan.fresh_starts && !played.is_empty() {
            self.plan.setup.fresh_start(&played, context.rng)
        } else {
            self.plan.setup.clone()
        };
        let game = NewGame::new(Stage::Final, setup, [Player::Class, opponent], Opening::Choice);
        new_game::start(room, vec![game], context)
    }

    pub(in crate::room) fn start_rematch(
        &self,
        room: &Room,
        after: GameId,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        if self.step_together(room) != Some(Step::Rematch { after }) {
            return Err(Rejection::NotNow);
        }
        Ok(self.start_class_game(room, self.plan.opponent(), context))
    }
}

/// A student asks for another game, which it is the teacher's to grant. Asked late or twice, it
/// changes nothing.
pub(in crate::room) fn demand_rematch(room: &Room, seat: SeatId, after: GameId) -> Change {
    let is_new = room.running_tournament().is_ok_and(|tournament| {
        tournament.step_together(room) == Some(Step::Rematch { after })
            && !tournament.class_games.has_demanded_rematch(seat)
    });
    Change::unless(!is_new, TournamentEvent::RematchDemanded { seat })
}

impl Room {
    /// How many of the students who are still here want another game.
    pub fn rematch_demands(&self) -> usize {
        let Ok(tournament) = self.running_tournament() else { return 0 };
        tournament.class_games.demands.iter().filter(|&&seat| !self[seat].removed).count()
    }
}
