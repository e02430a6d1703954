//! The positions nearest the end, which are what a person can work out or remember of a table.

use std::collections::BTreeSet;

use super::{Board, Solver};

/// Positions looked at before giving up, on boards whose lost positions are far apart.
const BUDGET: usize = 20_000;

impl Board {
    /// Every set of piles that fits within the board's, each sorted, with the fewest coins first.
    pub(crate) fn sorted_positions(&self) -> impl Iterator<Item = Vec<u16>> + use<> {
        let mut limits = self.piles().to_vec();
        limits.sort_unstable();
        // Positions still to come, each after its number of coins, so that the smallest is first.
        let mut open = BTreeSet::from([(0_u32, vec![0; limits.len()])]);
        std::iter::from_fn(move || {
            let (coins, piles) = open.pop_first()?;
            for pile in 0..piles.len() {
                let stays_sorted = piles.get(pile + 1).is_none_or(|&next| piles[pile] < next);
                if stays_sorted && piles[pile] < limits[pile] {
                    let mut bigger = piles.clone();
                    bigger[pile] += 1;
                    open.insert((coins + 1, bigger));
                }
            }
            Some(piles)
        })
    }
}

impl Solver {
    /// Up to `count` sorted positions that are lost, fewest coins first. Under the doubling rule
    /// they are lost after a take of 1.
    pub(crate) fn nearest_lost(&self, count: usize) -> Vec<Vec<u16>> {
        let with_coins = self.board().sorted_positions().take(BUDGET).skip(1);
        with_coins.filter(|piles| self.is_lost(piles, 1)).take(count).collect()
    }
}
