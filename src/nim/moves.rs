//! A move: one amount, taken from one or more piles.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{IllegalMove, MAX_PILE, MAX_PILES};

/// One amount taken from one or more piles. In JSON it is the amount from each pile: `[0, 2, 0]`.
///
/// Moves can be sorted, but their order means nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Amounts", into = "Amounts")]
pub struct Move {
    /// One bit for each pile that is taken from.
    from: u32,
    amount: u16,
    /// The number of piles on the board.
    width: u8,
}

impl Move {
    pub(super) fn new(amount: u16, from: u32, width: usize) -> Self {
        Self { from, amount, width: width as u8 }
    }

    /// It has yet to be checked against a board's rules.
    pub(crate) fn from_pile(pile: usize, amount: u16, width: usize) -> Self {
        Self::new(amount, 1 << pile, width)
    }

    /// Builds a move from the amount taken from each pile.
    ///
    /// ```
    /// use lastcoin::nim::{IllegalMove, Move};
    ///
    /// assert_eq!(Move::from_amounts(&[0, 2, 0])?.amounts(), [0, 2, 0]);
    /// assert_eq!(Move::from_amounts(&[1, 2]), Err(IllegalMove::Unequal));
    /// # Ok::<(), IllegalMove>(())
    /// ```
    ///
    /// # Errors
    /// If no board could allow it, such as a move that takes nothing.
    pub fn from_amounts(amounts: &[u16]) -> Result<Self, IllegalMove> {
        if amounts.is_empty() || amounts.len() > MAX_PILES {
            return Err(IllegalMove::WrongShape);
        }
        let amount = *amounts.iter().find(|&&n| n > 0).ok_or(IllegalMove::Nothing)?;
        if amounts.iter().any(|&n| n > 0 && n != amount) {
            return Err(IllegalMove::Unequal);
        }
        if amount > MAX_PILE {
            return Err(IllegalMove::Amount);
        }
        let from = piles_with_at_least(1, amounts);
        Ok(Self::new(amount, from, amounts.len()))
    }

    /// The amount taken from each pile.
    #[must_use]
    pub fn amounts(self) -> Vec<u16> {
        (0..self.width()).map(|pile| self.taken_from(pile)).collect()
    }

    pub(crate) fn amount(self) -> u16 {
        self.amount
    }

    pub(crate) fn width(self) -> usize {
        self.width.into()
    }

    pub(crate) fn taken_from(self, pile: usize) -> u16 {
        if (self.from >> pile) & 1 == 1 { self.amount } else { 0 }
    }

    /// The piles that are taken from, in order.
    pub(crate) fn piles(self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(move |&pile| self.taken_from(pile) > 0)
    }

    pub(super) fn first_pile(self) -> usize {
        self.from.trailing_zeros() as usize
    }

    /// The coins taken from all piles together.
    pub(crate) fn coins(self) -> u32 {
        u32::from(self.amount) * self.from.count_ones()
    }
}

/// One bit for each pile that holds `amount` or more. The first pile has the lowest bit.
pub(super) fn piles_with_at_least(amount: u16, piles: &[u16]) -> u32 {
    piles.iter().rev().fold(0, |bits, &coins| (bits << 1) | u32::from(coins >= amount))
}

/// A move as it is written down, before any check.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(as = Move, description = "The amount taken from each pile.", example = json!([0, 2, 0]))]
pub(crate) struct Amounts(pub Vec<i64>);

impl TryFrom<Amounts> for Move {
    type Error = IllegalMove;

    fn try_from(Amounts(amounts): Amounts) -> Result<Self, IllegalMove> {
        let amounts: Result<Vec<u16>, _> = amounts.into_iter().map(u16::try_from).collect();
        Self::from_amounts(&amounts.map_err(|_| IllegalMove::Amount)?)
    }
}

impl From<Move> for Amounts {
    fn from(take: Move) -> Self {
        Self(take.amounts().into_iter().map(i64::from).collect())
    }
}
