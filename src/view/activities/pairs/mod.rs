//! The pairs lesson, as each audience may see it.

pub(in crate::view) mod sheet;
pub(in crate::view) mod task;
