//! Students' maps, as each audience may see them.

pub(in crate::view) mod own;
pub(in crate::view) mod progress;
pub(in crate::view) mod wall;
