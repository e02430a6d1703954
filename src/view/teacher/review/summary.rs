//! The review's first screen: who found the strategy, who has it now, and who does not yet.

use std::collections::BTreeMap;

use super::period::Period;
use crate::{
    insight::{
        BeforeAndNow, Finding, Group, Habit, Mapped, Now, Results, Score, ShownBy, StudentResult,
    },
    map::Milestone,
    nim::Setup,
    room::sort_key,
    room::{CheckScore, Room, Scope, SeatId},
    view::CheckOffer,
};

/// How the whole class stands, under one set of rules.
#[derive(Debug)]
pub(crate) struct Summary {
    /// The boards with these rules that the teacher set. There is at least one.
    pub setups: Vec<Setup>,
    /// The latest that has one of them, and that board's place in it.
    pub scope: Scope,
    pub board: usize,
    pub revealed: bool,
    /// Somebody has answered in a check on these rules.
    pub checked: bool,
    pub check: Option<CheckOffer>,
    pub counts: BeforeAndNow,
    /// The class, in alphabetical order.
    pub students: Vec<StudentNow>,
}

#[derive(Debug)]
pub(crate) struct StudentNow {
    pub seat: SeatId,
    pub name: String,
    /// Since when they had the strategy before the reveal, if they did.
    pub found: Option<Period>,
    /// Their games or a map showed the strategy before the reveal.
    had_found_it: bool,
    /// The evidence for that is thin.
    pub only_probably: bool,
    pub now: Now,
    pub group: Group,
    pub check: Option<CheckScore>,
    pub later_play: Score,
    pub map: Option<Mapped>,
}

impl Summary {
    /// `None` for rules that only a student's invention had.
    pub(super) fn of(room: &Room, results: &Results<'_>) -> Option<Self> {
        let rules = results.setup.board.rule_set();
        let mut setups = Vec::new();
        let mut latest = None;
        for scope in room.scopes() {
            let planned = room.setups_in(scope);
            let has_rules = |setup: &Setup| setup.board.rule_set() == rules;
            if let Some(main) = room.setups_by_play(scope).into_iter().find(has_rules) {
                latest =
                    planned.iter().position(|setup| *setup == main).map(|board| (scope, board));
            }
            for setup in planned.into_iter().filter(has_rules) {
                if !setups.contains(&setup) {
                    setups.push(setup);
                }
            }
        }
        let (scope, board) = latest?;

        let mut students: Vec<StudentNow> =
            results.students().map(|(seat, result)| StudentNow::of(room, seat, result)).collect();
        students.sort_by_cached_key(|student| sort_key(&student.name));
        Some(Self {
            revealed: room.has_revealed(&setups[0].board),
            checked: students.iter().any(|student| student.check.is_some()),
            check: CheckOffer::on(room, scope, board),
            counts: results.before_and_now(),
            setups,
            scope,
            board,
            students,
        })
    }

    /// The earliest first.
    pub fn found_it(&self) -> Vec<&StudentNow> {
        let mut found = self.those(|student| student.group == Group::FoundIt);
        found.sort_by_key(|student| student.found.as_ref().map(Period::place_in_lesson));
        found
    }

    pub fn found_by_period(&self) -> Vec<(&Period, Vec<&StudentNow>)> {
        let mut groups: Vec<(&Period, Vec<&StudentNow>)> = Vec::new();
        for student in self.found_it() {
            let Some(since) = &student.found else { continue };
            match groups.iter_mut().find(|(period, _)| *period == since) {
                Some((_, students)) => students.push(student),
                None => groups.push((since, vec![student])),
            }
        }
        groups
    }

    /// Those of the same group whom only a map shows to have found it.
    pub fn found_by_map(&self) -> Vec<&StudentNow> {
        self.those(|student| student.group == Group::FoundIt && student.found.is_none())
    }

    pub fn has_maps(&self) -> bool {
        self.students.iter().any(|student| student.map.is_some())
    }

    /// Those who have worked on a map, by how far it got. The furthest come first.
    pub fn by_map_milestone(&self) -> Vec<(Milestone, Vec<&StudentNow>)> {
        let mut milestones: BTreeMap<Milestone, Vec<&StudentNow>> = BTreeMap::new();
        for student in &self.students {
            if let Some(map) = &student.map {
                milestones.entry(map.milestone).or_default().push(student);
            }
        }
        milestones.into_iter().rev().collect()
    }

    pub fn got_it_since(&self) -> Vec<&StudentNow> {
        self.those(|student| student.group == Group::HasIt)
    }

    pub fn not_yet(&self) -> Vec<&StudentNow> {
        self.those(|student| student.group == Group::NotYet)
    }

    /// Those of the last group whose games had shown the strategy before the reveal.
    pub fn not_confirmed(&self) -> Vec<&StudentNow> {
        self.those(|student| student.group == Group::NotYet && student.had_found_it)
    }

    /// The rest of that group. Those with no clear habit come last.
    pub fn not_yet_by_habit(&self) -> Vec<(Option<Habit>, Vec<&StudentNow>)> {
        let mut groups: BTreeMap<Option<Habit>, Vec<&StudentNow>> = BTreeMap::new();
        for student in self.students.iter().filter(|student| !student.had_found_it) {
            if let Now::NotYet(habit) = student.now {
                groups.entry(habit).or_default().push(student);
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(habit, _)| habit.is_none());
        groups
    }

    pub fn unknown(&self) -> Vec<&StudentNow> {
        self.those(|student| student.group == Group::TooFewAnswers)
    }

    /// Whether anybody has had help and then been seen again: in a check, a game or a corrected map.
    pub fn has_later_evidence(&self) -> bool {
        self.checked
            || self
                .students
                .iter()
                .any(|student| matches!(student.now, Now::HasIt(ShownBy::Play | ShownBy::Map)))
    }

    pub fn student(&self, seat: &SeatId) -> Option<&StudentNow> {
        self.students.iter().find(|student| student.seat == *seat)
    }

    fn those(&self, is_wanted: impl Fn(&StudentNow) -> bool) -> Vec<&StudentNow> {
        self.students.iter().filter(|student| is_wanted(student)).collect()
    }
}

impl StudentNow {
    pub(super) fn of(room: &Room, seat: SeatId, result: &StudentResult<'_>) -> Self {
        Self {
            seat,
            name: room[seat].name.clone(),
            found: result.unaided.since.map(|judged| Period::of(room, &judged)),
            had_found_it: result.found_it(),
            only_probably: result.unaided.finding == Finding::Probably
                && !result.map.as_ref().is_some_and(|map| map.is_unaided),
            now: result.now,
            group: result.group(),
            check: result.check,
            later_play: result.later_play,
            map: result.map.clone(),
        }
    }
}
