//! A class's students by its lessons.

use std::collections::HashMap;

use super::{ClassRoom, Member, Outcome, PupilResult};
use crate::{
    nim::Setup,
    room::{Code, Millis, SeatId},
};

#[derive(Debug)]
pub(crate) struct Progress {
    /// Oldest first.
    pub columns: Vec<Column>,
    /// In alphabetical order, with those who are archived last.
    pub rows: Vec<ProgressRow>,
}

/// One set of rules, in one room.
#[derive(Debug)]
pub(crate) struct Column {
    pub code: Code,
    pub title: String,
    pub opened_at: Millis,
    pub setup: Setup,
    /// Of those who came, whether or not they are still in the class.
    pub have_it: usize,
    pub came: usize,
}

#[derive(Debug)]
pub(crate) struct ProgressRow {
    pub member: Member,
    pub cells: Vec<Standing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    /// They were not in the class then.
    NotInClass,
    Absent,
    Came(SeatId, Outcome),
}

impl Progress {
    pub fn of(mut members: Vec<Member>, rooms: &[ClassRoom]) -> Self {
        members.sort_by_cached_key(|member| (member.archived, member.pupil.name.to_lowercase()));
        let row = |member| ProgressRow { member, cells: Vec::new() };
        let mut progress =
            Self { columns: Vec::new(), rows: members.into_iter().map(row).collect() };
        for room in rooms {
            progress.add_room(room);
        }
        progress
    }

    fn add_room(&mut self, room: &ClassRoom) {
        let results: HashMap<i64, &PupilResult> =
            room.results.pupils.iter().map(|(pupil, result)| (*pupil, result)).collect();
        for (lesson, setup) in room.results.outline.lessons.iter().enumerate() {
            let outcomes = || results.values().filter_map(|result| result.outcomes.get(lesson));
            let has_it = |outcome: &&Outcome| matches!(outcome, Outcome::FoundIt | Outcome::HasIt);
            let came = outcomes().count();
            // With no phones, the record says nothing of who was there.
            if came == 0 && room.results.outline.unlinked.is_empty() {
                continue;
            }
            self.columns.push(Column {
                code: room.code,
                title: room.title.clone(),
                opened_at: room.opened_at,
                setup: setup.clone(),
                have_it: outcomes().filter(has_it).count(),
                came,
            });
            for row in &mut self.rows {
                let result = results.get(&row.member.pupil.number);
                row.cells
                    .push(result.map_or(Standing::NotInClass, |result| standing(result, lesson)));
            }
        }
    }
}

fn standing(result: &PupilResult, lesson: usize) -> Standing {
    match (result.seat, result.outcomes.get(lesson)) {
        (Some(seat), Some(&outcome)) => Standing::Came(seat, outcome),
        _ => Standing::Absent,
    }
}
