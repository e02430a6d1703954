//! The computer player. It is given a [`Position`] and never a deal, so it cannot peek.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Move, Position, Reach, Solver};

/// How well the computer plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ComputerLevel {
    /// Takes a win that is one move away, and otherwise guesses.
    Beginner,
    /// Sees two of its own moves ahead.
    Learner,
    #[default]
    Perfect,
}

impl ComputerLevel {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Learner, Self::Perfect];
}

serde_plain::derive_display_from_serialize!(ComputerLevel);

impl Solver {
    pub(crate) fn choose_at(
        &self,
        level: ComputerLevel,
        position: &Position,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        match level {
            ComputerLevel::Beginner => self.choose_seeing(position, 1, rng),
            ComputerLevel::Learner => self.choose_seeing(position, 2, rng),
            ComputerLevel::Perfect => self.choose(position, rng),
        }
    }

    /// A best move picked at random, or the most stubborn one where every move loses.
    pub(crate) fn choose(&self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        let mut moves = self.best_moves(position);
        if moves.is_empty() {
            moves = self.stubborn_moves(position);
        }
        moves.choose(rng).copied()
    }

    /// Plays perfectly once the end is within `sight` of the winner's moves, and guesses until then.
    pub(crate) fn choose_seeing(
        &self,
        position: &Position,
        sight: u16,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        let biggest = self.board().legal_moves(position).next_back()?;
        // An unknown depth is estimated as the coins left, divided by the biggest legal take.
        let estimate = position.coins().div_ceil(biggest.coins()).try_into().unwrap_or(u16::MAX);
        let depth = self.depth(position).unwrap_or(estimate);
        if depth <= sight {
            self.choose(position, rng)
        } else {
            self.board().legal_moves(position).choose(rng)
        }
    }

    /// The moves that leave the most coins after the opponent's quickest winning reply.
    pub(super) fn stubborn_moves(&self, position: &Position) -> Vec<Move> {
        let board = self.board();
        let mut moves = Vec::new();
        let mut most_left = 0;
        for take in board.legal_moves(position) {
            let coins = position.coins() - take.coins();
            if coins < most_left {
                continue;
            }
            let left = if board.has_chance() {
                coins
            } else {
                coins - self.biggest_winning_take(&board.after(position, take))
            };
            if left > most_left {
                moves.clear();
                most_left = left;
            }
            if left == most_left {
                moves.push(take);
            }
        }
        moves
    }

    fn biggest_winning_take(&self, position: &Position) -> u32 {
        let descending = self.chances(position).rev();
        let mut winning =
            descending.filter(|&(_, chance)| chance > 0.0).map(|(take, _)| take.coins());
        // Moves come in order of amount, which is the order of coins only if they touch one pile.
        let biggest = match self.board().reach() {
            Reach::One => winning.next(),
            Reach::Equal => winning.max(),
        };
        biggest.unwrap_or(0)
    }
}
