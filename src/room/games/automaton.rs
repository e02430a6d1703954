//! A side that moves by itself.

use crate::{
    nim::{ComputerLevel, Move},
    room::{Context, Game, Mover, Player, Rejection, Room, Side},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Automaton {
    Computer(ComputerLevel),
}

impl Automaton {
    /// Its move in the game, and whose hand that is recorded as.
    pub(super) fn choose(
        self,
        game: &Game,
        context: &mut Context<'_>,
    ) -> Result<(Move, Mover), Rejection> {
        match self {
            Self::Computer(level) => {
                let solver = context.solver.ok_or(Rejection::SolverMissing)?;
                let take = solver.choose_at(level, game.position(), context.rng);
                Ok((take.ok_or(Rejection::Stale)?, Mover::Computer))
            }
        }
    }
}

impl Room {
    /// What plays this side of the game, unless people do.
    pub fn automaton(&self, game: &Game, side: Side) -> Option<Automaton> {
        match game.players[side] {
            Player::Computer => Some(Automaton::Computer(self.computer_level(game))),
            Player::Team(_) | Player::Class | Player::Seat(_) | Player::Teacher => None,
        }
    }

    pub fn computer_level(&self, game: &Game) -> ComputerLevel {
        self[game.activity].rules().computer_level(game)
    }
}
