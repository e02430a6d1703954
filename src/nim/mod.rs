//! The rules of every take-away game that Last Coin plays, and exact solvers for them.
//!
//! A [`Board`] is the starting piles and the rules. It can only be built through a check, so an
//! impossible or oversized one does not exist. A [`Solver`] answers for any position of its board.
//!
//! ```
//! use lastcoin::nim::{Board, Solver};
//!
//! let board: Board = serde_json::from_str(r#"{"piles": [21], "take": "1-3"}"#)?;
//! let solver = Solver::new(&board);
//!
//! let best = solver.best_moves(&board.start());
//! assert_eq!(best[0].amounts(), [1]);
//!
//! let outcome = board.play(&board.start(), &board.deal(0), best[0])?;
//! assert_eq!(outcome.position().piles(), [20]);
//! assert_eq!(solver.win_chance(outcome.position()), 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod computer;
mod deal;
mod depth;
mod error;
mod explain;
mod judge;
mod landmarks;
mod moves;
mod named;
mod numerals;
mod position;
mod rules;
mod setup;
mod solver;
mod take;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use deal::Deal;
pub use error::{BoardError, IllegalMove};
pub use moves::Move;
pub use position::Position;
pub use rules::MoveOutcome;
pub use solver::Solver;

pub(crate) use board::{BoardSpec, Last, Reach, parse_piles};
pub(crate) use computer::ComputerLevel;
pub(crate) use deal::{Cause, Colour, Face, Shown, Symbol};
pub(crate) use error::Flaw;
pub(crate) use explain::{
    Chapter, Columns, Groups, Lens, Link, Mirror, NumberLine, Picture, Squares,
};
pub(crate) use judge::{Judgement, Verdict};
pub(crate) use moves::Amounts;
pub(crate) use named::{NamedBoard, Title, named_boards};
pub(crate) use numerals::plain_digits;
pub(crate) use setup::{Look, RuleSet, Setup};
pub(crate) use solver::{Method, zeckendorf};
pub(crate) use take::Take;

pub(crate) const MAX_PILES: usize = 20;
pub(crate) const MAX_PILE: u16 = 1000;
pub(crate) const MAX_EQUAL_PILES: usize = 6;
pub(crate) const MAX_TABLE: u64 = 200_000;
pub(crate) const MAX_CARDS: u16 = 108;
pub(crate) const MAX_JOKERS: u8 = 4;
pub(crate) const MIN_TILES: u16 = 3;
pub(crate) const MAX_TILES: u16 = 60;
