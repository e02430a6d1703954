//! A tournament's own pages.

pub(in crate::web) mod seat;
