//! What students do on the path.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    nim::Board,
    path::Entry,
    room::{Audience, Check, CheckPlan, Millis, Room, SeatId, event::OwnedEvent, time::Moment},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum PathEvent {
    LevelPlayed {
        seat: SeatId,
        entry: Box<Entry>,
        /// A hint or a win's picture has just begun to give this board's strategy away to the student.
        told: Option<Board>,
    },
    /// The check in the activity's plan becomes one of the room's.
    PathCheckSet,
    PathCheckBegun {
        seat: SeatId,
    },
}

impl OwnedEvent for PathEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        match *self {
            Self::LevelPlayed { seat, ref entry, ref told } => {
                // The path counts as one answer, however many taps it takes.
                let is_first = room.learners.enter(room.activity().id, seat, entry, at);
                room.taking_part.note_answer(seat, is_first, now);
                room.activity_mut().last_move_at = Some(at);
                if let Some(board) = told {
                    room.reveals.tell(seat, board);
                }
            }
            Self::PathCheckSet => {
                let Some((plan, id)) = room.activity().path().and_then(|path| path.check.as_ref())
                else {
                    return;
                };
                // The same plan may be played again, and each check needs its own id.
                let index = room.checks.len();
                let id = Uuid::from_u128(id.as_u128().wrapping_add(index as u128));
                let plan = CheckPlan { scope: room.latest_scope(), ..(**plan).clone() };
                room.checks.push(Check::new(index, id, Arc::new(plan), now));
            }
            Self::PathCheckBegun { seat } => {
                if let Some(index) = room.path_check().map(|check| check.index) {
                    room.checks[index].begin(seat, now);
                }
            }
        }
    }

    fn wake(&self, _: &Room, audience: &mut Audience) {
        match *self {
            Self::LevelPlayed { seat, .. } | Self::PathCheckBegun { seat } => {
                audience.seats.push(seat)
            }
            Self::PathCheckSet => audience.everyone = true,
        }
    }
}
