//! A homework: a practice with instructions, a due date and goals, in a room of its own.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::room::{
    ActivityId, Change, Check, CheckOutcome, CheckPlan, Event, Field, Game, Millis, Rejection,
    Room, SeatId, Stage, TextSlot, clean_text,
};

/// Each is on another paper. With more, a guesser would pass too often.
pub(crate) const CHECK_TRIES: usize = 10;
const HOMEWORK: ActivityId = ActivityId(1);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct HomeworkPlan {
    pub due: Millis,
    /// The goal of beating the computer on every board of the practice.
    pub beat_boards: bool,
    /// The goal of passing this check, and the id of the first try at it.
    pub check: Option<(CheckPlan, Uuid)>,
    /// The goal of inventing a game, and playing it to its end.
    pub invent: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct NewHomework {
    pub plan: HomeworkPlan,
    pub instructions: String,
    /// Otherwise its link lists the class, and a student taps their name.
    pub needs_cards: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Homework {
    pub due: Millis,
    pub instructions: String,
    pub goals: Vec<Goal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// The board with this place in the practice.
    Beat(usize),
    PassCheck,
    Invent,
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
    pub(in crate::room) fn new(plan: &HomeworkPlan, boards: usize) -> Self {
        let mut goals: Vec<Goal> =
            (0..boards).filter(|_| plan.beat_boards).map(Goal::Beat).collect();
        goals.extend(plan.check.is_some().then_some(Goal::PassCheck));
        goals.extend(plan.invent.then_some(Goal::Invent));
        Self { due: plan.due, instructions: String::new(), goals }
    }

    pub fn state(&self, room: &Room, seat: SeatId) -> HomeworkState {
        let met: Vec<Millis> =
            self.goals.iter().filter_map(|goal| goal.met_at(room, seat)).collect();
        let has_played = homework_games(room, seat).next().is_some();
        HomeworkState {
            has_begun: has_played || room.tries_at_check(seat).next().is_some(),
            met: met.len(),
            goals: self.goals.len(),
            is_late: met.iter().any(|&at| at > self.due),
        }
    }
}

impl Goal {
    /// When the student first met it, if they have.
    pub fn met_at(self, room: &Room, seat: SeatId) -> Option<Millis> {
        let meets = |game: &&Game| match (self, game.stage) {
            (Self::Beat(wanted), Stage::Practice { board }) => {
                let has_won = game.winner().is_some() && game.winner() == room.side_of(game, seat);
                board == wanted && has_won && !game.is_awarded()
            }
            (Self::Invent, Stage::Invention { .. }) => game.winner().is_some(),
            _ => false,
        };
        if self == Self::PassCheck {
            let has_passed =
                |check: &&Check| check.score(seat).outcome == Some(CheckOutcome::HasStrategy);
            let (_, last_answer) =
                room.tries_at_check(seat).find(has_passed)?.answers(seat).last()?;
            return Some(last_answer.at);
        }
        let game = homework_games(room, seat).find(meets)?;
        Some(game.moves.last().map_or(game.started_at, |played| played.at))
    }
}

fn homework_games(room: &Room, seat: SeatId) -> impl Iterator<Item = &Game> {
    room.solo_games(seat).filter(|game| game.activity == HOMEWORK)
}

impl Room {
    /// Whether or not the room has gone on to another activity.
    pub fn homework(&self) -> Option<&Homework> {
        self.homework.as_ref()
    }

    pub fn current_homework(&self) -> Option<&Homework> {
        self.homework().filter(|_| self.activity().id == HOMEWORK)
    }

    /// Those that the student has begun, in order.
    pub fn tries_at_check(&self, seat: SeatId) -> impl DoubleEndedIterator<Item = &Check> {
        self.checks().iter().filter(move |check| check.was_begun_at_home(seat))
    }
}

/// Follows the opening of the room's practice.
pub(super) fn set(new: NewHomework) -> Result<Change, Rejection> {
    let plan = new.plan;
    if !plan.beat_boards && plan.check.is_none() && !plan.invent {
        return Err(Rejection::NoGoal);
    }
    let mut change = Change::from(vec![Event::HomeworkSet(Box::new(plan)), Event::Begun]);
    change.events.extend(new.needs_cards.then_some(Event::CardsRequired));
    change.set_text(TextSlot::Instructions, clean_text(Field::Instructions, &new.instructions)?);
    Ok(change)
}

pub(in crate::room) fn set_due(room: &Room, due: Millis) -> Result<Change, Rejection> {
    let homework = room.homework().ok_or(Rejection::NotNow)?;
    Ok(Change::unless(homework.due == due, Event::DueDateSet { due }))
}

/// `tried` is the number of tries that the student's page knew of, so that a double tap uses one.
pub(in crate::room) fn begin_check(
    room: &Room,
    seat: SeatId,
    tried: usize,
) -> Result<Change, Rejection> {
    if room.tries_at_check(seat).count() != tried || room.check_asking(seat).is_some() {
        return Ok(Change::default());
    }
    room.time.check_not_paused()?;
    let is_free = room.activity().is_under_way() && room.game_of(seat).is_none();
    if room.current_homework().is_none() || !is_free || Goal::PassCheck.met_at(room, seat).is_some()
    {
        return Err(Rejection::NotNow);
    }
    let is_unused = |check: &&Check| check.index < CHECK_TRIES && !check.was_begun_at_home(seat);
    let next = room.checks().iter().find(is_unused).ok_or(Rejection::NotNow)?;
    Ok(Event::CheckBegun { check: next.index, seat }.into())
}
