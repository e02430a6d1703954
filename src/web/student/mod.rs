//! A student's pages beside the live one. They do not update, so nothing typed on them is lost.

pub(super) mod invent;
pub(super) mod review;
pub(super) mod rule;
pub(super) mod sheet;
pub(super) mod write;
