//! A class's students by its lessons and homework.

use std::collections::HashMap;

use super::{ClassRoom, MarkFor, Member};
use crate::{
    insight::Group,
    map::Milestone,
    nim::Setup,
    room::sort_key,
    room::{Code, HomeworkState, HomeworkTally, Millis, Pupil, SeatId, comparable},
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
    /// Their share of the mark for all the lessons.
    pub taking_part: Option<f64>,
    /// They are now in another class.
    pub has_moved: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    /// They were not in the class then.
    NotInClass,
    Absent,
    Came(SeatId, Group, Option<Milestone>),
    NotStarted,
    Homework(HomeworkState),
}

impl ProgressRow {
    fn homework(&self, room: &ClassRoom) -> Option<HomeworkState> {
        Some(room.result_of(self.member.pupil.number)?.homework)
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
    /// `moved` are the students who took part in some of the rooms, and are now in another class.
    pub fn of(mut members: Vec<Member>, moved: Vec<Pupil>, rooms: &[ClassRoom]) -> Self {
        let moved_numbers: Vec<i64> = moved.iter().map(|pupil| pupil.number).collect();
        members.extend(moved.into_iter().map(|pupil| Member { pupil, archived: true }));
        number_namesakes(members.iter_mut().map(|member| &mut member.pupil));
        members.sort_by_cached_key(|member| (member.archived, sort_key(&member.pupil.name)));
        let row = |member: Member| ProgressRow {
            cells: Vec::new(),
            taking_part: MarkFor::AllLessons.share(rooms, member.pupil.number),
            has_moved: moved_numbers.contains(&member.pupil.number),
            member,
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
            let have_it = outcomes.clone().filter(|group| group.has_it()).count();
            let subject = Subject::Lesson { setup: setup.clone(), have_it, came: outcomes.count() };
            self.add_column(room, subject, |row| {
                let result = room.result_of(row.member.pupil.number)?;
                Some(match (result.seat, result.outcomes.get(lesson)) {
                    (Some(seat), Some(&outcome)) => {
                        Entry::Came(seat, outcome, result.maps.get(lesson).copied().flatten())
                    }
                    _ => Entry::Absent,
                })
            });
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
