//! The choices for a practice that its stored plan has no room for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    nim::ComputerLevel,
    room::{ActivityKind, Millis, Room, SeatId, event::OwnedEvent, time::Moment},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum PracticeEvent {
    /// The computer plays at this level for the rest of the practice.
    ComputerLevelSet {
        level: ComputerLevel,
    },
    PracticeSetFor {
        seats: BTreeSet<SeatId>,
    },
}

impl OwnedEvent for PracticeEvent {
    fn apply(&self, room: &mut Room, _: Millis, _: Moment) {
        let ActivityKind::Practice(plan) = &mut room.activity_mut().kind else { return };
        match self {
            Self::ComputerLevelSet { level } => plan.computer = *level,
            Self::PracticeSetFor { seats } => plan.only = Some(seats.clone()),
        }
    }
}
