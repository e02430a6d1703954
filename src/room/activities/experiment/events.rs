//! What happens in an experiment, besides its games.

use serde::{Deserialize, Serialize};

use crate::room::{
    ActivityKind, Arm, Audience, Millis, Overlay, Room, SeatId, event::OwnedEvent, time::Moment,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ExperimentEvent {
    ArmsAssigned {
        seats: Vec<(SeatId, Arm)>,
    },
    ThinkingEnded,
    /// Whether the current experiment's results are on the projector.
    ResultsSet {
        showing: bool,
    },
}

impl OwnedEvent for ExperimentEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        let ActivityKind::Experiment(experiment) = &mut room.activity_mut().kind else { return };
        match self {
            Self::ArmsAssigned { seats } => experiment.add_to_arms(seats, at, now),
            Self::ThinkingEnded => experiment.thinking_cut_at = Some(now),
            Self::ResultsSet { showing: true } => {
                experiment.results_shown = true;
                room.set_overlay(Some(Overlay::Results), now);
            }
            Self::ResultsSet { showing: false } => {
                room.close_overlay_if(|open| *open == Overlay::Results, now)
            }
        }
    }

    fn wake(&self, _: &Room, audience: &mut Audience) {
        match self {
            Self::ArmsAssigned { seats } => {
                audience.seats.extend(seats.iter().map(|(seat, _)| seat))
            }
            Self::ThinkingEnded | Self::ResultsSet { .. } => audience.everyone = true,
        }
    }
}
