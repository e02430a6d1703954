//! Hints, which climb one step at a time and come from the learner's own last loss.

use super::{Goal, Level, Play, Stage, star::is_taught};
use crate::map::Piles;

/// So many gold positions are searched for one that still has a move.
const GOLD_SEARCHED: usize = 5;
/// A child takes in no more positions than this.
const GOLD_NAMED: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The first move can end the game.
    WinAtOnce,
    CanWin,
    /// It stands in for a hint about winning, while the game on the table can no longer be won.
    TooLate,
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

        let (met, smallest) = (self.gold_met(), self.smallest_gold());
        // The biggest came straight after their mistake.
        let candidates = met
            .iter()
            .rev()
            .map(|piles| (piles, true))
            .chain(smallest.iter().map(|piles| (piles, false)));
        let mut ahead = candidates.filter(|(piles, _)| self.is_still_to_come(piles));
        let leave = ahead
            .next()
            .map_or(Hint::CanWin, |(piles, has_met)| Hint::Leave { piles: piles.clone(), has_met });
        // A puzzle is one move, so to name what it should leave would be to answer it.
        let leave = (self.goal != Goal::Puzzles).then_some(leave);
        let gold = if met.is_empty() {
            Vec::from_iter(smallest)
        } else {
            met.into_iter().take(GOLD_NAMED).collect()
        };
        let smaller = self.level.smaller().map(Hint::Smaller);
        [Some(Hint::CanWin), leave, smaller, Some(Hint::Gold(gold)), Some(Hint::Picture)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The latest that has been given, as it applies to the game on the table.
    pub fn hint(&self) -> Option<Hint> {
        let is_too_late = self.stage() == Stage::Playing && self.is_gold(&self.position());
        match self.hints().into_iter().take(self.run.hints).next_back()? {
            Hint::WinAtOnce | Hint::CanWin | Hint::Leave { .. } if is_too_late => {
                Some(Hint::TooLate)
            }
            hint => Some(hint),
        }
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
        let gold = met.filter(|position| {
            self.is_gold(position)
                && !self.setup.board.is_over(position)
                && is_taught(self.level.series().lens, position)
        });
        gold.map(|position| position.piles().to_vec()).rev().collect()
    }

    fn smallest_gold(&self) -> Option<Piles> {
        let board = &self.setup.board;
        self.solver
            .nearest_lost(GOLD_SEARCHED)
            .into_iter()
            .find(|piles| !board.is_over(&board.position_of(piles)))
    }

    /// Whether these piles fit within those on the table. Between games, any of the level's do.
    fn is_still_to_come(&self, piles: &[u16]) -> bool {
        let [mut wanted, mut left] = [piles.to_vec(), self.position().piles().to_vec()];
        for piles in [&mut wanted, &mut left] {
            piles.sort_unstable_by(|a, b| b.cmp(a));
        }
        self.stage() != Stage::Playing
            || wanted.iter().zip(&left).all(|(wanted, left)| wanted <= left)
    }
}
