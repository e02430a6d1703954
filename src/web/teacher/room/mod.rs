//! Running a room: the next step, who is here, and every way to mend things.

pub(crate) mod answers;
pub(crate) mod commands;
pub(crate) mod edit;
pub(crate) mod erase;
mod fields;
mod identity;
mod overview;
pub(crate) mod questions;
mod wording;

pub(crate) use overview::{act, show};
