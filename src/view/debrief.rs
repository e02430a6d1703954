//! A debrief as each audience may see it. Right answers appear only on slides that reveal.

use uuid::Uuid;

use super::{MapSlide, ModelAnswer, Tabletop, debrief_map::wording};
use crate::{
    nim::{Chapter, Lens, Move, Picture, Setup, Solver},
    room::{Choice, Debrief, Room, SeatId, Slide, TurnRef, WhyAsked, count_choices},
};

const MOST_REPLIES: usize = 6;

/// One of the debrief's questions. It does not say whose game it came from.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct QuestionView {
    pub turn: TurnRef,
    pub uuid: Uuid,
    pub table: Tabletop,
    /// It asks "first or second?", and not for a move.
    pub is_about_order: bool,
    pub why_asked: Option<WhyAsked>,
    /// Students can still answer it.
    pub open: bool,
    /// Empty until the teacher shows the answer.
    pub right: Vec<Choice>,
    /// The answer that the teacher has shown is that every move loses.
    pub is_lost: bool,
}

impl QuestionView {
    fn of(room: &Room, debrief: &Debrief, index: usize) -> Self {
        let question = &debrief.plan.questions[index];
        let game = &room[question.game];
        let answer = debrief.slide().reveals().then(|| question.puzzle(game).right);
        Self {
            turn: question.turn(),
            uuid: game.uuid,
            table: Tabletop::before(game, question.number as usize),
            is_about_order: question.is_about_order(),
            why_asked: debrief.plan.reasons.get(index).copied(),
            open: debrief.open_question().is_some(),
            is_lost: answer.as_ref().is_some_and(Vec::is_empty),
            right: answer.unwrap_or_default(),
        }
    }

    /// The question that is showing, with what this seat said to it.
    pub(super) fn for_seat(
        room: &Room,
        debrief: &Debrief,
        seat: SeatId,
    ) -> Option<(Box<Self>, Option<Choice>)> {
        let (Slide::Ask(index) | Slide::Votes(index) | Slide::Answer(index)) = debrief.slide()
        else {
            return None;
        };
        let question = Box::new(Self::of(room, debrief, index));
        let answer = debrief.answers[index].get(&seat).copied();
        Some((question, answer))
    }

    /// The one right move that the projector acts out, once the answer is showing.
    pub fn shown_answer(&self) -> Option<Move> {
        self.right.first()?.take()
    }

    pub fn is_right(&self, choice: &Choice) -> bool {
        self.right.contains(choice)
    }

    /// It is `None` until the teacher shows the answer.
    pub fn why_right(&self, solver: &Solver) -> Option<WhyRight> {
        let Tabletop { setup, position, .. } = &self.table;
        let answer =
            self.right.first().map(|&choice| ModelAnswer::explaining(choice, position, solver));
        if answer.is_none() && !self.is_lost {
            return None;
        }
        let opening = if self.is_about_order { solver.best_moves(position).pop() } else { None };
        let replies = if setup.board.has_chance() {
            Vec::new()
        } else {
            let played = self.shown_answer().or(opening);
            let lost = played.map_or(position.clone(), |take| setup.board.after(position, take));
            solver.replies_from(&lost).take(MOST_REPLIES).collect()
        };
        Some(WhyRight { answer, opening, replies })
    }
}

/// Why a question's answer is right.
#[derive(Debug)]
pub(crate) struct WhyRight {
    /// It is `None` where every move loses.
    pub answer: Option<ModelAnswer>,
    /// The winning first move, where the answer is to go first.
    pub opening: Option<Move>,
    /// The losing side's moves, each with the reply that wins unless the game is then over.
    pub replies: Vec<(Move, Option<Move>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum SlideView {
    Ask { question: QuestionView, answered: usize },
    Votes { question: QuestionView, votes: Vec<(Choice, usize)> },
    Map(Box<MapSlide>),
    Explain(Unveiled),
}

impl SlideView {
    pub(super) fn of(room: &Room, debrief: &Debrief) -> Self {
        if let Some(slide) = MapSlide::of(room, debrief) {
            return Self::Map(Box::new(slide));
        }
        let question = |index| QuestionView::of(room, debrief, index);
        match debrief.slide() {
            Slide::Ask(index) => {
                Self::Ask { question: question(index), answered: debrief.answers[index].len() }
            }
            Slide::Votes(index) | Slide::Answer(index) => Self::Votes {
                question: question(index),
                votes: count_choices(debrief.answers[index].values().copied()),
            },
            Slide::Explain(board, chapter) => {
                Self::Explain(Unveiled { setup: debrief.plan.setups[board].clone(), chapter })
            }
            // These have been dealt with above, unless the board has no map to show.
            Slide::NextGold(_) | Slide::WhyGold(_) | Slide::WholeMap => Self::Explain(Unveiled {
                setup: debrief.plan.setups[0].clone(),
                chapter: Chapter::Exists,
            }),
        }
    }
}

/// Permission to show one chapter of the strategy. Only a debrief that has reached it makes one.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Unveiled {
    pub setup: Setup,
    chapter: Chapter,
}

#[derive(Debug)]
pub(crate) struct Explanation {
    pub setup: Setup,
    pub picture: Picture,
    /// The move that leads from the start to the picture.
    pub after: Option<Move>,
    /// The second player wins, so that move is only an example.
    pub is_lost_at_start: bool,
    /// Its words give the method its name, and do not describe the picture.
    pub names_method: bool,
}

impl Unveiled {
    pub fn explain(&self, solver: &Solver) -> Explanation {
        Explanation::of(&self.setup, self.chapter, solver)
    }
}

impl Explanation {
    pub(super) fn of(setup: &Setup, chapter: Chapter, solver: &Solver) -> Self {
        let (picture, after) = solver.chapter(chapter);
        let is_lost_at_start =
            after.is_some() && solver.best_moves(&setup.board.start()).is_empty();
        Self {
            setup: setup.clone(),
            picture,
            after,
            is_lost_at_start,
            names_method: chapter == Chapter::Name,
        }
    }

    /// The picture of a game as it stands.
    pub(super) fn over(table: &Tabletop, lens: Lens, solver: &Solver) -> Self {
        let amounts_taken: Vec<u16> = table.takes.iter().map(|&(_, amount)| amount).collect();
        let picture = solver.picture(lens, &table.position, &amounts_taken);
        Self {
            setup: table.setup.clone(),
            picture,
            after: None,
            is_lost_at_start: false,
            names_method: false,
        }
    }
}

/// What the teacher needs to steer a debrief, and nothing that would give it away.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct DebriefControls {
    pub slide: Slide,
    /// The index of that slide.
    showing: usize,
    pub previous_slide: Option<usize>,
    /// The index of the first slide that tells the strategy, if there is one.
    explanation_starts: Option<usize>,
    /// How many have answered, while a question is open.
    pub answered: Option<usize>,
    /// It was asked about a recorded game on the projector, which comes back when it is closed.
    pub is_over_a_game: bool,
    /// Whether it has its university wording. It is `None` where there is no choice.
    pub is_formal: Option<bool>,
}

impl DebriefControls {
    pub(super) fn of(room: &Room, debrief: &Debrief) -> Self {
        Self {
            is_over_a_game: room.screening().is_some(),
            slide: debrief.slide(),
            showing: debrief.showing,
            previous_slide: debrief.previous(),
            explanation_starts: debrief.explanation_starts(),
            answered: debrief.answered(),
            is_formal: wording(room),
        }
    }

    /// The explanation's first slide, if that is more than one slide away.
    pub fn slide_to_skip_to(&self) -> Option<usize> {
        self.explanation_starts.filter(|&first| self.showing + 1 < first)
    }
}
