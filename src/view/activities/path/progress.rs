//! Who is where on the path, for the teacher and for the wall.

use super::own::{OwnPath, PathEnding};
use crate::{
    path::Level,
    room::{Millis, Room, SeatId},
};

/// A student who has lost this often at one level is stuck.
const LOSSES_WHEN_STUCK: u16 = 3;
/// So is one who has begun, and then done nothing in class for this long.
const QUIET_FOR: Millis = 120_000;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PathProgress {
    /// It is `None` once they have passed every level.
    pub level: Option<&'static Level>,
    pub has_begun: bool,
    pub passed: usize,
    pub set: usize,
    /// At the level that they are on.
    pub losses: u16,
    pub hints: usize,
    pub is_stuck: bool,
    pub ending: PathEnding,
}

impl PathProgress {
    /// It is `None` for a student who was not set the path, and has left it alone. With no time `now`,
    /// nobody is called stuck for being quiet.
    pub(in crate::view) fn of(room: &Room, seat: SeatId, now: Option<Millis>) -> Option<Self> {
        let activity = room.activity();
        let recorded = room.learner(activity.id, seat);
        if recorded.is_none() && activity.path().is_some_and(|plan| !plan.is_set_for(seat)) {
            return None;
        }
        let own = OwnPath::in_any_state(room, seat)?;
        let level = own.next().and_then(|_| own.current());
        let run =
            own.learner.run.as_ref().filter(|run| level.is_some_and(|level| level.id == run.level));
        let (losses, hints) = run.map_or((0, 0), |run| (run.losses, run.hints));
        let is_quiet =
            now.zip(recorded).is_some_and(|(now, recorded)| now - recorded.changed_at >= QUIET_FOR);
        Some(Self {
            level,
            has_begun: recorded.is_some(),
            passed: own.set.iter().filter(|level| own.learner.stars.has_passed(level)).count(),
            set: own.set.len(),
            losses,
            hints,
            is_stuck: losses >= LOSSES_WHEN_STUCK
                || (is_quiet && level.is_some() && activity.path().is_some()),
            ending: own.ending,
        })
    }
}

/// It counts the whole class's stars, and never says who is behind.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PathWall {
    /// Each with how many students have passed it.
    pub levels: Vec<(&'static Level, usize)>,
    pub stars: usize,
}

impl PathWall {
    pub(in crate::view) fn of(room: &Room) -> Option<Self> {
        let activity = room.activity();
        activity.path()?;
        let learners = room.seats().filter_map(|seat| room.learner(activity.id, seat.id));
        let all: Vec<_> = learners.map(|recorded| &recorded.learner.stars).collect();
        let with_count =
            |level| (level, all.iter().filter(|stars| stars.has_passed(level)).count());
        Some(Self {
            levels: activity.levels().into_iter().map(with_count).collect(),
            stars: all.iter().map(|stars| stars.total()).sum(),
        })
    }
}
