//! A room's lesson, for its teacher and for the wall.

use super::{NextStep, Tabletop};
use crate::{
    nim::Setup,
    room::{Choice, Lesson, Millis, Room, Step},
};

#[derive(Debug, Hash)]
pub(crate) struct LessonProgress {
    pub lesson: Lesson,
    /// The place of the latest step that has been opened.
    pub reached: usize,
    /// How long each step should take, with its debrief and its check.
    pub minutes: Vec<u16>,
    pub minutes_behind: Option<u16>,
    /// Goes on to the next step without finishing this one.
    pub skip: Option<NextStep>,
    pub is_over: bool,
}

impl LessonProgress {
    pub(super) fn of(room: &Room, now: Millis) -> Option<Self> {
        let run = room.lesson()?;
        let skip = room
            .step_to_come()
            .map(Step::OpenStepOfLesson)
            .filter(|&step| room.next_step() != Some(step));
        Some(Self {
            lesson: run.lesson,
            reached: run.reached(),
            minutes: run.steps.iter().map(|step| step.all_minutes()).collect(),
            minutes_behind: room.minutes_behind(now),
            skip: skip.map(|step| NextStep::taking(step, room)),
            is_over: !room.has_lesson_to_finish(),
        })
    }
}

/// What the wall shows around a lesson's activities.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum LessonSlide {
    Recap {
        table: Tabletop,
        choice: Option<Choice>,
        note: String,
    },
    UpNext {
        lesson: Lesson,
        step: usize,
        setup: Option<Setup>,
    },
    /// An activity has ended, and its debrief or its check comes next.
    Interval {
        is_check_next: bool,
    },
    /// The lesson's idea in a sentence, which gives the secret away.
    Closing(Lesson),
}

impl LessonSlide {
    pub(super) fn of_recap(room: &Room, place: usize) -> Option<Self> {
        let moment = room.recap().get(place)?;
        let table =
            Tabletop::showing(&moment.setup, &moment.setup.board.position_of(&moment.piles));
        Some(Self::Recap { table, choice: moment.choice, note: moment.note.clone() })
    }

    /// It is `None` until the current activity is over.
    pub(super) fn between_steps(room: &Room) -> Option<Self> {
        let run = room.lesson().filter(|_| room.activity().is_over(room))?;
        if !room.is_between_steps() {
            return Some(Self::Interval { is_check_next: room.debrief_due().is_none() });
        }
        let Some(step) = room.step_to_come() else {
            return room.is_taught(room.latest_scope()).then_some(Self::Closing(run.lesson));
        };
        let next = &run.steps[step];
        let setup = (!next.plays_inventions).then(|| next.plan.setup().clone());
        Some(Self::UpNext { lesson: run.lesson, step, setup })
    }
}
