//! A class's students by its lessons and homework.

use std::collections::HashMap;

use super::{ClassRoom, Member, Outcome};
use crate::{
    nim::Setup,
    room::{Code, HomeworkState, HomeworkTally, Millis, Participation, Pupil, SeatId, comparable},
};

#[derive(Debug)]
pub(crate) struct Progress {
    /// Oldest first.
    pub columns: Vec<Column>,
    /// In alphabetical order, with those who are archived last.
    pub rows: Vec<ProgressRow>,
}

#[derive(Debug)]
pub(crate) struct Column {
    pub code: Code,
    pub title: String,
    pub opened_at: Millis,
    pub subject: Subject,
}

/// Its counts are of those who were in the class then.
#[derive(Debug)]
pub(crate) enum Subject {
    /// One set of rules, in one room.
    Lesson {
        setup: Setup,
        have_it: usize,
        came: usize,
    },
    Homework(HomeworkTally),
}

#[derive(Debug)]
pub(crate) struct ProgressRow {
    pub member: Member,
    pub cells: Vec<Entry>,
    /// Over the lessons that they came to.
    pub participation: Participation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    /// They were not in the class then.
    NotInClass,
    Absent,
    Came(SeatId, Outcome),
    NotStarted,
    Homework(HomeworkState),
}

impl ProgressRow {
    /// Nothing is expected of a student who has left.
    fn homework(&self, room: &ClassRoom) -> Option<HomeworkState> {
        let state = room.result_of(self.member.pupil.number)?.homework;
        (state.has_begun || !self.member.archived).then_some(state)
    }
}

/// The second "Sam Reed" to have been listed becomes "Sam Reed (2)", as in a room.
pub(crate) fn number_namesakes<'a>(pupils: impl Iterator<Item = &'a mut Pupil>) {
    let mut pupils: Vec<&mut Pupil> = pupils.collect();
    pupils.sort_by_key(|pupil| pupil.number);
    let mut bearers: HashMap<String, usize> = HashMap::new();
    for pupil in pupils {
        let so_far = bearers.entry(comparable(&pupil.name)).or_default();
        *so_far += 1;
        if *so_far > 1 {
            pupil.name = format!("{} ({so_far})", pupil.name);
        }
    }
}

/// One student's name as the class's page has it.
pub(crate) fn numbered_name(members: &[Member], pupil: &Pupil) -> String {
    let mut pupils: Vec<Pupil> = members.iter().map(|member| member.pupil.clone()).collect();
    number_namesakes(pupils.iter_mut());
    let own = pupils.into_iter().find(|numbered| numbered.number == pupil.number);
    own.map_or_else(|| pupil.name.clone(), |numbered| numbered.name)
}

impl Progress {
    pub fn of(mut members: Vec<Member>, rooms: &[ClassRoom]) -> Self {
        number_namesakes(members.iter_mut().map(|member| &mut member.pupil));
        members.sort_by_cached_key(|member| (member.archived, member.pupil.name.to_lowercase()));
        let row = |member| ProgressRow {
            member,
            cells: Vec::new(),
            participation: Participation::default(),
        };
        let mut progress =
            Self { columns: Vec::new(), rows: members.into_iter().map(row).collect() };
        for room in rooms {
            if room.is_homework() {
                progress.add_homework(room);
            }
            // With no phones, the record says nothing of who was there.
            if room.was_held() {
                progress.add_lessons(room);
            }
        }
        progress
    }

    pub fn has_lessons(&self) -> bool {
        self.columns.iter().any(|column| matches!(column.subject, Subject::Lesson { .. }))
    }

    pub fn tally(&self, homework: &ClassRoom) -> HomeworkTally {
        HomeworkTally::of(self.rows.iter().filter_map(|row| row.homework(homework)))
    }

    fn add_homework(&mut self, room: &ClassRoom) {
        let tally = self.tally(room);
        self.add_column(room, Subject::Homework(tally), |row| {
            let state = row.homework(room)?;
            Some(if state.has_begun { Entry::Homework(state) } else { Entry::NotStarted })
        });
    }

    fn add_lessons(&mut self, room: &ClassRoom) {
        for (lesson, setup) in room.results.outline.lessons.iter().enumerate() {
            let results = room.results.pupils.iter();
            let outcomes = results.filter_map(|(_, result)| result.outcomes.get(lesson));
            let has_it = |outcome: &&Outcome| matches!(outcome, Outcome::FoundIt | Outcome::HasIt);
            let have_it = outcomes.clone().filter(has_it).count();
            let subject = Subject::Lesson { setup: setup.clone(), have_it, came: outcomes.count() };
            self.add_column(room, subject, |row| {
                let result = room.result_of(row.member.pupil.number)?;
                Some(match (result.seat, result.outcomes.get(lesson)) {
                    (Some(seat), Some(&outcome)) => Entry::Came(seat, outcome),
                    _ => Entry::Absent,
                })
            });
        }
        for row in &mut self.rows {
            if let Some(result) = room.result_of(row.member.pupil.number) {
                row.participation.asked += result.participation.asked;
                row.participation.answered += result.participation.answered;
            }
        }
    }

    fn add_column(
        &mut self,
        room: &ClassRoom,
        subject: Subject,
        entry: impl Fn(&ProgressRow) -> Option<Entry>,
    ) {
        let ClassRoom { code, opened_at, .. } = *room;
        self.columns.push(Column { code, title: room.title.clone(), opened_at, subject });
        for row in &mut self.rows {
            row.cells.push(entry(row).unwrap_or(Entry::NotInClass));
        }
    }
}
