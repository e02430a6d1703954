//! What happens in teaching: reveals, overlays, checks and written answers.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    map::Piles,
    nim::Move,
    room::{
        ActivityId, Audience, Check, CheckPhase, CheckPlan, Debrief, DebriefPlan, Millis, Overlay,
        Room, Scope, Screening, SeatId, Topic, WritingId,
        event::OwnedEvent,
        intervention::{Intervention, InterventionKind},
        time::Moment,
    },
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum TeachingEvent {
    StrategyAnnounced,
    Revealed {
        scope: Scope,
    },
    /// A replay has let the secret out, and nobody has explained it.
    VerdictsShown {
        scope: Scope,
    },
    DebriefPlanned(Box<DebriefPlan>),
    SlideShown {
        slide: usize,
    },
    /// At the gold position that the debrief is asking for.
    GoldGuessed {
        seat: SeatId,
        piles: Piles,
    },
    WordingSet {
        is_formal: bool,
    },
    DebriefClosed,
    Screened(Screening),
    ScreeningClosed,
    CheckOpened {
        uuid: Uuid,
        plan: Box<CheckPlan>,
    },
    /// To the student's next question, in the check that is asking them.
    CheckAnswered {
        seat: SeatId,
        take: Move,
    },
    CheckMovedOn {
        phase: CheckPhase,
    },
    #[serde(rename = "writing_saved")]
    Wrote {
        writing: WritingId,
        seat: SeatId,
        activity: ActivityId,
        topic: Box<Topic>,
    },
    #[serde(rename = "writing_marked")]
    Marked {
        writing: WritingId,
        sound: bool,
    },
    #[serde(rename = "writing_replied")]
    Replied {
        writing: WritingId,
    },
    SpotlightSet {
        writing: Option<WritingId>,
    },
}

impl OwnedEvent for TeachingEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        match *self {
            Self::StrategyAnnounced => {
                room.reveals.announce();
                room.activity_mut().announced = true;
            }
            Self::Revealed { scope } => {
                reveal(room, scope);
                room.reveals.note_taught(scope);
            }
            Self::VerdictsShown { scope } => reveal(room, scope),

            Self::DebriefPlanned(ref plan) => {
                let debrief = Debrief::new((**plan).clone(), room.screening(), now);
                room.set_overlay(Some(Overlay::Debrief(Box::new(debrief))), now);
            }
            Self::SlideShown { slide } => {
                room.count_questions_on_phones(now);
                if let Some(debrief) = room.debrief_mut() {
                    debrief.show(slide, now);
                }
            }
            Self::GoldGuessed { seat, ref piles } => {
                if let Some(debrief) = room.debrief_mut() {
                    debrief.add_guess(seat, piles.clone());
                }
                room.taking_part.note_answer(seat, true, now);
            }
            Self::WordingSet { is_formal } => room.is_formal = is_formal,
            Self::DebriefClosed => room.set_overlay(room.screening().map(Overlay::Replay), now),
            Self::Screened(screening) => room.set_overlay(Some(Overlay::Replay(screening)), now),
            Self::ScreeningClosed => match room.debrief_mut() {
                Some(debrief) => debrief.returns_to = None,
                None => room.close_overlay_if(|open| matches!(open, Overlay::Replay(_)), now),
            },

            Self::CheckOpened { uuid, ref plan } => {
                let index = room.checks.len();
                room.last_check = Some((plan.scope, room.games().len()));
                room.set_overlay(Some(Overlay::Check { index, shows_results: false }), now);
                room.checks.push(Check::new(index, uuid, Arc::new((**plan).clone()), now));
            }
            Self::CheckAnswered { seat, take } => {
                let team = room[seat].team;
                if let Some(check) = room.check_asking_mut(seat) {
                    check.add_answer(seat, team, take, at, now);
                }
                room.taking_part.note_answer(seat, true, now);
            }
            Self::CheckMovedOn { phase } => {
                let shown = room.open_check().filter(|_| phase == CheckPhase::Results);
                let results =
                    shown.map(|check| Overlay::Check { index: check.index, shows_results: true });
                room.set_overlay(results, now);
            }

            Self::Wrote { writing, seat, activity, ref topic } => {
                // The new words are not the ones that the teacher chose to show.
                room.close_overlay_if(|open| *open == Overlay::Spotlight(writing), now);
                let seats = room.seats().last().map_or(0, |latest| latest.id.index() + 1);
                room.writings.add_draft(writing, seat, activity, topic, seats);
            }
            Self::Marked { writing, sound } => room.writings.mark(writing, sound),
            // The reply's words are in a private record.
            Self::Replied { .. } => {}
            Self::SpotlightSet { writing } => {
                room.set_overlay(writing.map(Overlay::Spotlight), now)
            }
        }
    }

    fn wake(&self, room: &Room, audience: &mut Audience) {
        match *self {
            Self::Wrote { ref topic, .. } if let Topic::Plan { team, .. } = **topic => {
                audience.seats.extend(&room[team].members)
            }
            Self::Wrote { seat, .. }
            | Self::CheckAnswered { seat, .. }
            | Self::GoldGuessed { seat, .. } => audience.add_with_partner(room, seat),
            Self::Marked { writing, .. } | Self::Replied { writing } => {
                audience.seats.push(room.writings()[writing.index()].seat)
            }
            _ => audience.everyone = true,
        }
    }

    fn intervention(&self) -> Option<Intervention> {
        match self {
            Self::StrategyAnnounced => Some(InterventionKind::AnnouncedStrategy.into()),
            Self::Revealed { .. } | Self::VerdictsShown { .. } => {
                Some(InterventionKind::RevealedStrategy.into())
            }
            _ => None,
        }
    }
}

fn reveal(room: &mut Room, scope: Scope) {
    let setups = room.setups_in(scope);
    room.reveals.reveal(scope, &setups, room.games.all().len());
}
