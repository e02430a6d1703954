//! Marks for a gradebook. They are for taking part or for meeting goals, and never for an estimate.

use super::{ClassRoom, PupilResult};
use crate::room::{Code, Room, without_number};

pub(crate) const MAX_POINTS: u32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkFor {
    /// Each counts the same, and one that a student missed counts as nothing.
    AllLessons,
    /// Taking part in a lesson, or the goals of a homework.
    Room(Code),
}

impl MarkFor {
    /// A student's share of the full mark, from 0 to 1. It is `None` for a student who was not in the class at the time.
    pub fn share(self, rooms: &[ClassRoom], pupil: i64) -> Option<f64> {
        let counts = |room: &&ClassRoom| match self {
            Self::AllLessons => room.was_held() && !room.is_homework(),
            Self::Room(code) => room.code == code,
        };
        let share = |room: &ClassRoom| Some(share_in(room, room.result_of(pupil)?));
        let shares: Vec<f64> = rooms.iter().filter(counts).filter_map(share).collect();
        (!shares.is_empty()).then(|| shares.iter().sum::<f64>() / shares.len() as f64)
    }
}

fn share_in(room: &ClassRoom, result: &PupilResult) -> f64 {
    match result.seat {
        None => 0.0,
        Some(_) if room.is_homework() => result.homework.met as f64 / result.homework.goals as f64,
        Some(_) => result.participation.share(),
    }
}

/// In whole points, so that no importer has a decimal mark to misread.
pub(crate) fn mark(share: f64, points: u32) -> u32 {
    (share * f64::from(points)).round() as u32
}

/// Each student of one room, by the name that a gradebook would have, with their share for taking part.
pub(crate) fn taking_part(room: &Room) -> Vec<(String, f64)> {
    let mut students = Vec::new();
    for seat in room.students() {
        let listed =
            seat.place.map(|place| &room.places()[place]).filter(|place| !place.is_erased());
        let name = listed.map_or(&seat.name, |place| &place.name);
        students.push((without_number(name).to_owned(), room.participation(seat.id).share()));
    }
    students.extend(room.absentees().map(|place| (without_number(&place.name).to_owned(), 0.0)));
    students
}
