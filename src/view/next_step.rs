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
    /// The slide gives away a secret that is still kept.
    pub reveals: bool,
    /// What closing the debrief leads to.
    pub opens_podium: bool,
    pub returns_to_game: bool,
    /// The lesson has had an earlier step.
    pub is_mid_lesson: bool,
}

impl NextStep {
    pub(super) fn of(room: &Room) -> Option<Self> {
        Some(Self::taking(room.next_step()?, room))
    }

    pub(super) fn for_results(room: &Room) -> Option<Self> {
        Some(Self::taking(room.results_step()?, room))
    }

    /// What is offered beside the next step: the slides past the usual end of a debrief, or a league's other choice.
    pub(super) fn aside(room: &Room) -> Option<Self> {
        let further = room.debrief().and_then(|debrief| debrief.on_offer(room.seat_count() > 0));
        Some(Self::taking(further.map(Step::ShowSlide).or_else(|| room.other_league_step())?, room))
    }

    pub(super) fn taking(step: Step, room: &Room) -> Self {
        let slide = slide_shown_by(step, room);
        let is_secret = room.debrief().is_some_and(|open| !room.is_revealed(open.plan.scope));
        let closes_debrief = step == Step::CloseDebrief;
        Self {
            step,
            is_mid_lesson: room.lesson().is_some_and(|run| run.reached() > 0),
            round: round_started_by(step, room),
            slide,
            reveals: is_secret && slide.is_some_and(Slide::reveals),
            opens_podium: closes_debrief && OpenPodium::of(room).is_some(),
            returns_to_game: closes_debrief && room.screening().is_some(),
        }
    }

    /// The lesson is complete without it.
    pub fn is_optional(&self) -> bool {
        matches!(self.step, Step::OpenChallenge | Step::Rematch { .. })
    }
}

fn round_started_by(step: Step, room: &Room) -> Option<Round> {
    let Step::StartRound(round) = step else { return None };
    let draw = room.activity().tournament()?.draw.as_ref()?;
    Some(Round::in_schedule(&draw.schedule, round))
}

fn slide_shown_by(step: Step, room: &Room) -> Option<Slide> {
    let Step::ShowSlide(slide) = step else { return None };
    room.debrief()?.slide_at(slide)
}
