//! What one student may see.

pub(super) mod access;
pub(super) mod envelope;
pub(super) mod join;
pub(super) mod named_seat;
pub(super) mod own_review;
pub(super) mod seat;
pub(super) mod seat_game;
pub(super) mod take_home;
pub(super) mod writing;
