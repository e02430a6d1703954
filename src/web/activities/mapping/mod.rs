//! The pages of the activity in which students map games.

pub(in crate::web) mod seat;
