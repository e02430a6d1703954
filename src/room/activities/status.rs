//! What lists across rooms need to know about each. It is stored, so that no SQL repeats its rules.

use crate::room::{Lesson, Millis, Room};

const MINUTE: Millis = 60_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// The latest activity is over, and so is the lesson, if the room follows one.
    pub finished: bool,
    /// When a class was last busy with a contest or a check here. It is rounded down to the minute, so that
    /// it does not have to be saved again at every move.
    pub contest_at: Option<Millis>,
    pub lesson: Option<Lesson>,
}

impl Status {
    pub fn of(room: &Room) -> Self {
        let latest = room.activity();
        let finished = latest.is_over(room);
        // A class that is joining or thinking is busy too, though it has made no move yet.
        let is_in_contest =
            latest.activity_type().is_contest() && !finished && room.seat_count() > 0;
        let contest_at = if is_in_contest || is_being_checked(room) {
            Some(room.changed_at)
        } else {
            last_contest_move(room)
        };
        Self {
            finished: finished && !room.has_lesson_to_finish(),
            contest_at: contest_at.map(|at| at - at.rem_euclid(MINUTE)),
            lesson: room.lesson().map(|run| run.lesson),
        }
    }
}

/// The computer could answer a check in class, as it could a contest's move.
fn is_being_checked(room: &Room) -> bool {
    let is_on_path = || room.seats().any(|seat| room.check_asking(seat.id).is_some());
    room.running_check().is_some() || (room.path_check().is_some() && is_on_path())
}

fn last_contest_move(room: &Room) -> Option<Millis> {
    let contests =
        room.activities().iter().filter(|activity| activity.activity_type().is_contest());
    contests.filter_map(|contest| contest.last_move_at).max()
}
