//! An experiment's own pages.

pub(in crate::web) mod results;
pub(in crate::web) mod seat;
