//! What both players can see at one moment of a game.

use super::{Colour, Move, deal::Symbols};

/// Everything that the players know between two moves. It holds no hidden card or symbol.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) piles: Vec<u16>,
    /// The last take. Only kept under the doubling rule, which depends on it.
    pub(super) previous: Option<u16>,
    pub(super) jokers: u8,
    pub(super) tiles: Vec<Colour>,
    pub(super) symbols: Symbols,
}

impl Position {
    /// The coins left in each pile.
    #[must_use]
    pub fn piles(&self) -> &[u16] {
        &self.piles
    }

    pub(crate) fn coins(&self) -> u32 {
        self.piles.iter().copied().map(u32::from).sum()
    }

    pub(crate) fn previous(&self) -> Option<u16> {
        self.previous
    }

    /// The jokers that are still face down.
    pub(crate) fn jokers(&self) -> u8 {
        self.jokers
    }

    pub(crate) fn tiles(&self) -> &[Colour] {
        &self.tiles
    }

    /// The symbols that are still hidden.
    pub(crate) fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The piles after a legal take, before any card or symbol acts.
    pub(crate) fn piles_after(&self, take: Move) -> Vec<u16> {
        let left = |(pile, coins): (usize, &u16)| coins - take.taken_from(pile);
        self.piles.iter().enumerate().map(left).collect()
    }
}
