//! Who is in a room: seats, teams, and the names on a class list.

pub(super) mod erasing;
pub(super) mod joining;
pub(super) mod nickname;
pub(super) mod places;
pub(super) mod recovery;
pub(super) mod seat;
pub(super) mod seating;
pub(super) mod team;
