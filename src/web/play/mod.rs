//! Games that no room records.

pub(crate) mod free_play;
pub(crate) mod sandbox;
