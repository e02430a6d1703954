//! Expectimax for the surprise tiles.
//!
//! The hidden symbols are equally likely to be anywhere, so each group of tiles that is turned
//! over only needs the question "which of the symbols are in it?".

use std::collections::HashMap;

use super::{chance_of_split, last_mover_chance};
use crate::nim::{Board, Colour, Last, Position, Symbol, Take, deal::Symbols};

#[derive(Debug)]
pub(super) struct Chances {
    /// The mover's chance, by row and then by the symbols still hidden.
    to_move: HashMap<Vec<Colour>, HashMap<Symbols, f64>>,
    least_take: usize,
    last: Last,
}

impl Chances {
    pub fn new(board: &Board) -> Self {
        let least_take = board.take().least().into();
        let mut chances = Self { to_move: HashMap::new(), least_take, last: board.last() };
        // Every row that can arise is a tail of the first, with at most one colour swept out.
        for front in (0..board.tiles().len()).rev() {
            let tail = &board.tiles()[front..];
            for colour in Colour::ALL {
                // The Sweep has been found, or this colour would still be there.
                let may_be_hidden = Symbols::ALL.without(Symbols::from_iter([Symbol::Sweep]));
                chances.solve_row(board.take(), &without(tail, colour), may_be_hidden);
            }
            chances.solve_row(board.take(), tail, Symbols::ALL);
        }
        chances
    }

    /// Every shorter row that this one can lead to has to be solved first.
    fn solve_row(&mut self, take: &Take, row: &[Colour], may_be_hidden: Symbols) {
        for hidden in may_be_hidden.subsets().filter(|hidden| hidden.len() <= row.len()) {
            let amounts = take.amounts(row.len() as u16, None);
            let best = amounts
                .map(|amount| self.turn_over(row, hidden, amount.into(), false))
                .fold(0.0, f64::max);
            self.to_move.entry(row.to_vec()).or_default().insert(hidden, best);
        }
    }

    pub fn of_take(&self, position: &Position, take: u16) -> f64 {
        self.turn_over(&position.tiles, position.symbols, take.into(), false)
    }

    /// The mover's chance on turning over the first `count` tiles. With `again`, it has already
    /// found the symbol that gives it another move.
    fn turn_over(&self, row: &[Colour], hidden: Symbols, count: usize, again: bool) -> f64 {
        let (turned, rest) = row.split_at(count.min(row.len()));
        expected(row.len(), turned.len(), hidden, |found| {
            let again = again || found.contains(Symbol::Again);
            let go_on = |rest: &[Colour], hidden: Symbols| {
                if found.contains(Symbol::PlusTwo) {
                    self.turn_over(rest, hidden, 2, again)
                } else {
                    self.after_move(rest, hidden, again)
                }
            };
            let hidden = hidden.without(found);
            if !found.contains(Symbol::Sweep) {
                return go_on(rest, hidden);
            }
            // The Sweep is as likely to be under one turned tile as another, and takes its colour.
            let sweep = |colour: Colour| {
                let share = turned.iter().filter(|&&tile| tile == colour).count();
                let kept = without(rest, colour);
                let swept = rest.len() - kept.len();
                let chance =
                    expected(rest.len(), swept, hidden, |lost| go_on(&kept, hidden.without(lost)));
                chance * share as f64 / turned.len() as f64
            };
            Colour::ALL.into_iter().filter(|colour| turned.contains(colour)).map(sweep).sum()
        })
    }

    fn after_move(&self, row: &[Colour], hidden: Symbols, again: bool) -> f64 {
        if row.len() < self.least_take {
            return last_mover_chance(self.last);
        }
        let next = self.to_move[row][&hidden];
        if again { next } else { 1.0 - next }
    }
}

/// The mean of `value` over which of the `hidden` symbols lie in a group of tiles.
fn expected(all: usize, group: usize, hidden: Symbols, value: impl Fn(Symbols) -> f64) -> f64 {
    hidden
        .subsets()
        .map(|found| (found, chance_of_split(all, group, hidden.len(), found.len())))
        .filter(|&(_, chance)| chance > 0.0)
        .map(|(found, chance)| chance * value(found))
        .sum()
}

fn without(row: &[Colour], colour: Colour) -> Vec<Colour> {
    row.iter().copied().filter(|&tile| tile != colour).collect()
}
