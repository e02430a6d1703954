//! What lists across rooms need to know about each. It is stored, so that no SQL repeats its rules.

use crate::room::{Millis, Room};

const MINUTE: Millis = 60_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// The latest activity is over.
    pub finished: bool,
    /// When a class was last busy with a contest here. It is rounded down to the minute, so that
    /// it does not have to be saved again at every move.
    pub contest_at: Option<Millis>,
}

impl Status {
    pub fn of(room: &Room) -> Self {
        let latest = room.activity();
        let finished = latest.is_over(room);
        // A class that is joining or thinking is busy too, though it has made no move yet.
        let is_in_contest =
            latest.activity_type().is_contest() && !finished && room.seat_count() > 0;
        let contest_at =
            if is_in_contest { Some(room.changed_at) } else { last_contest_move(room) };
        Self { finished, contest_at: contest_at.map(|at| at - at.rem_euclid(MINUTE)) }
    }
}

fn last_contest_move(room: &Room) -> Option<Millis> {
    let contests =
        room.activities().iter().filter(|activity| activity.activity_type().is_contest());
    contests.filter_map(|contest| contest.last_move_at).max()
}
