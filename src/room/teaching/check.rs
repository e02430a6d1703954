//! The check: a few private questions after the reveal, on positions that the room has not played.
//!
//! Like a debrief, it lies over the current activity. Its plan holds the right moves and the pass
//! mark, so its results need no solver and no later release can change them.

use std::{collections::BTreeMap, sync::Arc};

use rand::RngExt;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::reveal;
use crate::{
    nim::{Move, Reach, Setup},
    room::{
        Capped, Change, Choice, Context, Homework, Millis, Puzzle, Rejection, Room, Scope, SeatId,
        TeachingEvent, TeamId, time::Moment,
    },
};

const MAX_CHECKS: usize = 50;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct CheckPlan {
    pub scope: Scope,
    /// The board whose strategy is being checked.
    pub setup: Setup,
    /// Seats take these in rotation. They are all of one length.
    #[serde(with = "super::puzzle::papers")]
    pub papers: Vec<Vec<Puzzle>>,
    /// A student has finished as soon as this many of their answers are right.
    pub pass_mark: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CheckPhase {
    /// No more answers are taken, and the projector shows how the class did.
    Results,
    Closed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CheckOutcome {
    HasStrategy,
    NotYet,
}

serde_plain::derive_display_from_serialize!(CheckOutcome);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Check {
    /// Its place among the room's checks, or among a homework's tries.
    pub index: usize,
    pub uuid: Uuid,
    pub plan: Arc<CheckPlan>,
    opened: Moment,
    /// When each student began it, if each sits it in their own time.
    begun: BTreeMap<SeatId, Moment>,
    sittings: BTreeMap<SeatId, Sitting>,
}

/// One student's answers. There is at least one.
#[derive(Debug, Clone, PartialEq)]
struct Sitting {
    /// Kept, since the answers may be given to a seat with another number.
    paper: usize,
    answers: Vec<CheckAnswer>,
    latest: Moment,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CheckAnswer {
    pub take: Move,
    pub is_right: bool,
    pub team: TeamId,
    pub at: Millis,
    pub thinking: Millis,
}

/// How a student stands in one check.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CheckScore {
    pub right: usize,
    pub answered: usize,
    /// `None` while the remaining questions could still decide it.
    pub outcome: Option<CheckOutcome>,
}

/// Reading.
impl Check {
    /// Of these checks, the student's latest that came to a result, or else their latest.
    pub fn that_counts<'a>(
        checks: impl Iterator<Item = &'a Self>,
        seat: SeatId,
    ) -> Option<&'a Self> {
        let sat = checks.filter(|check| check.sittings.contains_key(&seat));
        sat.max_by_key(|check| check.score(seat).outcome.is_some())
    }

    pub fn length(&self) -> usize {
        self.plan.papers[0].len()
    }

    fn paper_number(&self, seat: SeatId) -> usize {
        let usual = (seat.index() + self.index) % self.plan.papers.len();
        self.sittings.get(&seat).map_or(usual, |sitting| sitting.paper)
    }

    pub(in crate::room) fn opened(&self) -> Moment {
        self.opened
    }

    pub fn was_begun_by(&self, seat: SeatId) -> bool {
        self.begun.contains_key(&seat)
    }

    /// Those who have answered anything.
    pub fn seats(&self) -> impl Iterator<Item = SeatId> {
        self.sittings.keys().copied()
    }

    pub fn answers(&self, seat: SeatId) -> impl Iterator<Item = (&Puzzle, &CheckAnswer)> {
        let answers = self.sittings.get(&seat).into_iter().flat_map(|sitting| &sitting.answers);
        self.plan.papers[self.paper_number(seat)].iter().zip(answers)
    }

    pub fn score(&self, seat: SeatId) -> CheckScore {
        let answered = self.answers(seat).count();
        let right = self.answers(seat).filter(|(_, answer)| answer.is_right).count();
        let at_best = right + self.length() - answered;
        let outcome = if right >= self.plan.pass_mark {
            Some(CheckOutcome::HasStrategy)
        } else {
            (at_best < self.plan.pass_mark).then_some(CheckOutcome::NotYet)
        };
        CheckScore { right, answered, outcome }
    }

    /// A student who cannot pass still gets every question, which shows what they do instead.
    pub fn has_finished(&self, seat: SeatId) -> bool {
        let score = self.score(seat);
        score.outcome == Some(CheckOutcome::HasStrategy) || score.answered == self.length()
    }

    /// The student's next question, with its number from 0.
    pub fn question_for(&self, seat: SeatId) -> Option<(usize, &Puzzle)> {
        if self.has_finished(seat) {
            return None;
        }
        let number = self.answers(seat).count();
        Some((number, &self.plan.papers[self.paper_number(seat)][number]))
    }
}

/// Changing, which only applying a saved change may do.
impl Check {
    pub(in crate::room) fn new(
        index: usize,
        uuid: Uuid,
        plan: Arc<CheckPlan>,
        opened: Moment,
    ) -> Self {
        Self { index, uuid, plan, opened, begun: BTreeMap::new(), sittings: BTreeMap::new() }
    }

    pub(in crate::room) fn begin(&mut self, seat: SeatId, moment: Moment) {
        self.begun.insert(seat, moment);
    }

    pub(in crate::room) fn add_answer(
        &mut self,
        seat: SeatId,
        team: TeamId,
        take: Move,
        at: Millis,
        moment: Moment,
    ) {
        let Some((_, question)) = self.question_for(seat) else { return };
        let is_right = question.is_right(Choice::Take(take));
        let latest = self.begun.get(&seat).copied().unwrap_or(self.opened);
        let blank = Sitting { paper: self.paper_number(seat), answers: Vec::new(), latest };
        let sitting = self.sittings.entry(seat).or_insert(blank);
        let thinking = moment.since(sitting.latest);
        sitting.answers.push(CheckAnswer { take, is_right, team, at, thinking });
        sitting.latest = moment;
    }

    /// Gives one seat's answers to another. Where both have some, the longer sitting stands.
    pub(in crate::room) fn credit(&mut self, from: SeatId, to: SeatId) {
        if let Some(begun) = self.begun.remove(&from) {
            self.begun.entry(to).or_insert(begun);
        }
        let Some(sitting) = self.sittings.remove(&from) else { return };
        if sitting.answers.len() > self.answers(to).count() {
            self.sittings.insert(to, sitting);
        }
    }
}

impl Room {
    /// The checks that were set in class, oldest first.
    pub fn checks(&self) -> &[Check] {
        &self.checks
    }

    /// The tries at a homework's check, and then the class's checks.
    pub fn all_checks(&self) -> impl DoubleEndedIterator<Item = &Check> {
        self.homework().map_or(&[][..], Homework::tries).iter().chain(&self.checks)
    }

    pub(in crate::room) fn check_asking_mut(&mut self, seat: SeatId) -> Option<&mut Check> {
        let index = self.check_asking(seat)?.index;
        if self.open_check().is_some() || self.current_homework().is_none() {
            self.checks.get_mut(index)
        } else {
            self.homework_mut()?.tries_mut().get_mut(index)
        }
    }

    /// The check that has a question for this student now: the class's, or their own at home or on the path.
    pub fn check_asking(&self, seat: SeatId) -> Option<&Check> {
        if self.open_check().is_some() {
            return self.running_check().filter(|check| !check.has_finished(seat));
        }
        match self.running_activity().ok()?.homework() {
            Some(homework) => homework.try_under_way(seat),
            None => self
                .path_check()
                .filter(|check| check.was_begun_by(seat) && !check.has_finished(seat)),
        }
    }

    /// The board that a check of this scope is on unless the teacher picks another, as its place
    /// in the scope. It is `None` if none of the boards can have one.
    pub fn board_to_check(&self, scope: Scope) -> Option<usize> {
        let main = self.setups_by_play(scope).into_iter().find(can_be_checked)?;
        self.setups_in(scope).iter().position(|setup| *setup == main)
    }

    /// The activity that is over and revealed, and whose students have not yet been checked on it.
    pub fn check_due(&self) -> Option<Scope> {
        let scope = self.latest_scope();
        let is_checked = self.all_checks().any(|check| check.plan.scope == scope);
        let is_ready = self.activity().is_over(self) && self.is_taught(scope);
        let is_possible = self.seat_count() > 0 && self.board_to_check(scope).is_some();
        let is_left_out = self.lesson_step().is_some_and(|step| step.check_minutes == 0);
        (is_ready && is_possible && !is_checked && !is_left_out).then_some(scope)
    }

    /// Whether the class has sat a check on this activity, and started no game since.
    pub fn has_ended_with_check(&self) -> bool {
        self.last_check == Some((self.latest_scope(), self.games().len()))
    }
}

/// Such a board may still turn out to have no position with both a right and a wrong move.
pub(crate) fn can_be_checked(setup: &Setup) -> bool {
    let board = &setup.board;
    let has_choice = board.take().least() < board.take().most() || board.reach() == Reach::Equal;
    has_choice && !board.has_chance()
}

/// `after` is the number of checks that the teacher knew of, so that a form sent twice starts one.
pub(in crate::room) fn start(
    room: &Room,
    after: usize,
    plan: CheckPlan,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let is_unanswered = |open: &Check| {
        open.sittings.is_empty() && (open.plan.scope, &open.plan.setup) == (plan.scope, &plan.setup)
    };
    if room.running_check().is_some_and(is_unanswered) {
        return Ok(Change::default());
    }
    if after != room.checks.len() {
        return Err(Rejection::NotNow);
    }
    if after >= MAX_CHECKS {
        return Err(Rejection::TooMany { of: Capped::Checks, most: MAX_CHECKS });
    }
    if !room.can_overlay() {
        return Err(Rejection::GamesRunning);
    }
    let mut change = reveal::reveal(room, plan.scope)?;
    let uuid = uuid::Builder::from_random_bytes(context.rng.random()).into_uuid();
    change.push(TeachingEvent::CheckOpened { uuid, plan: Box::new(plan) });
    Ok(change)
}

/// Moves the check with this index on. It never goes back to taking answers.
pub(in crate::room) fn move_on(
    room: &Room,
    index: usize,
    phase: CheckPhase,
) -> Result<Change, Rejection> {
    let is_open = room.open_check().is_some_and(|open| open.index == index);
    match phase {
        CheckPhase::Results if !is_open => Err(Rejection::NotNow),
        CheckPhase::Results => Ok(Change::unless(
            room.running_check().is_none(),
            TeachingEvent::CheckMovedOn { phase },
        )),
        CheckPhase::Closed if index >= room.checks.len() => Err(Rejection::NotNow),
        CheckPhase::Closed => Ok(Change::unless(!is_open, TeachingEvent::CheckMovedOn { phase })),
    }
}

pub(in crate::room) fn answer(
    room: &Room,
    seat: SeatId,
    id: Uuid,
    number: usize,
    take: Move,
) -> Result<Change, Rejection> {
    let check = room.all_checks().find(|check| check.uuid == id).ok_or(Rejection::Stale)?;
    if let Some((_, earlier)) = check.answers(seat).nth(number) {
        let is_repeat = earlier.take == take;
        return if is_repeat { Ok(Change::default()) } else { Err(Rejection::AlreadyAnswered) };
    }
    let asking = room.check_asking(seat).filter(|asking| asking.uuid == id);
    let asked =
        asking.and_then(|check| check.question_for(seat)).filter(|&(asked, _)| asked == number);
    let (_, question) = asked.ok_or(Rejection::Stale)?;
    question.check(Choice::Take(take))?;
    Ok(TeachingEvent::CheckAnswered { seat, take }.into())
}
