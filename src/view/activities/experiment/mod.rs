//! An experiment, as each audience may see it.

pub(in crate::view) mod results;
pub(in crate::view) mod slide;
pub(in crate::view) mod task;
