//! The path in a room, as each audience may see it.

pub(in crate::view) mod own;
pub(in crate::view) mod progress;
