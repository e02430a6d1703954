//! The lost positions nearest the end, which are what a person can remember of a table.

use std::collections::BTreeSet;

use super::Solver;

/// Positions looked at before giving up, on boards whose lost positions are far apart.
const BUDGET: usize = 20_000;

impl Solver {
    /// Up to `count` sorted positions that are lost, fewest coins first. Under the doubling rule
    /// they are lost after a take of 1.
    pub(crate) fn nearest_lost(&self, count: usize) -> Vec<Vec<u16>> {
        let mut limits = self.board().piles().to_vec();
        limits.sort_unstable();
        // Positions still to be looked at, each after its number of coins, so the smallest is first.
        let mut open = BTreeSet::from([(0_u32, vec![0; limits.len()])]);
        let mut lost = Vec::new();
        for _ in 0..BUDGET {
            if lost.len() >= count {
                break;
            }
            let Some((coins, piles)) = open.pop_first() else { break };
            for pile in 0..piles.len() {
                let stays_sorted = piles.get(pile + 1).is_none_or(|&next| piles[pile] < next);
                if stays_sorted && piles[pile] < limits[pile] {
                    let mut bigger = piles.clone();
                    bigger[pile] += 1;
                    open.insert((coins + 1, bigger));
                }
            }
            if coins > 0 && self.is_lost(&piles, 1) {
                lost.push(piles);
            }
        }
        lost
    }
}
