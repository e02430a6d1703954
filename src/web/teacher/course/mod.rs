//! The course: its six lessons, each one's notes and worksheet, and opening one.

pub(in crate::web) mod homework;
pub(crate) mod notes;
pub(crate) mod open;
pub(crate) mod overview;
pub(in crate::web) mod standing;
