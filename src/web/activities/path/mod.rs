//! The path in a room.

pub(in crate::web) mod seat;
