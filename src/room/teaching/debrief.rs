//! Questions from the room's own games, and then an explanation, on every screen at once.
//!
//! A debrief lies over the current activity and does not replace it, so a class can stop to talk
//! between rounds or parts and then carry on.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::reveal;
use crate::{
    nim::{Chapter, Move, Setup},
    room::{
        Change, Choice, DecisionKind, Event, Game, GameId, Millis, Rejection, Room, Scope, SeatId,
        TurnRef, event::Decided, time::Moment,
    },
};

const SLIDES_FOR_A_QUESTION: usize = 3;

/// A move of a recorded game, or its choice of order, to be put to the class.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub game: GameId,
    pub ply: u32,
    /// The choice of order is number 0.
    pub number: u32,
    /// For the choice of order: the right openings, or none if it is right to go second.
    pub right: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DebriefPlan {
    pub scope: Scope,
    pub questions: Vec<Question>,
    /// The board to explain after the questions.
    pub setup: Setup,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Slide {
    Ask(usize),
    Votes(usize),
    Answer(usize),
    Explain(Chapter),
}

impl Slide {
    pub fn reveals(self) -> bool {
        !matches!(self, Self::Ask(_) | Self::Votes(_) | Self::Explain(Chapter::Exists))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Debrief {
    pub plan: DebriefPlan,
    /// The number of the slide that is showing.
    pub showing: usize,
    /// For each question.
    pub answers: Vec<HashMap<SeatId, Choice>>,
    /// The slides that led to this one, which going back retraces.
    trail: Vec<usize>,
    /// For each question, whether the class has seen its votes or its answer.
    closed: Vec<bool>,
    shown_at: Moment,
}

impl Debrief {
    pub(in crate::room) fn new(plan: DebriefPlan, shown_at: Moment) -> Self {
        let answers = vec![HashMap::new(); plan.questions.len()];
        let closed = vec![false; plan.questions.len()];
        Self { plan, showing: 0, answers, trail: Vec::new(), closed, shown_at }
    }

    pub fn slide_at(&self, number: usize) -> Option<Slide> {
        if let Some(chapter) = number.checked_sub(self.explanation_starts()) {
            return self.plan.setup.board.chapters().get(chapter).copied().map(Slide::Explain);
        }
        let question = number / SLIDES_FOR_A_QUESTION;
        Some(match number % SLIDES_FOR_A_QUESTION {
            0 => Slide::Ask(question),
            1 => Slide::Votes(question),
            _ => Slide::Answer(question),
        })
    }

    pub fn slide(&self) -> Slide {
        self.slide_at(self.showing).unwrap_or(Slide::Explain(Chapter::Exists))
    }

    pub fn explanation_starts(&self) -> usize {
        self.plan.questions.len() * SLIDES_FOR_A_QUESTION
    }

    /// Where the teacher was before. It has been seen, so going back to it never reveals.
    pub fn previous(&self) -> Option<usize> {
        self.trail.last().copied()
    }

    /// The question that takes answers. Going back does not reopen one whose votes were seen.
    pub fn open_question(&self) -> Option<usize> {
        match self.slide() {
            Slide::Ask(question) if !self.closed[question] => Some(question),
            _ => None,
        }
    }

    pub(in crate::room) fn awaits(&self, seat: SeatId) -> bool {
        self.open_question().is_some_and(|question| !self.answers[question].contains_key(&seat))
    }

    pub(in crate::room) fn show(&mut self, slide: usize, moment: Moment) {
        if self.previous() == Some(slide) {
            self.trail.pop();
        } else {
            self.trail.push(self.showing);
        }
        self.showing = slide;
        if let Slide::Votes(question) | Slide::Answer(question) = self.slide() {
            self.closed[question] = true;
        }
        self.shown_at = moment;
    }

    /// Gives one seat's answers to another, unless that has its own.
    pub(in crate::room) fn credit(&mut self, from: SeatId, to: SeatId) {
        for answers in &mut self.answers {
            if let Some(answer) = answers.remove(&from) {
                answers.entry(to).or_insert(answer);
            }
        }
    }

    pub(in crate::room) fn add_answer(&mut self, made: &Decided) {
        if let Some(question) = self.open_question() {
            self.answers[question].insert(made.seat, made.choice);
        }
    }
}

impl Question {
    pub fn turn(&self) -> TurnRef {
        TurnRef { game: self.game, ply: self.ply }
    }

    pub fn is_about_order(&self) -> bool {
        self.number == 0
    }

    pub fn right_choices(&self) -> Vec<Choice> {
        if self.is_about_order() {
            return vec![Choice::First(!self.right.is_empty())];
        }
        self.right.iter().copied().map(Choice::Take).collect()
    }

    fn still_stands_in(&self, game: &Game) -> bool {
        if self.is_about_order() {
            return game.order.is_some();
        }
        let mut standing = game.moves.iter().map(|played| &played.made);
        standing.any(|made| made.ply == self.ply && made.number == self.number)
    }

    fn check_answer(&self, game: &Game, choice: Choice) -> Result<(), Rejection> {
        match choice {
            Choice::First(_) if self.is_about_order() => Ok(()),
            Choice::Take(take) if !self.is_about_order() => {
                let position = game.position_after(self.number as usize - 1);
                game.board().check(position, take).map_err(Rejection::Illegal)
            }
            Choice::First(_) | Choice::Take(_) => Err(Rejection::Stale),
        }
    }
}

impl Room {
    /// A tournament's games have clocks and an audience, so they have to finish first.
    pub fn can_debrief(&self) -> bool {
        !self.games.any_running() || self.activity().tournament().is_none()
    }

    /// The activity that has just ended with its secret still kept.
    pub fn debrief_due(&self) -> Option<Scope> {
        let activity = self.activity();
        if self.debrief.is_some() || !activity.is_over(self) {
            return None;
        }
        let was_reached = |scope: Scope| scope.part == 0 || self.games_in(scope).next().is_some();
        activity.scopes().find(|&scope| was_reached(scope) && !self.is_revealed(scope))
    }
}

pub(in crate::room) fn open(room: &Room, plan: DebriefPlan) -> Result<Change, Rejection> {
    room.check_scope(plan.scope)?;
    if !room.can_debrief() {
        return Err(Rejection::GamesRunning);
    }
    for question in &plan.questions {
        let game = room.find_game(question.game)?;
        if game.scope() != plan.scope || !question.still_stands_in(game) {
            return Err(Rejection::Stale);
        }
    }
    let is_open = room.debrief.as_ref().is_some_and(|open| open.plan == plan);
    Ok(Change::unless(is_open, Event::DebriefOpened(Box::new(plan))))
}

pub(in crate::room) fn show_slide(room: &Room, slide: usize) -> Result<Change, Rejection> {
    let debrief = room.debrief.as_ref().ok_or(Rejection::NotNow)?;
    let mut change = Change::default();
    if debrief.slide_at(slide).ok_or(Rejection::NotNow)?.reveals() {
        change = reveal::reveal(room, debrief.plan.scope)?;
    }
    if slide != debrief.showing {
        change.events.push(Event::SlideShown { slide });
    }
    Ok(change)
}

/// The number of the open debrief's question about this turn, if it has one.
pub(in crate::room) fn question_at(room: &Room, turn: TurnRef) -> Option<usize> {
    let debrief = room.debrief.as_ref()?;
    let questions = &debrief.plan.questions;
    // The choice of order shares its ply with the first move, and a debrief may ask about both.
    let open = debrief.open_question().filter(|&open| questions[open].turn() == turn);
    open.or_else(|| questions.iter().position(|question| question.turn() == turn))
}

pub(in crate::room) fn answer(
    room: &Room,
    seat: SeatId,
    question: usize,
    choice: Choice,
    now: Millis,
) -> Result<Change, Rejection> {
    let debrief = room.debrief.as_ref().ok_or(Rejection::Stale)?;
    if debrief.open_question() != Some(question) {
        return Err(Rejection::Stale);
    }
    let asked = &debrief.plan.questions[question];
    let game = &room[asked.game];
    asked.check_answer(game, choice)?;
    match debrief.answers[question].get(&seat) {
        Some(&earlier) if earlier == choice => return Ok(Change::default()),
        Some(_) => return Err(Rejection::AlreadyAnswered),
        None => {}
    }

    let kind = DecisionKind::Debrief;
    let mut earlier = game.decisions.iter().map(|decision| &decision.made);
    let was_asked_before = earlier.any(|made| {
        made.seat == seat
            && made.ply == asked.ply
            && made.number == asked.number
            && made.kind == kind
    });
    Ok(Change::from(Event::Decided(Decided {
        game: asked.game,
        ply: asked.ply,
        number: asked.number,
        seat,
        kind,
        choice,
        first: !was_asked_before,
        thinking: room.time.moment(now).since(debrief.shown_at),
    })))
}
