//! A student's own way along the path.

use std::sync::Arc;

use crate::{
    path::{Learner, Level},
    room::{CheckScore, Room, SeatId},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnPath {
    /// All that they may play.
    pub levels: Vec<&'static Level>,
    /// Those of them that they are asked to pass.
    pub set: Vec<&'static Level>,
    pub learner: Arc<Learner>,
    pub ending: PathEnding,
}

/// What comes after the last level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PathEnding {
    Nothing,
    CheckToCome,
    Checked(CheckScore),
    /// The device's other students must not see the result.
    CheckedInPrivate,
}

impl OwnPath {
    /// It is `None` unless there are levels to play now.
    pub(in crate::view) fn of(room: &Room, seat: SeatId) -> Option<Self> {
        Self::in_any_state(room, seat).filter(|_| room.activity().is_under_way())
    }

    pub(super) fn in_any_state(room: &Room, seat: SeatId) -> Option<Self> {
        let activity = room.activity();
        let levels = Some(activity.levels()).filter(|levels| !levels.is_empty())?;
        let recorded = room.learner(activity.id, seat);
        Some(Self {
            levels,
            set: activity.levels_set_for(seat),
            learner: recorded.map(|recorded| Arc::clone(&recorded.learner)).unwrap_or_default(),
            ending: match room.path_check() {
                None => PathEnding::Nothing,
                Some(check) if check.has_finished(seat) => PathEnding::Checked(check.score(seat)),
                Some(_) => PathEnding::CheckToCome,
            },
        })
    }

    /// It is `None` once they have passed all that they were set.
    pub fn next(&self) -> Option<&'static Level> {
        self.learner.next_among(&self.set)
    }

    /// The level at which they last did anything.
    pub fn latest(&self) -> Option<&'static Level> {
        Level::find(&self.learner.run.as_ref()?.level)
    }

    /// Where they are: at their latest level, unless that is one which they have passed.
    pub(super) fn current(&self) -> Option<&'static Level> {
        self.latest().filter(|level| !self.learner.stars.has_passed(level)).or_else(|| self.next())
    }
}
