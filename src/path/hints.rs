//! Hints, which climb one step at a time and come from the learner's own last loss.

use super::{Goal, Level, Play};
use crate::map::Piles;

/// So many gold positions are searched for one that still has a move.
const GOLD_SEARCHED: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The first move can end the game.
    WinAtOnce,
    CanWin,
    /// Whoever has to move from here loses. The learner `has_met` it if that is how they lost.
    Leave {
        piles: Piles,
        has_met: bool,
    },
    Smaller(&'static Level),
    /// Positions that are known to be gold, with the smallest first.
    Gold(Vec<Piles>),
    Picture,
}

impl Play {
    /// Every hint for this start, with the gentlest first. A map has its challenges instead.
    pub fn hints(&self) -> Vec<Hint> {
        if self.goal == Goal::Map {
            return Vec::new();
        }
        let board = &self.setup.board;
        let start = board.start();
        if self
            .solver
            .best_moves(&start)
            .iter()
            .any(|&take| board.is_over(&board.after(&start, take)))
        {
            return vec![Hint::WinAtOnce];
        }

        let mut gold = self.gold_met();
        let has_met = !gold.is_empty();
        if !has_met {
            let mut nearest = self.solver.nearest_lost(GOLD_SEARCHED).into_iter();
            gold.extend(nearest.find(|piles| !board.is_over(&board.position_of(piles))));
        }
        // The biggest came straight after their mistake.
        let leave = gold.last().map(|piles| Hint::Leave { piles: piles.clone(), has_met });
        let smaller = self.level.smaller().map(Hint::Smaller);
        [Some(Hint::CanWin), leave, smaller, Some(Hint::Gold(gold)), Some(Hint::Picture)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The latest that has been given.
    pub fn hint(&self) -> Option<Hint> {
        self.hints().into_iter().take(self.run.hints).next_back()
    }

    pub fn has_more_hints(&self) -> bool {
        self.run.hints < self.hints().len()
    }

    /// The gold positions that the learner had to move from in their last loss, with the smallest first.
    fn gold_met(&self) -> Vec<Piles> {
        let met = self
            .run
            .last_loss
            .iter()
            .flat_map(|game| self.turns_in(game))
            .map(|turn| turn.position);
        let gold =
            met.filter(|position| self.is_gold(position) && !self.setup.board.is_over(position));
        gold.map(|position| position.piles().to_vec()).rev().collect()
    }
}
