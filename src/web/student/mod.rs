//! A student's pages. Only the seat's own page is live, so no update can wipe what is being typed.

pub(crate) mod card;
pub(crate) mod join;
pub(crate) mod recover;
pub(crate) mod review;
pub(crate) mod seat;
pub(crate) mod write;
