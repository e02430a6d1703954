//! A homework: goals to meet by a due date, in a room of its own.

pub(in crate::room) mod events;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{practice, rules::Rules};
use crate::{
    nim::Setup,
    robot,
    room::{
        Activity, ActivityId, ActivityKind, Change, Check, CheckOutcome, CheckPlan, Game,
        HomeworkEvent, MapOf, Millis, Plan, Rejection, Room, Scope, SeatId, Stage, Writing,
        games::new_game::NewGame, time::Moment,
    },
    room::{Event, InterventionKind, RoomEvent},
};

/// Each is on another paper. The pass mark allows for all of them.
pub(crate) const CHECK_TRIES: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct HomeworkPlan {
    pub boards: Vec<Setup>,
    pub due: Millis,
    /// The goal of beating the computer on every board.
    pub beat_boards: bool,
    /// The goal of passing this check, and the id of the first try at it.
    pub check: Option<(CheckPlan, Uuid)>,
    /// The goal of inventing a game, and playing it to its end.
    pub invent: bool,
    /// The goal of mapping such a game, and proving its rule if it has one.
    pub prove: bool,
    /// The goal of writing a robot that never loses.
    pub robot: bool,
    /// The goal of passing the path's levels with these ids, if there are any.
    pub levels: Vec<String>,
    /// Without this, its link lists the class and a student taps their name.
    pub needs_cards: bool,
}

impl HomeworkPlan {
    pub(super) fn check(&self) -> Result<(), Rejection> {
        let has_goal =
            self.beat_boards || self.check.is_some() || self.invent || self.prove || self.robot;
        if !has_goal && self.levels.is_empty() {
            return Err(Rejection::NoGoal);
        }
        practice::check_board_count(&self.boards)?;
        if self.robot && self.robot_setup().is_none() {
            robot::check_board(&self.boards[0].board)?;
        }
        Ok(())
    }

    /// A robot's goal is on the first of the boards that can have robots.
    pub fn robot_setup(&self) -> Option<&Setup> {
        self.boards.iter().find(|setup| self.robot && robot::check_board(&setup.board).is_ok())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Homework {
    pub plan: HomeworkPlan,
    pub instructions: String,
    pub goals: Vec<Goal>,
    /// Everybody's first try at the check, then everybody's second, and so on.
    tries: Vec<Check>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    Path,
    /// The board with this place in the plan.
    Beat(usize),
    PassCheck,
    Invent,
    Prove,
    Robot,
}

/// How far one student has got.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct HomeworkState {
    pub has_begun: bool,
    pub met: usize,
    pub goals: usize,
    /// Of the goals that they met, one was met after the due date.
    pub is_late: bool,
}

impl HomeworkState {
    pub fn is_done(self) -> bool {
        self.has_begun && self.met == self.goals
    }
}

/// How far a class has got.
#[derive(Debug, Clone, Copy, Default, Hash)]
pub(crate) struct HomeworkTally {
    pub done: usize,
    pub begun: usize,
    pub not_started: usize,
}

impl HomeworkTally {
    pub fn of(states: impl Iterator<Item = HomeworkState>) -> Self {
        let mut tally = Self::default();
        for state in states {
            match (state.is_done(), state.has_begun) {
                (true, _) => tally.done += 1,
                (false, true) => tally.begun += 1,
                (false, false) => tally.not_started += 1,
            }
        }
        tally
    }

    pub fn students(self) -> usize {
        self.done + self.begun + self.not_started
    }
}

impl Homework {
    /// A homework is always its room's first activity.
    pub const SCOPE: Scope = Scope { activity: ActivityId(1), part: 0 };

    pub(in crate::room) fn new(plan: HomeworkPlan) -> Self {
        let boards = (0..plan.boards.len()).filter(|_| plan.beat_boards);
        // The path comes first, since it teaches what the other goals ask for.
        let mut goals = Vec::from_iter((!plan.levels.is_empty()).then_some(Goal::Path));
        goals.extend(boards.map(Goal::Beat));
        goals.extend(plan.check.is_some().then_some(Goal::PassCheck));
        goals.extend((plan.invent || plan.prove).then_some(Goal::Invent));
        goals.extend(plan.prove.then_some(Goal::Prove));
        goals.extend(plan.robot.then_some(Goal::Robot));
        Self { plan, instructions: String::new(), goals, tries: Vec::new() }
    }

    pub fn state(&self, room: &Room, seat: SeatId) -> HomeworkState {
        let met: Vec<Millis> =
            self.goals.iter().filter_map(|&goal| self.met_at(goal, room, seat)).collect();
        let has_played = homework_games(room, seat).next().is_some();
        HomeworkState {
            has_begun: has_played
                || room.learner(Self::SCOPE.activity, seat).is_some()
                || room.robot_of(Self::SCOPE, seat).is_some()
                || self.tries_of(seat).next().is_some(),
            met: met.len(),
            goals: self.goals.len(),
            is_late: met.iter().any(|&at| at > self.plan.due),
        }
    }

    /// When the student first met the goal, if they have.
    pub fn met_at(&self, goal: Goal, room: &Room, seat: SeatId) -> Option<Millis> {
        if goal == Goal::PassCheck {
            let has_passed =
                |check: &&Check| check.score(seat).outcome == Some(CheckOutcome::HasStrategy);
            let (_, last_answer) = self.tries_of(seat).find(has_passed)?.answers(seat).last()?;
            return Some(last_answer.at);
        }
        if goal == Goal::Path {
            return room.passed_levels_at(&room[Self::SCOPE.activity], seat);
        }
        if goal == Goal::Robot {
            return room.robot_of(Self::SCOPE, seat)?.passed_at;
        }
        if goal == Goal::Prove {
            let is_own = |writing: &&Writing| room[writing.activity].homework().is_some();
            let inventions = room.writings_of(seat).filter(is_own);
            let maps = inventions
                .filter_map(|writing| room.own_map(MapOf::Invention { writing: writing.id }, seat));
            return maps
                .filter(|map| map.sheet.is_telling())
                .filter_map(|map| map.finished_at)
                .min();
        }
        let meets = |game: &&Game| match (goal, game.stage) {
            (Goal::Beat(wanted), Stage::Practice { board }) => {
                let has_won = game.winner().is_some() && game.winner() == room.side_of(game, seat);
                board == wanted && has_won && !game.is_awarded()
            }
            (Goal::Invent, Stage::Invention { .. }) => game.winner().is_some(),
            _ => false,
        };
        let game = homework_games(room, seat).find(meets)?;
        Some(game.moves.last().map_or(game.started_at, |played| played.at))
    }

    pub(in crate::room) fn tries(&self) -> &[Check] {
        &self.tries
    }

    /// The tries at the check that the student has begun, in order.
    pub fn tries_of(&self, seat: SeatId) -> impl DoubleEndedIterator<Item = &Check> {
        self.tries.iter().filter(move |check| check.was_begun_by(seat))
    }

    /// The try in which the student has a question to answer.
    pub(in crate::room) fn try_under_way(&self, seat: SeatId) -> Option<&Check> {
        self.tries_of(seat).find(|check| !check.has_finished(seat))
    }
}

/// Changing, which only applying a saved change may do.
impl Homework {
    pub(in crate::room) fn begin_try(&mut self, index: usize, seat: SeatId, now: Moment) {
        let Some((plan, first_id)) = &self.plan.check else { return };
        while self.tries.len() <= index {
            let next = self.tries.len();
            let id = Uuid::from_u128(first_id.as_u128().wrapping_add(next as u128));
            self.tries.push(Check::new(next, id, Arc::new(plan.clone()), now));
        }
        self.tries[index].begin(seat, now);
    }

    pub(in crate::room) fn tries_mut(&mut self) -> &mut [Check] {
        &mut self.tries
    }
}

/// No game starts by itself, since a homework opens on what there is to do.
impl Rules for Homework {
    fn plan(&self) -> Plan {
        Plan::Homework(self.plan.clone())
    }

    fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        self.state(room, seat).is_done()
    }

    fn ready_games(&self, _: &Room) -> Vec<NewGame> {
        Vec::new()
    }

    fn chosen_game(&self, _: &Room, seat: SeatId, board: usize) -> Result<NewGame, Rejection> {
        practice::game_on(&self.plan.boards, seat, board)
    }

    fn allows_inventions(&self) -> bool {
        true
    }

    fn credit(&mut self, from: SeatId, to: SeatId, _: &dyn Fn(SeatId) -> bool) {
        self.tries.iter_mut().for_each(|check| check.credit(from, to));
    }
}

fn homework_games(room: &Room, seat: SeatId) -> impl Iterator<Item = &Game> {
    room.solo_games(seat).filter(|game| room[game.activity].homework().is_some())
}

impl Room {
    /// The homework for which the room was opened, even if it has gone on to another activity.
    pub fn homework(&self) -> Option<&Homework> {
        self.activities.first().and_then(Activity::homework)
    }

    pub fn current_homework(&self) -> Option<&Homework> {
        self.activity().homework()
    }

    /// It cannot be opened again once the room has gone on to something else, or has lost its names.
    pub fn can_reopen_homework(&self) -> bool {
        let is_anonymising = |event: &Event| {
            event.intervention().is_some_and(|done| done.kind == InterventionKind::AnonymisedRoom)
        };
        self.current_homework().is_some()
            && self.activity().ended_early()
            && !self.is_teaching()
            && !self.interventions.iter().any(|(_, event)| is_anonymising(event))
    }

    pub(in crate::room) fn homework_mut(&mut self) -> Option<&mut Homework> {
        if let ActivityKind::Homework(homework) = &mut self.activities.first_mut()?.kind {
            Some(homework)
        } else {
            None
        }
    }
}

pub(in crate::room) fn set_due(room: &Room, due: Millis) -> Result<Change, Rejection> {
    let homework = room.homework().ok_or(Rejection::NotInThisActivity)?;
    Ok(Change::unless(homework.plan.due == due, HomeworkEvent::DueDateSet { due }))
}

pub(in crate::room) fn reopen(room: &Room) -> Result<Change, Rejection> {
    if room.current_homework().is_some() && !room.activity().ended_early() {
        return Ok(Change::default());
    }
    if !room.can_reopen_homework() {
        return Err(Rejection::NotNow);
    }
    Ok(RoomEvent::ActivityReopened.into())
}

/// `tried` is the number of tries that the student's page knew of, so that a double tap uses one.
pub(in crate::room) fn begin_check(
    room: &Room,
    seat: SeatId,
    tried: usize,
) -> Result<Change, Rejection> {
    let homework =
        room.running_activity()?.homework().filter(|homework| homework.plan.check.is_some());
    let homework = homework.ok_or(Rejection::NotInThisActivity)?;
    if homework.tries_of(seat).count() != tried || room.check_asking(seat).is_some() {
        return Ok(Change::default());
    }
    room.time.check_not_paused()?;
    if room.game_of(seat).is_some() {
        return Err(Rejection::GameFirst);
    }
    if homework.met_at(Goal::PassCheck, room, seat).is_some() {
        return Err(Rejection::AlreadyPassed);
    }
    let is_unused =
        |&index: &usize| homework.tries.get(index).is_none_or(|check| !check.was_begun_by(seat));
    let check = (0..CHECK_TRIES).find(is_unused).ok_or(Rejection::NoTriesLeft)?;
    Ok(HomeworkEvent::CheckBegun { check, seat }.into())
}
