//! How a room moves through its lesson.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Lesson, LessonRun, LessonStep};
use crate::room::{Millis, Room, event::OwnedEvent, time::Moment};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum LessonEvent {
    /// The current activity is its first step.
    LessonBegun { lesson: Lesson, steps: Arc<[LessonStep]> },
    /// The current activity is its next step.
    LessonStepOpened,
}

impl OwnedEvent for LessonEvent {
    fn apply(&self, room: &mut Room, _: Millis, _: Moment) {
        let activity = room.activity().id;
        match *self {
            Self::LessonBegun { lesson, ref steps } => {
                room.lesson = Some(LessonRun {
                    lesson,
                    steps: Arc::clone(steps),
                    opened: vec![activity],
                    spent: 0,
                });
            }
            Self::LessonStepOpened => {
                room.lesson.iter_mut().for_each(|run| run.opened.push(activity))
            }
        }
    }
}
