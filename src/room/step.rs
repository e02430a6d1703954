//! The one thing that the teacher would do next.

use super::{Context, Event, Rejection, Room};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    ShowRules,
    StartTalk,
    /// Teams that nobody joined are left out unless they are kept.
    Draw {
        keep_empty: bool,
    },
    StartRound(usize),
    StartFinal {
        against_teacher: bool,
    },
    OpenChallenge,
    ShowSlide(usize),
    CloseDebrief,
}

impl Room {
    /// It is `None` while there are games to wait for.
    pub fn next_step(&self) -> Option<Step> {
        if let Some(debrief) = &self.debrief {
            let next = debrief.showing + 1;
            return Some(
                debrief.slide_at(next).map_or(Step::CloseDebrief, |_| Step::ShowSlide(next)),
            );
        }
        self.running_tournament().ok()?.next_step(self)
    }

    pub(super) fn advance(
        &self,
        step: Step,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        match step {
            Step::ShowSlide(slide) => self.show_slide(slide),
            Step::CloseDebrief => Ok(self.debrief.iter().map(|_| Event::DebriefClosed).collect()),
            _ => self.running_tournament()?.advance(self, step, context),
        }
    }
}
