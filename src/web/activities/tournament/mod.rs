//! A tournament's own pages.

pub(in crate::web) mod huddle;
pub(crate) mod plan;
pub(in crate::web) mod seat;
