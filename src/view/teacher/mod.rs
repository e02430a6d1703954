//! What the teacher may see.

pub(super) mod answers;
pub(super) mod game_line;
pub(super) mod grid;
pub(super) mod interventions;
pub(super) mod loss;
pub(super) mod people;
pub(super) mod replay;
pub(super) mod review;
pub(super) mod room;
pub(super) mod running_game;
pub(super) mod seat_details;
pub(super) mod set_up;
pub(super) mod situation;
