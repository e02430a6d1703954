//! A map, as buttons or as a picture, and the trees of moves that go with it.

mod cells;
mod picture;
mod tree;

pub(crate) use cells::{MapCells, place_name};
pub(crate) use tree::{MOST_BRANCHES, tree};
