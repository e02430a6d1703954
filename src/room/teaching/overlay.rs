//! What the teacher has laid over the activity. There is one at most, and the activity waits under it.

use crate::room::{
    Check, Debrief, ProgramId, Room, Screening, SeatId, Step, WritingId, time::Moment,
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Overlay {
    Debrief(Box<Debrief>),
    /// A recorded game, one move at a time.
    Replay(Screening),
    /// The room's check with this index. It takes answers until it shows its results.
    Check {
        index: usize,
        shows_results: bool,
    },
    /// A student's written answer. It is on the projector alone, and the phones carry on.
    Spotlight(WritingId),
    /// One program, or two side by side. The phones carry on.
    Robots(Vec<ProgramId>),
    /// The recap's moment with this place. Students can join meanwhile.
    Recap(usize),
    /// What came of the current experiment.
    Results,
}

impl Overlay {
    /// `None` for an overlay that has no steps of its own.
    pub(in crate::room) fn next_step(&self, room: &Room) -> Option<Step> {
        Some(match *self {
            Self::Debrief(ref debrief) => {
                debrief.next(room.seat_count() > 0).map_or(Step::CloseDebrief, Step::ShowSlide)
            }
            Self::Replay(at) => at.next(room).map_or(Step::CloseScreening, Step::Screen),
            Self::Check { index, shows_results: false } => Step::ShowCheckResults(index),
            Self::Check { index, shows_results: true } => Step::CloseCheck(index),
            Self::Recap(place) => Step::ShowRecap(place + 1),
            Self::Results => Step::CloseResults,
            Self::Robots(_) => Step::TakeRobotsDown,
            Self::Spotlight(_) => return None,
        })
    }
}

/// Reading.
impl Room {
    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// A tournament's games have clocks and an audience, so nothing may lie over them. Its friendlies give way.
    pub fn can_overlay(&self) -> bool {
        self.games_on_the_wall().next().is_none() || self.activity().tournament().is_none()
    }

    /// Whether the teacher's next step is the overlay's, and not the activity's.
    pub fn is_teaching(&self) -> bool {
        self.overlay().is_some_and(|overlay| overlay.next_step(self).is_some())
    }

    pub fn debrief(&self) -> Option<&Debrief> {
        if let Overlay::Debrief(debrief) = self.overlay()? { Some(debrief) } else { None }
    }

    /// The recorded game that is on the projector, even while the class is asked about its move.
    pub fn screening(&self) -> Option<Screening> {
        match self.overlay()? {
            Overlay::Replay(screening) => Some(*screening),
            Overlay::Debrief(debrief) => debrief.returns_to,
            _ => None,
        }
    }

    /// The check that is on the phones and the projector.
    pub fn open_check(&self) -> Option<&Check> {
        if let Overlay::Check { index, .. } = self.overlay()? {
            self.checks.get(*index)
        } else {
            None
        }
    }

    /// The open check, while it takes answers.
    pub fn running_check(&self) -> Option<&Check> {
        let is_running = matches!(self.overlay, Some(Overlay::Check { shows_results: false, .. }));
        self.open_check().filter(|_| is_running)
    }

    /// The written answer that is on the projector.
    pub fn spotlight(&self) -> Option<WritingId> {
        if let Overlay::Spotlight(writing) = self.overlay()? { Some(*writing) } else { None }
    }

    /// How many questions the overlay is putting to every student, and since when.
    pub(in crate::room) fn questions_on_phones(&self) -> Option<(usize, Moment)> {
        match self.running_check() {
            Some(check) => Some((check.plan.pass_mark, check.opened())),
            None => Some((1, self.debrief()?.asking_since()?)),
        }
    }
}

/// Changing, which only applying a saved change may do.
impl Room {
    /// The one way in which an overlay comes or goes, so that who was asked what is always counted.
    pub(in crate::room) fn set_overlay(&mut self, overlay: Option<Overlay>, now: Moment) {
        self.count_questions_on_phones(now);
        self.overlay = overlay;
    }

    /// Closes the overlay if it is the one that is meant, and not one that has taken its place.
    pub(in crate::room) fn close_overlay_if(
        &mut self,
        is_meant: impl Fn(&Overlay) -> bool,
        now: Moment,
    ) {
        if self.overlay().is_some_and(is_meant) {
            self.set_overlay(None, now);
        }
    }

    pub(in crate::room) fn count_questions_on_phones(&mut self, now: Moment) {
        if let Some((questions, opened)) = self.questions_on_phones() {
            let seats: Vec<SeatId> = self.seats().map(|seat| seat.id).collect();
            self.taking_part.close(&seats, questions, opened, now);
        }
    }

    pub(in crate::room) fn debrief_mut(&mut self) -> Option<&mut Debrief> {
        if let Overlay::Debrief(debrief) = self.overlay.as_mut()? { Some(debrief) } else { None }
    }
}
