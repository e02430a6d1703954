//! The pairs lesson's own pages.

pub(in crate::web) mod seat;
pub(in crate::web) mod sheet;
