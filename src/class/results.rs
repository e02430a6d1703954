//! What a class keeps of each of its rooms, so that its page has no room to load.
//!
//! It all follows from the room's log, holds no names, and is worked out again after a change.

use serde::{Deserialize, Serialize};

use crate::{
    insight::{Group, Results, SolverSet, StudentResult},
    map::Milestone,
    nim::Setup,
    room::{Code, HomeworkState, Millis, Participation, Room, SeatId, Topic},
};

/// What is the same for every student of a room.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outline {
    /// A board for each set of rules that was played, mapped or checked.
    pub lessons: Vec<Setup>,
    /// The seats whose typed names are not linked to a student.
    pub unlinked: Vec<SeatId>,
    /// When it is due, if the room is a homework.
    pub due: Option<Millis>,
    /// The room has gone on to another activity, which closes a homework.
    pub has_moved_on: bool,
    pub inventions: usize,
    #[serde(default)]
    pub needs_cards: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PupilResult {
    /// `None` if they were absent.
    pub seat: Option<SeatId>,
    /// The student's group in each lesson of the outline.
    pub outcomes: Vec<Group>,
    /// How far their map got, in each of those lessons.
    #[serde(default)]
    pub maps: Vec<Option<Milestone>>,
    pub participation: Participation,
    pub homework: HomeworkState,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct RoomResults {
    pub outline: Outline,
    /// Each with the student's number, and in order of that.
    pub pupils: Vec<(i64, PupilResult)>,
}

/// A room as its class knows it.
#[derive(Debug, Clone)]
pub(crate) struct ClassRoom {
    pub code: Code,
    pub title: String,
    pub opened_at: Millis,
    pub changed_at: Millis,
    pub finished: bool,
    pub results: RoomResults,
}

impl RoomResults {
    /// It needs no solver while the room is a homework, which has goals and no estimates.
    pub fn of(room: &Room, solvers: &SolverSet) -> Self {
        let homework = room.homework();
        let inventions = room
            .writings()
            .iter()
            .filter(|writing| matches!(writing.topic, Topic::Invention { .. }));
        let mut outline = Outline {
            due: homework.map(|homework| homework.plan.due),
            has_moved_on: room.activities().len() > 1,
            needs_cards: room.needs_cards(),
            inventions: inventions.count(),
            ..Outline::default()
        };
        // A homework's own boards are in its goals. Only a later activity makes a lesson of one.
        let mut lessons = Vec::new();
        if room.current_homework().is_none() {
            let later = room.scopes().skip(usize::from(homework.is_some()));
            let taught: Vec<Setup> = later.flat_map(|scope| room.setups_in(scope)).collect();
            lessons = Results::of_each_game(room, solvers);
            lessons.retain(|results| {
                let rules = results.setup.board.rule_set();
                results.has_begun() && taught.iter().any(|setup| setup.board.rule_set() == rules)
            });
        }
        outline.lessons = lessons.iter().map(|results| results.setup.clone()).collect();

        let mut pupils = Vec::new();
        for seat in room.students() {
            let result = PupilResult {
                seat: Some(seat.id),
                outcomes: lessons
                    .iter()
                    .filter_map(|results| results.of_seat(seat.id))
                    .map(StudentResult::group)
                    .collect(),
                maps: lessons
                    .iter()
                    .map(|results| Some(results.of_seat(seat.id)?.map.as_ref()?.milestone))
                    .collect(),
                participation: room.participation(seat.id),
                homework: homework
                    .map(|homework| homework.state(room, seat.id))
                    .unwrap_or_default(),
            };
            match room.pupil_of_student(seat) {
                Some(pupil) => pupils.push((pupil, result)),
                None if seat.erased => {}
                None => outline.unlinked.push(seat.id),
            }
        }
        let absent = room.absentees().filter_map(|place| place.pupil);
        pupils.extend(absent.map(|pupil| (pupil, PupilResult::default())));
        pupils.sort_by_key(|(pupil, _)| *pupil);
        Self { outline, pupils }
    }
}

impl ClassRoom {
    pub fn is_homework(&self) -> bool {
        self.results.outline.due.is_some()
    }

    pub fn is_open_homework(&self) -> bool {
        self.is_homework() && !self.finished && !self.results.outline.has_moved_on
    }

    /// Whether it had students with seats, and something for them to do.
    pub fn was_held(&self) -> bool {
        let RoomResults { outline, pupils } = &self.results;
        let had_seats =
            pupils.iter().any(|(_, result)| result.seat.is_some()) || !outline.unlinked.is_empty();
        had_seats && !outline.lessons.is_empty()
    }

    pub fn can_be_marked(&self) -> bool {
        self.is_homework() || self.was_held()
    }

    pub fn result_of(&self, pupil: i64) -> Option<&PupilResult> {
        let pupils = &self.results.pupils;
        let found = pupils.binary_search_by_key(&pupil, |(number, _)| *number);
        found.ok().map(|index| &pupils[index].1)
    }

    /// Whether a change to the class matters to it: students may still join it, or it has typed
    /// names that could be linked.
    pub fn follows_class(&self, now: Millis) -> bool {
        const DAY: Millis = 24 * 60 * 60 * 1000;
        let open_for = if self.finished { DAY } else { 30 * DAY };
        self.is_open_homework()
            || now - self.changed_at < open_for
            || !self.results.outline.unlinked.is_empty()
    }
}
