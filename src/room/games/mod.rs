//! A room's games: their turns, the decisions made in them, and corrections.

pub(super) mod corrections;
pub(super) mod decision;
pub(super) mod game;
pub(super) mod new_game;
pub(super) mod play;
pub(super) mod player;
pub(super) mod stage;
pub(super) mod turn;
