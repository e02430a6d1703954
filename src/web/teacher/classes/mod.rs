//! The teacher's classes.

mod cards;
pub(crate) mod commands;
pub(crate) mod draft;
pub(crate) mod export;
pub(crate) mod list;
pub(crate) mod marks;
mod newer_list;
mod preview;
pub(crate) mod pupil;
pub(crate) mod upload;
