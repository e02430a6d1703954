//! The teacher's classes.

pub(crate) mod commands;
pub(crate) mod draft;
pub(crate) mod export;
pub(crate) mod list;
mod newer_list;
mod preview;
pub(crate) mod pupil;
pub(crate) mod upload;
