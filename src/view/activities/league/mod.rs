//! Robots and their league, as each audience may see them.

pub(in crate::view) mod list;
pub(in crate::view) mod own;
pub(in crate::view) mod wall;
