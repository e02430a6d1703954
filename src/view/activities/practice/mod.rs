//! Practice, as each audience may see it.

pub(in crate::view) mod task;
