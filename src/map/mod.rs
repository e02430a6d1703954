//! Maps of a game: which positions are gold, that is, lost for the side to move.
//!
//! Nothing here asks a solver. A full map whose marks all fit each other is the true one, so a
//! student's map is judged by the rules and their own marks alone.

mod blank;
mod challenge;
mod pattern;
#[cfg(test)]
mod tests;
mod tree;
mod worksheet;

use std::collections::BTreeMap;

pub(crate) use blank::{BlankMap, Shape};
pub(crate) use challenge::Challenge;
pub(crate) use pattern::{MAX_DIVISOR, Opening, Pattern, PatternFlaw};
pub(crate) use tree::Tree;
pub(crate) use worksheet::{
    Attempt, Entry, FEWEST_TELLING_POSITIONS, MapFault, Milestone, Worksheet,
};

/// A position on a map. With more than two piles, the smallest comes first.
pub(crate) type Piles = Vec<u16>;

/// Whether each position that has been marked is gold.
pub(crate) type Marks = BTreeMap<Piles, bool>;
