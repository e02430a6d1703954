//! The one thing that the teacher would do next.

use crate::room::{Context, Event, Rejection, Room};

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
    /// Starts an activity in which students go at their own pace.
    Begin,
    EndThinking,
    OpenNextPart,
    ShowSlide(usize),
    CloseDebrief,
}

impl Room {
    /// The step that gets the current activity going, past any showing of the rules.
    pub fn starting_step(&self) -> Step {
        self.activity().tournament().map_or(Step::Begin, |_| Step::Draw { keep_empty: false })
    }

    /// It is `None` while there are games to wait for.
    pub fn next_step(&self) -> Option<Step> {
        if let Some(debrief) = &self.debrief {
            let next = debrief.showing + 1;
            return Some(
                debrief.slide_at(next).map_or(Step::CloseDebrief, |_| Step::ShowSlide(next)),
            );
        }
        self.activity().next_step(self)
    }

    pub(in crate::room) fn advance(
        &self,
        step: Step,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        match step {
            Step::ShowSlide(slide) => self.show_slide(slide),
            Step::CloseDebrief => Ok(self.debrief.iter().map(|_| Event::DebriefClosed).collect()),
            Step::Begin | Step::EndThinking | Step::OpenNextPart
                if self.activity().next_step(self) != Some(step) =>
            {
                Err(Rejection::NotNow)
            }
            Step::Begin => Ok(vec![Event::Begun]),
            Step::EndThinking => Ok(vec![Event::ThinkingEnded]),
            Step::OpenNextPart => Ok(vec![Event::HoldSet { held: false }]),
            _ => self.running_tournament()?.advance(self, step, context),
        }
    }
}
