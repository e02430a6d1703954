//! Practice's own pages.

pub(in crate::web) mod invent;
pub(in crate::web) mod seat;
