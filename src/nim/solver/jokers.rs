//! Expectimax for a pile of cards with jokers in it.

use super::{chance_of_split, last_mover_chance};
use crate::nim::{Board, Last, MAX_JOKERS, Position};

#[derive(Debug)]
pub(super) struct Chances {
    /// The mover's chance, by cards left and then by jokers left.
    to_move: Vec<[f64; MAX_JOKERS as usize + 1]>,
    least_take: usize,
    last: Last,
}

impl Chances {
    pub fn new(board: &Board) -> Self {
        let least_take = board.take().least().into();
        let mut chances = Self { to_move: Vec::new(), least_take, last: board.last() };
        for cards in 0..=board.piles()[0] {
            let row = std::array::from_fn(|jokers| {
                if jokers > cards.into() {
                    return 0.0;
                }
                let takes = board.take().amounts(cards, None);
                takes
                    .map(|take| chances.draw(cards.into(), jokers, take.into()))
                    .fold(0.0, f64::max)
            });
            chances.to_move.push(row);
        }
        chances
    }

    pub fn of_take(&self, position: &Position, take: u16) -> f64 {
        self.draw(position.piles[0].into(), position.jokers.into(), take.into())
    }

    /// The mover's chance on drawing `take` cards.
    fn draw(&self, cards: usize, jokers: usize, take: usize) -> f64 {
        let left = cards - take;
        if left < self.least_take {
            return last_mover_chance(self.last);
        }
        // The number of ways to choose which `drawn` of the jokers are drawn.
        let mut ways = 1.0;
        let mut chance = 0.0;
        for drawn in 0..=jokers {
            let next = self.to_move[left][jokers - drawn];
            // A joker gives the same side another move.
            let mover = if drawn > 0 { next } else { 1.0 - next };
            chance += ways * chance_of_split(cards, take, jokers, drawn) * mover;
            ways *= (jokers - drawn) as f64 / (drawn + 1) as f64;
        }
        chance
    }
}
