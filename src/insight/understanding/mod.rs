//! Whether a student has the strategy, and what they do if they lack it.

pub(super) mod habits;
mod horizon;
pub(super) mod mapped;
pub(super) mod profile;
pub(super) mod result;
mod tracer;
