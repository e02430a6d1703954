//! The one map, wherever it is made: on a page of its own, or on a student's seat.

pub(super) mod fields;
pub(super) mod part;
pub(super) mod visitor;
mod wording;
