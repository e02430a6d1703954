//! What a room does, one thing after another.

pub(super) mod activity;
pub(super) mod board_names;
pub(super) mod choices;
pub(super) mod events;
pub(super) mod experiment;
pub(super) mod homework;
pub(super) mod league;
pub(super) mod lifecycle;
pub(super) mod mapping;
pub(super) mod own_pace;
pub(super) mod pairs;
pub(super) mod path;
pub(super) mod plan;
pub(super) mod practice;
pub(super) mod rules;
mod sequel;
pub(super) mod status;
pub(super) mod step;
pub(super) mod tournament;
