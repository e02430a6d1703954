//! A game at a glance: who could force a win after each move, and why it is worth opening.

use super::{deciding_turn, moves::wrong_turns};
use crate::{
    nim::{Solver, Verdict},
    room::{Ending, Game, Played, Side},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Story {
    /// After each move, the side that could force a win. With chance, it is the likelier winner.
    pub leaders: Vec<Side>,
    /// It is `None` for a game that was not played to its end, or that luck had a hand in.
    pub plot: Option<Plot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Plot {
    pub winner: Side,
    /// How often a side that could have won gave that away.
    pub changes: usize,
    /// The step at which that last happened. The choice of order is step 0.
    pub deciding: Option<usize>,
    /// How many students answered at that step, and how many of them were wrong.
    pub answered: usize,
    pub missed: usize,
}

impl Story {
    pub fn of(game: &Game, solver: &Solver) -> Self {
        let leader = |played: &Played| {
            let (outcome, mover) = (&played.outcome, played.made.side);
            let to_move = mover.or_other(outcome.moves_again());
            match outcome.mover_won() {
                Some(has_won) => mover.or_other(has_won),
                None => to_move.or_other(solver.win_chance(outcome.position()) >= 0.5),
            }
        };
        Self { leaders: game.moves.iter().map(leader).collect(), plot: Plot::of(game, solver) }
    }

    /// The higher it is, the more there is to talk about.
    pub fn interest(&self) -> Option<(usize, usize)> {
        self.plot.map(|plot| (plot.changes, plot.missed))
    }
}

impl Plot {
    fn of(game: &Game, solver: &Solver) -> Option<Self> {
        let Some((winner, Ending::Played)) = game.result.filter(|_| !game.board().has_chance())
        else {
            return None;
        };
        let deciding = deciding_turn(game, solver).map(|number| number as usize);
        let answers = game.decisions.iter().filter(|decision| {
            let step = decision.made.number as usize;
            decision.is_evidence()
                && Some(step) == deciding
                && decision.position == *game.position_after(step.saturating_sub(1))
        });
        let verdicts: Vec<Verdict> = answers
            .map(|decision| decision.made.choice.judge(solver, &decision.position).verdict)
            .collect();
        Some(Self {
            winner,
            changes: wrong_turns(game, solver).len(),
            deciding,
            answered: verdicts.len(),
            missed: verdicts.iter().filter(|&&verdict| verdict == Verdict::Mistake).count(),
        })
    }
}
