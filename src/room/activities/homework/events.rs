//! What happens in a homework, besides its games and its answers.

use serde::{Deserialize, Serialize};

use crate::room::{Audience, Millis, Room, SeatId, event::OwnedEvent, time::Moment};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum HomeworkEvent {
    DueDateSet {
        due: Millis,
    },
    /// A student has started on one try at a homework's check.
    CheckBegun {
        check: usize,
        seat: SeatId,
    },
}

impl OwnedEvent for HomeworkEvent {
    fn apply(&self, room: &mut Room, _: Millis, now: Moment) {
        let Some(homework) = room.homework_mut() else { return };
        match *self {
            Self::DueDateSet { due } => homework.plan.due = due,
            Self::CheckBegun { check, seat } => homework.begin_try(check, seat, now),
        }
    }

    fn wake(&self, _: &Room, audience: &mut Audience) {
        match *self {
            Self::DueDateSet { .. } => audience.everyone = true,
            Self::CheckBegun { seat, .. } => audience.seats.push(seat),
        }
    }
}
