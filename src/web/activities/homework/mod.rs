//! Homework's own pages.

pub(in crate::web) mod seat;
pub(in crate::web) mod set_up;
