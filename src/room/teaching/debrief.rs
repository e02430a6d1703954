//! Questions from the room's own games, and then an explanation, on every screen at once.
//!
//! A debrief lies over the current activity and does not replace it, so a class can stop to talk
//! between rounds or parts and then carry on.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    nim::{Chapter, Move, Setup},
    room::{
        Choice, DecisionKind, Event, GameId, Millis, Rejection, Room, Scope, SeatId, TurnRef,
        event::Decided, time::Moment,
    },
};

const SLIDES_FOR_A_QUESTION: usize = 3;

/// A move of a recorded game, to be put to the class.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub game: GameId,
    pub ply: u32,
    pub number: u32,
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
    furthest: usize,
    shown_at: Moment,
}

impl Debrief {
    pub(in crate::room) fn new(plan: DebriefPlan, shown_at: Moment) -> Self {
        let answers = vec![HashMap::new(); plan.questions.len()];
        Self { plan, showing: 0, answers, furthest: 0, shown_at }
    }

    pub fn slide_at(&self, number: usize) -> Option<Slide> {
        let question = number / SLIDES_FOR_A_QUESTION;
        match number.checked_sub(self.explanation_starts()) {
            Some(chapter) => {
                self.plan.setup.board.chapters().get(chapter).copied().map(Slide::Explain)
            }
            None => Some(
                [Slide::Ask, Slide::Votes, Slide::Answer][number % SLIDES_FOR_A_QUESTION](question),
            ),
        }
    }

    pub fn slide(&self) -> Slide {
        self.slide_at(self.showing).unwrap_or(Slide::Explain(Chapter::Exists))
    }

    pub fn explanation_starts(&self) -> usize {
        self.plan.questions.len() * SLIDES_FOR_A_QUESTION
    }

    /// The question that takes answers. Going back does not reopen one whose votes were seen.
    pub fn open_question(&self) -> Option<usize> {
        match self.slide() {
            Slide::Ask(question) if self.showing == self.furthest => Some(question),
            _ => None,
        }
    }

    pub(in crate::room) fn show(&mut self, slide: usize, moment: Moment) {
        (self.showing, self.furthest, self.shown_at) = (slide, self.furthest.max(slide), moment);
    }

    pub(in crate::room) fn hear(&mut self, made: &Decided) {
        if let Some(question) = self.open_question() {
            self.answers[question].insert(made.seat, made.choice);
        }
    }
}

impl Question {
    pub fn turn(&self) -> TurnRef {
        TurnRef { game: self.game, ply: self.ply }
    }
}

impl Room {
    /// A tournament's games have clocks and an audience, so they have to finish first.
    pub fn can_debrief(&self) -> bool {
        self.running.is_empty() || self.activity().tournament().is_none()
    }

    /// The activity that has just ended with its secret still kept.
    pub fn debrief_due(&self) -> Option<Scope> {
        let activity = self.activity();
        let kept = |scope: &Scope| scope.activity == activity.id && !self.is_revealed(*scope);
        self.scopes()
            .filter(|&scope| scope.part == 0 || self.games_in(scope).next().is_some())
            .find(kept)
            .filter(|_| self.debrief.is_none() && activity.is_over(self))
    }

    pub(in crate::room) fn open_debrief(&self, plan: DebriefPlan) -> Result<Vec<Event>, Rejection> {
        self.check_scope(plan.scope)?;
        if !self.can_debrief() {
            return Err(Rejection::GamesRunning);
        }
        for question in &plan.questions {
            let game = self.find_game(question.game)?;
            let asked = |made: &crate::room::event::Moved| {
                (made.ply, made.number) == (question.ply, question.number)
            };
            if game.scope() != plan.scope || !game.moves.iter().any(|played| asked(&played.made)) {
                return Err(Rejection::Stale);
            }
        }
        let repeated = self.debrief.as_ref().is_some_and(|open| open.plan == plan);
        Ok((!repeated).then(|| Event::DebriefOpened(Box::new(plan))).into_iter().collect())
    }

    pub(in crate::room) fn show_slide(&self, slide: usize) -> Result<Vec<Event>, Rejection> {
        let debrief = self.debrief.as_ref().ok_or(Rejection::NotNow)?;
        let reveals = debrief.slide_at(slide).ok_or(Rejection::NotNow)?.reveals();
        let revealed = self.reveal(debrief.plan.scope)?.filter(|_| reveals);
        let shown = (slide != debrief.showing).then_some(Event::SlideShown { slide });
        Ok(revealed.into_iter().chain(shown).collect())
    }

    /// `None` unless `turn` is one of the debrief's questions.
    pub(in crate::room) fn answer_debrief(
        &self,
        seat: SeatId,
        turn: TurnRef,
        choice: Choice,
        now: Millis,
    ) -> Option<Result<Vec<Event>, Rejection>> {
        let debrief = self.debrief.as_ref()?;
        let index = debrief.plan.questions.iter().position(|question| question.turn() == turn)?;
        let Question { game, ply, number, .. } = debrief.plan.questions[index];
        let answer = || {
            let take = choice.take().filter(|_| debrief.open_question() == Some(index));
            let position = self[game].position_after(number as usize - 1);
            self[game]
                .board()
                .check(position, take.ok_or(Rejection::Stale)?)
                .map_err(Rejection::Illegal)?;
            match debrief.answers[index].get(&seat) {
                Some(&same) if same == choice => Ok(Vec::new()),
                Some(_) => Err(Rejection::AlreadyAnswered),
                None => {
                    let (kind, thinking) =
                        (DecisionKind::Debrief, self.time.moment(now).since(debrief.shown_at));
                    let asked_before = |d: &crate::room::Decision| {
                        (d.made.seat, d.made.ply, d.made.kind) == (seat, ply, kind)
                    };
                    let first = !self[game].decisions.iter().any(asked_before);
                    let made = Decided { game, ply, number, seat, kind, choice, first, thinking };
                    Ok(vec![Event::Decided(made)])
                }
            }
        };
        Some(answer())
    }
}
