//! Which mistakes are most worth putting to the class.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{SolverSet, deciding_turn, moves::wrong_turns};
use crate::{
    nim::{Position, Setup, Solver, Verdict},
    room::{Game, Mover, Stage},
};

/// A mistake that decided a game weighs as much as this many wrong answers.
const DECIDING_WEIGHT: usize = 5;
/// Everyone watched the final.
const DECIDING_WEIGHT_IN_FINAL: usize = 2 * DECIDING_WEIGHT;

/// A mistake that a side of students made, in a move or in choosing who starts.
#[derive(Debug)]
pub(crate) struct TurningPoint<'a> {
    pub game: &'a Game,
    /// The number of the move. The choice of order is number 0.
    pub number: u32,
    position: &'a Position,
    pub decided_the_game: bool,
}

impl TurningPoint<'_> {
    pub fn is_order(&self) -> bool {
        self.number == 0
    }

    fn own_weight(&self) -> usize {
        match (self.decided_the_game, self.game.stage) {
            (false, _) => 0,
            (true, Stage::Final) => DECIDING_WEIGHT_IN_FINAL,
            (true, _) => DECIDING_WEIGHT,
        }
    }

    fn distance_from_end(&self, solvers: &SolverSet) -> u32 {
        let depth = solvers.of(self.game.board()).depth(self.position);
        depth.map_or(self.position.coins(), u32::from)
    }
}

/// Mistakes that decided games or that many students would have made, the weightiest first.
/// No two moves on one board are equally far from the end.
pub(crate) fn turning_points<'a>(games: &[&'a Game], solvers: &SolverSet) -> Vec<TurningPoint<'a>> {
    let mut points = Vec::new();
    for game in games {
        points.extend(students_mistakes(game, solvers.of(game.board())));
    }

    let wrong_answers = count_wrong_answers(games, solvers);
    points.sort_by_key(|point| {
        let wrong_here = wrong_answers.get(&(&point.game.setup, point.position, point.is_order()));
        Reverse(point.own_weight() + wrong_here.unwrap_or(&0))
    });

    let mut seen = HashSet::new();
    points.retain(|point| {
        seen.insert((point.game.board(), point.distance_from_end(solvers), point.is_order()))
    });
    points
}

/// The latest first.
fn students_mistakes<'a>(game: &'a Game, solver: &Solver) -> Vec<TurningPoint<'a>> {
    let mut points = Vec::new();
    let deciding = deciding_turn(game, solver);
    for turn in wrong_turns(game, solver).into_iter().rev() {
        if game.players[turn.side].is_students() && turn.by != Mover::Clock {
            points.push(TurningPoint {
                game,
                number: turn.number,
                position: turn.position,
                decided_the_game: deciding == Some(turn.number),
            });
        }
    }
    points
}

/// How many students chose wrongly at each position of each board. The flag marks choices of order.
fn count_wrong_answers<'a>(
    games: &[&'a Game],
    solvers: &SolverSet,
) -> HashMap<(&'a Setup, &'a Position, bool), usize> {
    let mut counts = HashMap::new();
    for game in games {
        let solver = solvers.of(game.board());
        for decision in &game.decisions {
            if !decision.counts() {
                continue;
            }
            if decision.made.choice.judge(solver, &decision.position).verdict == Verdict::Mistake {
                let is_order = decision.made.number == 0;
                *counts.entry((&game.setup, &decision.position, is_order)).or_default() += 1;
            }
        }
    }
    counts
}
