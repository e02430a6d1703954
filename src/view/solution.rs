//! Who wins a position and how. This is the secret itself, so it is for the teacher alone.

use crate::{
    map::{BlankMap, Marks, Pattern},
    nim::{Method, Move, Position, Setup, Solver, zeckendorf},
};

const MOVES_LISTED: usize = 6;

#[derive(Debug)]
pub(crate) struct Solution {
    pub setup: Setup,
    pub position: Position,
    pub method: Method,
    pub chance: f64,
    pub best: Vec<Move>,
    pub more_best: usize,
    /// Each pile's Grundy value, where the method has them.
    pub values: Vec<u16>,
    pub fibonacci: Vec<u16>,
    pub lost: Vec<Vec<u16>>,
    /// The board's map with its true marks, if it has one.
    pub map: Option<(BlankMap, Marks)>,
    pub rule: Option<Pattern>,
}

impl Solution {
    /// The most lost positions that are given.
    pub const LOST_LISTED: usize = 8;

    pub fn of(setup: &Setup, position: &Position, solver: &Solver) -> Self {
        let mut best = solver.best_moves(position);
        let more_best = best.len().saturating_sub(MOVES_LISTED);
        best.truncate(MOVES_LISTED);
        let target = position.piles()[0].saturating_sub(u16::from(setup.board.last_loses()));
        let blank = BlankMap::of(setup);
        Self {
            rule: blank.as_ref().and_then(BlankMap::rule),
            map: blank.map(|blank| {
                let answer = blank.answer();
                (blank, answer)
            }),
            setup: setup.clone(),
            position: position.clone(),
            method: setup.board.method(),
            chance: solver.win_chance(position),
            best,
            more_best,
            values: position.piles().iter().filter_map(|&pile| solver.grundy(pile)).collect(),
            fibonacci: zeckendorf(target).collect(),
            lost: solver.nearest_lost(Self::LOST_LISTED),
        }
    }

    pub fn nim_sum(&self) -> u16 {
        self.values.iter().fold(0, |sum, value| sum ^ value)
    }
}
