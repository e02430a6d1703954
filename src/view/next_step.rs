//! The teacher's next step, which the room's page and the projector both offer.

use super::{Round, projector::OpenPodium};
use crate::room::{Room, Slide, Step};

/// A step, with what its button needs to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct NextStep {
    pub step: Step,
    /// The round that it starts, if it starts one.
    pub round: Option<Round>,
    /// The slide that it shows, if it shows one.
    pub slide: Option<Slide>,
    pub opens_podium: bool,
}

impl NextStep {
    pub(super) fn of(room: &Room) -> Option<Self> {
        let step = room.next_step()?;
        Some(Self {
            step,
            round: round_started_by(step, room),
            slide: slide_shown_by(step, room),
            opens_podium: step == Step::CloseDebrief && OpenPodium::of(room).is_some(),
        })
    }

    pub(super) fn for_results(room: &Room) -> Option<Self> {
        Some(Self { step: room.results_step()?, round: None, slide: None, opens_podium: false })
    }

    /// The lesson is complete without it.
    pub fn is_optional(&self) -> bool {
        self.step == Step::OpenChallenge
    }
}

fn round_started_by(step: Step, room: &Room) -> Option<Round> {
    let Step::StartRound(round) = step else { return None };
    let draw = room.activity().tournament()?.draw.as_ref()?;
    Some(Round::in_schedule(&draw.schedule, round))
}

fn slide_shown_by(step: Step, room: &Room) -> Option<Slide> {
    let Step::ShowSlide(slide) = step else { return None };
    room.debrief.as_ref()?.slide_at(slide)
}
