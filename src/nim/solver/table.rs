//! Rules without a formula: one entry for each sorted position.
//!
//! An entry is the least take that wins there. Under the doubling rule the mover wins if it may
//! take that much, so one entry serves whatever the previous take was.

use crate::nim::{Board, Last, MAX_PILES, Take};

const NO_WINNING_TAKE: u16 = u16::MAX;

/// The number of sorted positions at or below these piles.
pub(in crate::nim) fn table_size(piles: &[u16]) -> u64 {
    Index::new(piles).size()
}

/// Numbers the sorted positions in dictionary order, in which every move leads to an earlier one.
#[derive(Debug)]
struct Index {
    limits: Vec<u16>,
    /// `endings[i][v]`: the ways to fill piles `i..` in ascending order, starting at `v` or more.
    endings: Vec<Vec<u64>>,
}

impl Index {
    fn new(piles: &[u16]) -> Self {
        let mut limits = piles.to_vec();
        limits.sort_unstable();
        let width = usize::from(limits[limits.len() - 1]) + 2;
        let mut endings = vec![vec![0_u64; width]; limits.len()];
        endings.push(vec![1; width]);
        for (pile, &limit) in limits.iter().enumerate().rev() {
            for least in (0..=usize::from(limit)).rev() {
                endings[pile][least] =
                    endings[pile][least + 1].saturating_add(endings[pile + 1][least]);
            }
        }
        Self { limits, endings }
    }

    fn size(&self) -> u64 {
        self.endings[0][0]
    }

    /// Sorts `piles` and numbers them, if they are within the limits.
    fn rank(&self, piles: &mut [u16]) -> Option<usize> {
        piles.sort_unstable();
        let mut rank = 0;
        let mut floor = 0;
        for ((&coins, &limit), endings) in piles.iter().zip(&self.limits).zip(&self.endings) {
            if coins > limit {
                return None;
            }
            // Counts the positions that agree so far, and have fewer coins in this pile.
            rank += endings[floor] - endings[usize::from(coins)];
            floor = coins.into();
        }
        Some(rank as usize)
    }

    /// Changes `piles` to the position with the next number.
    fn advance(&self, piles: &mut [u16]) {
        if let Some(pile) = (0..piles.len()).rfind(|&pile| piles[pile] < self.limits[pile]) {
            let coins = piles[pile] + 1;
            piles[pile..].fill(coins);
        }
    }
}

#[derive(Debug)]
pub(super) struct LookupTable {
    index: Index,
    least_winning_take: Vec<u16>,
    doubling: bool,
}

impl LookupTable {
    /// Works upwards like a sieve: each lost position marks those that can reach it. Lost
    /// positions are rare, so this is far cheaper than trying every move from every position.
    pub fn new(board: &Board) -> Self {
        let index = Index::new(board.piles());
        let mut table = Self {
            least_winning_take: vec![NO_WINNING_TAKE; index.size() as usize],
            index,
            doubling: *board.take() == Take::Double,
        };
        let width = board.piles().len();
        let amounts: Vec<u16> = board.take().amounts(table.index.limits[width - 1], None).collect();
        let mut piles = vec![0; width];
        for rank in 0..table.least_winning_take.len() {
            let over = amounts.first().is_none_or(|&least| piles[width - 1] < least);
            if over && board.last() == Last::Loses {
                // The side to move has won already, and need take nothing.
                table.least_winning_take[rank] = 0;
            }
            // A take that leads here wins if the opponent is then lost. Under doubling, a bigger
            // take allows a bigger reply, so the winning takes come first in `amounts`.
            let count = amounts.partition_point(|&amount| table.is_lost_at(rank, amount));
            let winning_takes = &amounts[..count];
            if !winning_takes.is_empty() {
                for from in board.pile_choices() {
                    table.mark_above(&piles, from, winning_takes);
                }
            }
            table.index.advance(&mut piles);
        }
        table
    }

    /// Marks as won each position that leads to `piles` by one of `amounts` from the piles in `from`.
    fn mark_above(&mut self, piles: &[u16], from: u32, amounts: &[u16]) {
        let mut above = [0; MAX_PILES];
        for &amount in amounts {
            for (pile, coins) in piles.iter().enumerate() {
                let is_taken_from = (from >> pile) & 1 == 1;
                above[pile] = coins + if is_taken_from { amount } else { 0 };
            }
            let Some(rank) = self.index.rank(&mut above[..piles.len()]) else {
                return;
            };
            self.least_winning_take[rank] = self.least_winning_take[rank].min(amount);
        }
    }

    fn is_lost_at(&self, rank: usize, previous: u16) -> bool {
        let least = self.least_winning_take[rank];
        if self.doubling { least > 2 * previous } else { least == NO_WINNING_TAKE }
    }

    pub fn is_lost(&self, piles: &[u16], previous: u16) -> bool {
        let mut sorted = [0; MAX_PILES];
        let sorted = &mut sorted[..piles.len()];
        sorted.copy_from_slice(piles);
        self.index.rank(sorted).is_some_and(|rank| self.is_lost_at(rank, previous))
    }
}
