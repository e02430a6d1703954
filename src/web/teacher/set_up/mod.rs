//! Choosing what a class will play.

pub(crate) mod activity;
pub(crate) mod boards;
pub(super) mod fields;
pub(in crate::web) mod menu;
pub(in crate::web) mod new_room;
pub(crate) mod print;
