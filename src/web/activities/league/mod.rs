//! The robot league's own pages.

pub(in crate::web) mod list;
pub(in crate::web) mod seat;
pub(in crate::web) mod wall;
