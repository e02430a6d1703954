//! A map that the class builds, a question from its own games, and the method, on every screen at once.
//!
//! A debrief lies over the current activity and does not replace it, so a class can stop to talk
//! between rounds or parts and then carry on.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::reveal;
use crate::{
    map::Piles,
    nim::{Chapter, Move, Setup},
    room::{
        Change, Choice, DebriefMap, DecisionKind, Game, GameEvent, GameId, Millis, Puzzle,
        Rejection, Room, Scope, Screening, SeatId, TeachingEvent, TurnRef, games::events::Decided,
        time::Moment,
    },
};

/// Where in a recorded game a [`Puzzle`] is, with the answer that it had when it was set.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub game: GameId,
    pub ply: u32,
    /// The choice of order is number 0.
    pub number: u32,
    /// There are none where every move loses. For the choice of order, they are the right openings.
    pub right: Vec<Move>,
}

/// How the class did in its games, as far from the end as a question is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WhyAsked {
    MostlyRight,
    LostTheThread,
    /// Only stored debriefs have it.
    FurtherBack,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DebriefPlan {
    pub scope: Scope,
    pub questions: Vec<Question>,
    /// Why each question is asked. A question about who starts has no reason here.
    #[serde(rename = "footings")]
    pub reasons: Vec<WhyAsked>,
    /// The boards to explain.
    pub setups: Vec<Setup>,
    pub slides: Vec<Slide>,
    /// The debrief ends after this many slides, unless the teacher asks for the rest.
    pub usual_length: usize,
}

/// A question of the plan, or one of its boards, is named by its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slide {
    Ask(usize),
    Votes(usize),
    Answer(usize),
    Explain(usize, Chapter),
    /// Asks for the gold position with this number, on the map of the plan's first board.
    NextGold(usize),
    /// Shows that position, with every move from it and the reply to each.
    WhyGold(usize),
    WholeMap,
}

impl Slide {
    pub fn reveals(self) -> bool {
        !matches!(
            self,
            Self::Ask(_) | Self::Votes(_) | Self::NextGold(0) | Self::Explain(_, Chapter::Exists)
        )
    }

    /// Whether it belongs to a question, and is not only to be looked at.
    fn is_about_a_question(self) -> bool {
        !matches!(self, Self::Explain(..) | Self::WholeMap)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Debrief {
    pub plan: DebriefPlan,
    /// The recorded game that it asks about, to which the class goes back afterwards.
    pub returns_to: Option<Screening>,
    /// The number of the slide that is showing.
    pub showing: usize,
    /// Each question's answers, by seat.
    pub answers: Vec<HashMap<SeatId, Choice>>,
    /// It is `None` unless the slides build one.
    pub map: Option<DebriefMap>,
    /// The slides that led to this one, which going back retraces.
    trail: Vec<usize>,
    /// For each question, whether the class has seen its votes or its answer.
    closed: Vec<bool>,
    shown_at: Moment,
}

impl Debrief {
    pub(in crate::room) fn new(
        plan: DebriefPlan,
        screening: Option<Screening>,
        shown_at: Moment,
    ) -> Self {
        let returns_to = screening
            .filter(|shown| matches!(&plan.questions[..], [only] if only.game == shown.game));
        let answers = vec![HashMap::new(); plan.questions.len()];
        let closed = vec![false; plan.questions.len()];
        let map = plan
            .slides
            .contains(&Slide::WholeMap)
            .then(|| DebriefMap::of(&plan.setups[0]))
            .flatten();
        Self { plan, returns_to, showing: 0, answers, map, trail: Vec::new(), closed, shown_at }
    }

    pub fn slide_at(&self, number: usize) -> Option<Slide> {
        self.plan.slides.get(number).copied()
    }

    pub fn slide(&self) -> Slide {
        self.slide_at(self.showing).unwrap_or(Slide::Explain(0, Chapter::Exists))
    }

    /// The first slide that tells the strategy without asking for it. A poll has none.
    pub fn explanation_starts(&self) -> Option<usize> {
        self.plan.slides.iter().position(|slide| !slide.is_about_a_question())
    }

    /// Whether a question is open, or one is still to come or to be answered.
    pub fn is_questioning(&self) -> bool {
        let mut to_come =
            self.plan.slides.iter().take(self.plan.usual_length).skip(self.showing + 1);
        self.answered().is_some() || to_come.any(|slide| slide.is_about_a_question())
    }

    /// `None` at the end. With no phones the answers are a show of hands, and have no votes to show.
    pub(in crate::room) fn next(&self, has_phones: bool) -> Option<usize> {
        let is_usual = self.showing < self.plan.usual_length;
        let end = if is_usual { self.plan.usual_length } else { self.plan.slides.len() };
        (self.showing + 1..end)
            .find(|&next| has_phones || !matches!(self.plan.slides[next], Slide::Votes(_)))
    }

    /// The first of the further slides, where the debrief would otherwise end.
    pub fn on_offer(&self, has_phones: bool) -> Option<usize> {
        let first = self.plan.usual_length;
        let is_at_usual_end = self.showing < first && self.next(has_phones).is_none();
        (is_at_usual_end && first < self.plan.slides.len()).then_some(first)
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

    /// The gold position that takes guesses. Going back does not reopen one that has been shown.
    pub fn open_step(&self) -> Option<usize> {
        let Slide::NextGold(step) = self.slide() else { return None };
        (!self.map.as_ref()?.steps[step].is_closed).then_some(step)
    }

    fn open_guesses(&self) -> Option<&HashMap<SeatId, Piles>> {
        Some(&self.map.as_ref()?.steps[self.open_step()?].guesses)
    }

    /// How many have answered, while a question of either sort is open.
    pub fn answered(&self) -> Option<usize> {
        let about_a_game = self.open_question().map(|question| self.answers[question].len());
        about_a_game.or(self.open_guesses().map(HashMap::len))
    }

    /// How many answers it has had in all.
    pub fn answer_count(&self) -> usize {
        let guesses = self.map.iter().flat_map(|map| &map.steps).map(|step| step.guesses.len());
        self.answers.iter().map(HashMap::len).chain(guesses).sum()
    }

    pub(in crate::room) fn asking_since(&self) -> Option<Moment> {
        self.answered().map(|_| self.shown_at)
    }

    pub(in crate::room) fn awaits(&self, seat: SeatId) -> bool {
        self.open_question().is_some_and(|question| !self.answers[question].contains_key(&seat))
            || self.open_guesses().is_some_and(|guesses| !guesses.contains_key(&seat))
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
        let shown = self.slide();
        if let Some(map) = &mut self.map {
            let steps_given_away = match shown {
                Slide::NextGold(step) => step,
                Slide::WhyGold(step) => step + 1,
                Slide::WholeMap => map.steps.len(),
                _ => 0,
            };
            map.steps[..steps_given_away].iter_mut().for_each(|step| step.is_closed = true);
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
        for step in self.map.iter_mut().flat_map(|map| &mut map.steps) {
            if let Some(guess) = step.guesses.remove(&from) {
                step.guesses.entry(to).or_insert(guess);
            }
        }
    }

    pub(in crate::room) fn add_guess(&mut self, seat: SeatId, piles: Piles) {
        if let (Some(step), Some(map)) = (self.open_step(), &mut self.map) {
            map.steps[step].guesses.insert(seat, piles);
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

    pub fn puzzle(&self, game: &Game) -> Puzzle {
        match (self.number as usize).checked_sub(1) {
            None => Puzzle::with_order(&game.setup, !self.right.is_empty()),
            Some(moves) => Puzzle::with_moves(&game.setup, game.position_after(moves), &self.right),
        }
    }

    fn still_stands_in(&self, game: &Game) -> bool {
        if self.is_about_order() {
            return game.order.is_some();
        }
        let mut standing = game.moves.iter().map(|played| &played.made);
        standing.any(|made| made.ply == self.ply && made.number == self.number)
    }
}

impl Room {
    /// The activity that has just ended, and whose strategy the class has not been taught.
    pub fn debrief_due(&self) -> Option<Scope> {
        let activity = self.activity();
        let is_left_out = self.lesson_step().is_some_and(|step| step.debrief_minutes == 0);
        if self.debrief().is_some() || !activity.is_over(self) || is_left_out {
            return None;
        }
        let was_reached = |scope: Scope| scope.part == 0 || self.games_in(scope).next().is_some();
        activity.scopes().find(|&scope| was_reached(scope) && !self.is_taught(scope))
    }
}

pub(in crate::room) fn open(room: &Room, plan: DebriefPlan) -> Result<Change, Rejection> {
    room.check_scope(plan.scope)?;
    if !room.can_overlay() {
        return Err(Rejection::GamesRunning);
    }
    for question in &plan.questions {
        let game = room.find_game(question.game)?;
        if game.scope() != plan.scope || !question.still_stands_in(game) {
            return Err(Rejection::Stale);
        }
    }
    let is_open = room.debrief().is_some_and(|open| open.plan == plan);
    Ok(Change::unless(is_open, TeachingEvent::DebriefPlanned(Box::new(plan))))
}

pub(in crate::room) fn show_slide(room: &Room, slide: usize) -> Result<Change, Rejection> {
    let debrief = room.debrief().ok_or(Rejection::NotNow)?;
    let mut change = Change::default();
    if debrief.slide_at(slide).ok_or(Rejection::NotNow)?.reveals() {
        let explains = debrief.explanation_starts().is_some();
        let reveal = if explains { reveal::reveal } else { reveal::show_verdicts };
        change = reveal(room, debrief.plan.scope)?;
    }
    if slide != debrief.showing {
        change.push(TeachingEvent::SlideShown { slide });
    }
    Ok(change)
}

/// The number of the open debrief's question about this turn, if it has one.
pub(in crate::room) fn question_at(room: &Room, turn: TurnRef) -> Option<usize> {
    let debrief = room.debrief()?;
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
    let debrief = room.debrief().ok_or(Rejection::Stale)?;
    if debrief.open_question() != Some(question) {
        return Err(Rejection::Stale);
    }
    let asked = &debrief.plan.questions[question];
    let game = &room[asked.game];
    asked.puzzle(game).check(choice)?;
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
    Ok(Change::from(GameEvent::Decided(Decided {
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
