//! What surrounds the games: the debrief, the reveal, the check, and students' own words.

pub(super) mod check;
pub(super) mod debrief;
pub(super) mod debrief_map;
pub(super) mod events;
pub(super) mod highlights;
pub(super) mod overlay;
pub(super) mod puzzle;
pub(super) mod reveal;
pub(super) mod screening;
pub(super) mod writing;
