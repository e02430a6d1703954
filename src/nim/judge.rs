//! How good a move was.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Move, Position, Solver, solver::ROUNDING};

/// In a game of chance, giving up less than one percentage point is no mistake.
const TOLERANCE: f64 = 0.01;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Best,
    Mistake,
    /// Every legal move was equally good.
    NoChoice,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub legal: usize,
    /// The legal moves that would not have been a mistake.
    pub right: usize,
    /// The win probability given up.
    pub cost: f64,
}

fn is_close(best: f64, chance: f64) -> bool {
    best - chance < TOLERANCE - ROUNDING
}

serde_plain::derive_display_from_serialize!(Verdict);

impl Judgement {
    /// Judges one option among several, given the chance of winning after each.
    fn among(chosen: f64, options: &[f64]) -> Self {
        let best = options.iter().copied().fold(0.0, f64::max);
        let is_right = |chance: f64| is_close(best, chance);
        let verdict = if options.iter().all(|chance| best - chance < ROUNDING) {
            Verdict::NoChoice
        } else if is_right(chosen) {
            Verdict::Best
        } else {
            Verdict::Mistake
        };
        let right = options.iter().filter(|&&chance| is_right(chance)).count();
        Self { verdict, legal: options.len(), right, cost: best - chosen }
    }

    /// Whether there was both a right and a wrong answer, so that the choice shows something.
    pub fn is_informative(&self) -> bool {
        self.right < self.legal
    }

    pub fn guess_rate(&self) -> f64 {
        self.right as f64 / self.legal as f64
    }
}

impl Solver {
    /// Judges a legal move.
    pub(crate) fn judge(&self, position: &Position, take: Move) -> Judgement {
        let (moves, chances): (Vec<Move>, Vec<f64>) = self.chances(position).unzip();
        let chosen = moves.iter().position(|&legal| legal == take);
        Judgement::among(chosen.map_or(0.0, |index| chances[index]), &chances)
    }

    /// The moves that would not be a mistake.
    pub(crate) fn right_moves(&self, position: &Position) -> Vec<Move> {
        let best = self.win_chance(position);
        self.chances(position)
            .filter(|&(_, chance)| is_close(best, chance))
            .map(|(take, _)| take)
            .collect()
    }

    /// Judges the choice to go first or second.
    pub(crate) fn judge_order(&self, first: bool) -> Judgement {
        let opener = self.win_chance(&self.board().start());
        Judgement::among(if first { opener } else { 1.0 - opener }, &[opener, 1.0 - opener])
    }
}
