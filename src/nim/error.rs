//! Why a board cannot be built, and why a move cannot be played.

use super::{
    MAX_CARDS, MAX_EQUAL_PILES, MAX_JOKERS, MAX_PILE, MAX_PILES, MAX_TABLE, MAX_TILES, MIN_TILES,
};

/// A board that is impossible or too big. The message names the limit and what would fit.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BoardError(#[from] pub(super) Flaw);

impl BoardError {
    pub(crate) fn flaw(&self) -> &Flaw {
        &self.0
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("A board needs at least one pile, such as 21 or 3, 5, 7.")]
    NoPiles,
    #[error("“{0}” is not a pile size. Use whole numbers up to {MAX_PILE}, such as 3, 5, 7.")]
    UnreadablePile(String),
    #[error("That is {0} piles. A board can have up to {MAX_PILES}.")]
    TooManyPiles(usize),
    #[error("A pile of {0} does not fit. A pile holds from 0 to {MAX_PILE}.")]
    PileSize(i64),
    #[error("“{0}” does not say what may be taken. Try 1-3, or 1,3,4, or any, or double.")]
    UnreadableTake(String),
    #[error("A take of {0} does not fit. Each amount must be from 1 to {MAX_PILE}.")]
    TakeSize(u64),
    #[error("The range {0}-{1} runs backwards. Write {1}-{0}.")]
    BackwardRange(u16, u16),
    #[error("Taking from several piles at once works with up to {MAX_EQUAL_PILES} piles, not {0}.")]
    TooManyEqualPiles(usize),
    #[error(
        "These rules are solved with a table of at most {MAX_TABLE} positions, and this board \
         needs more. It would fit with no pile above {fits}, or with fewer piles."
    )]
    TableTooBig { fits: u16 },
    #[error("Jokers and surprise tiles need exactly one pile and a take range, such as 1-3.")]
    ChanceRules,
    #[error("A board can have jokers or surprise tiles, but not both.")]
    JokersAndTiles,
    #[error("That is {0} cards. A game with jokers can have up to {MAX_CARDS}.")]
    TooManyCards(u16),
    #[error("{0} jokers do not fit. Use up to {MAX_JOKERS}, and no more than there are cards.")]
    Jokers(i64),
    #[error("That is {0} tiles. A row can have from {MIN_TILES} to {MAX_TILES}.")]
    TileCount(usize),
    #[error("“{0}” is not a tile colour. Use the letters R, G, B and Y.")]
    TileColour(char),
    #[error("The pile is {pile} but the row has {tiles} tiles. Make them the same.")]
    RowLength { pile: u16, tiles: usize },
    #[error("Symbols hide under tiles, one to a tile. Give at least as many tiles as symbols.")]
    Symbols,
    #[error("The previous take was {0}, but it must be from 1 to {MAX_PILE}.")]
    Previous(i64),
    #[error("Nobody could make a first move on this board. Use bigger piles or a smaller take.")]
    NoOpening,
}

/// Why a move breaks the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move does not give one amount for each pile.
    #[error("a move gives one amount for each pile")]
    WrongShape,
    /// The move takes nothing.
    #[error("a move must take something")]
    Nothing,
    /// The move takes different amounts from different piles.
    #[error("a move cannot take different amounts from different piles")]
    Unequal,
    /// The rules allow one pile in a move.
    #[error("a move takes from one pile only")]
    SeveralPiles,
    /// The rules do not allow this amount now.
    #[error("the rules do not allow that amount")]
    Amount,
    /// A pile holds less than the move takes.
    #[error("there are not that many left")]
    NotEnough,
    /// The face-down cards or tiles are not those of this position.
    #[error("that deal belongs to another position")]
    WrongDeal,
}
