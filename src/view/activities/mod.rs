//! What is particular to each activity.

pub(super) mod between_games;
pub(super) mod experiment;
pub(super) mod homework;
pub(super) mod league;
pub(super) mod mapping;
pub(super) mod pairs;
pub(super) mod path;
pub(super) mod practice;
pub(super) mod tournament;
