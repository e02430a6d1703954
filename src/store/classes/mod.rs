//! Classes: their students, their rooms' results, and erasing a student from all of it.

pub(super) mod cards;
pub(super) mod erasures;
pub(super) mod lists;
mod results;
