//! Each activity's random commands, invariants and lessons.

pub(super) mod homework;
pub(super) mod huddles;
pub(super) mod maps;
pub(super) mod own_pace;
pub(super) mod path;
pub(super) mod robots;
pub(super) mod team_play;
pub(super) mod tournament;

use super::*;
