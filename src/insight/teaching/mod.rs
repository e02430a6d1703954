//! What to put to a class after its games: the debrief's questions, and the check's.

pub(super) mod check;
pub(super) mod debrief;
#[cfg(test)]
mod tests;
pub(super) mod thread;
