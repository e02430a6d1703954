//! The page on which a student writes a robot, tests it and plays against it.

pub(super) mod address;
mod chips;
mod editor;
pub(super) mod page;
mod run;
