//! The pages on which a teacher looks back: who understood, and when, and how each game went.

pub(crate) mod class;
pub(crate) mod replay;
mod replay_parts;
pub(crate) mod search;
pub(crate) mod student;
mod summary;
