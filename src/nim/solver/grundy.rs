//! One pile a move, with any fixed set of amounts: Sprague-Grundy values.

use crate::nim::{Board, Last, Take};

/// The Grundy value of each pile size when the last coin wins.
#[derive(Debug)]
pub(super) struct Values(Vec<u16>);

/// All that matters about several piles.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sum {
    xor: u16,
    /// How many of the piles have a value above 1.
    above_one: u8,
}

impl Values {
    pub fn new(board: &Board) -> Self {
        let tallest = board.piles().iter().copied().max().unwrap_or(0);
        Self(match board.take() {
            Take::Any => (0..=tallest).collect(),
            Take::Range { least, most } => {
                (0..=tallest).map(|pile| pile % (least + most) / least).collect()
            }
            take => least_unreachable(take, tallest),
        })
    }

    pub fn of(&self, pile: u16) -> u16 {
        self.0[usize::from(pile)]
    }

    pub fn sum(&self, piles: &[u16]) -> Sum {
        piles.iter().fold(Sum::default(), |sum, &pile| self.replace(sum, 0, pile))
    }

    /// The sum once a pile of `before` has become one of `after`.
    pub fn replace(&self, sum: Sum, before: u16, after: u16) -> Sum {
        let before = self.of(before);
        let after = self.of(after);
        Sum {
            xor: sum.xor ^ before ^ after,
            above_one: sum.above_one + u8::from(after > 1) - u8::from(before > 1),
        }
    }
}

impl Sum {
    /// A position is lost when the XOR is 0. But if the last coin loses and no value is above 1, it
    /// is lost when the XOR is 1. This holds for every subtraction set; the XOR of misère values
    /// would be wrong.
    pub fn is_lost(self, last: Last) -> bool {
        if last == Last::Loses && self.above_one == 0 { self.xor == 1 } else { self.xor == 0 }
    }
}

/// The definition: a pile's value is the least one that no move from it leads to.
fn least_unreachable(take: &Take, tallest: u16) -> Vec<u16> {
    let amounts: Vec<u16> = take.amounts(tallest, None).collect();
    let mut values: Vec<u16> = Vec::new();
    for pile in 0..=tallest {
        let mut reachable = vec![false; amounts.len() + 1];
        for amount in amounts.iter().take_while(|&&amount| amount <= pile) {
            reachable[usize::from(values[usize::from(pile - amount)])] = true;
        }
        values.push(reachable.iter().take_while(|&&reached| reached).count() as u16);
    }
    values
}
