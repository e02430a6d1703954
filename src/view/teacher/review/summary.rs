//! The review's first screen: who found the strategy, who has it now, and who does not yet.

use std::collections::BTreeMap;

use super::period::Period;
use crate::{
    insight::{Evidence, Finding, Habit, Now, Score, ShownBy, StudentResult},
    nim::{RuleSet, Setup},
    room::{CheckScore, Room, Scope, SeatId},
    view::CheckOffer,
};

/// Of the whole class, under one set of rules.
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
    /// In alphabetical order.
    pub students: Vec<StudentNow>,
}

#[derive(Debug)]
pub(crate) struct StudentNow {
    pub seat: SeatId,
    pub name: String,
    /// Since when they had the strategy before the reveal, if they did.
    pub found: Option<Period>,
    /// The evidence for that is thin.
    pub only_probably: bool,
    pub now: Now,
    pub check: Option<CheckScore>,
    pub later_play: Score,
}

impl Summary {
    /// `None` for rules that only a student's invention had.
    pub(super) fn of(
        room: &Room,
        rules: &RuleSet,
        evidence: Option<&Evidence<'_>>,
    ) -> Option<Self> {
        let mut setups = Vec::new();
        let mut latest = None;
        for scope in room.scopes() {
            let planned = room.setups_in(scope);
            let has_rules = |setup: &Setup| setup.board.rule_set() == *rules;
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

        let standings = StudentResult::of_class(room, rules, evidence);
        let mut students: Vec<StudentNow> = standings
            .iter()
            .map(|(&seat, standing)| StudentNow::of(room, seat, standing))
            .collect();
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Some(Self {
            revealed: room.has_revealed(&setups[0].board),
            checked: students.iter().any(|student| student.check.is_some()),
            check: CheckOffer::on(room, scope, board),
            setups,
            scope,
            board,
            students,
        })
    }

    /// The earliest first.
    pub fn found_it(&self) -> Vec<&StudentNow> {
        let mut found = self.those(|student| student.found.is_some());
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

    pub fn have_it(&self) -> Vec<&StudentNow> {
        self.those(|student| matches!(student.now, Now::HasIt(_)))
    }

    pub fn got_it_since(&self) -> Vec<&StudentNow> {
        self.those(|student| student.found.is_none() && matches!(student.now, Now::HasIt(_)))
    }

    pub fn not_yet(&self) -> Vec<&StudentNow> {
        self.those(|student| matches!(student.now, Now::NotYet(_)))
    }

    /// Those with no clear habit come last.
    pub fn not_yet_by_habit(&self) -> Vec<(Option<Habit>, Vec<&StudentNow>)> {
        let mut groups: BTreeMap<Option<Habit>, Vec<&StudentNow>> = BTreeMap::new();
        for student in &self.students {
            if let Now::NotYet(habit) = student.now {
                groups.entry(habit).or_default().push(student);
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(habit, _)| habit.is_none());
        groups
    }

    pub fn unknown(&self) -> Vec<&StudentNow> {
        self.those(|student| student.now == Now::Unknown)
    }

    /// Whether anybody has answered since the reveal, in a check or in a game.
    pub fn has_later_evidence(&self) -> bool {
        self.checked || self.students.iter().any(|student| student.now == Now::HasIt(ShownBy::Play))
    }

    pub fn student(&self, seat: &SeatId) -> Option<&StudentNow> {
        self.students.iter().find(|student| student.seat == *seat)
    }

    fn those(&self, is_wanted: impl Fn(&StudentNow) -> bool) -> Vec<&StudentNow> {
        self.students.iter().filter(|student| is_wanted(student)).collect()
    }
}

impl StudentNow {
    pub(super) fn of(room: &Room, seat: SeatId, standing: &StudentResult<'_>) -> Self {
        Self {
            seat,
            name: room[seat].name.clone(),
            found: standing.found_since.map(|judged| Period::of(room, &judged)),
            only_probably: standing.finding == Finding::Probably,
            now: standing.now,
            check: standing.check,
            later_play: standing.later_play,
        }
    }
}
