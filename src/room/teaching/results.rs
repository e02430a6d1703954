//! An experiment's results on the projector. They wait for its end, since they tell each arm what
//! the other had.

use crate::room::{ActivityId, Change, Design, Event, Rejection, Room, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::room) enum ResultsSlide {
    NotYetShown,
    Showing,
    TakenDown,
}

impl Room {
    pub fn is_showing_results(&self) -> bool {
        self.results_slide() == Some(ResultsSlide::Showing)
    }

    /// An experiment has ended, and the class has not yet seen what came of it.
    pub fn are_results_due(&self) -> bool {
        self.debrief.is_none() && self.results_slide() == Some(ResultsSlide::NotYetShown)
    }

    /// The step that puts the current activity's results up, or takes them down if they are up.
    pub fn results_step(&self) -> Option<Step> {
        let activity = self.activity();
        let design = activity.experiment()?.plan.design;
        Some(match self.results_slide()? {
            ResultsSlide::Showing => Step::CloseResults,
            ResultsSlide::NotYetShown | ResultsSlide::TakenDown => {
                Step::ShowResults { activity: activity.id, design }
            }
        })
    }

    /// `None` unless the current activity is an experiment that has been run and ended.
    fn results_slide(&self) -> Option<ResultsSlide> {
        let activity = self.activity();
        let experiment = activity.experiment()?;
        let has_run = activity.ended_early && experiment.drawn_at.is_some();
        has_run.then_some(experiment.results_slide)
    }
}

pub(in crate::room) fn show(
    room: &Room,
    activity: ActivityId,
    design: Design,
) -> Result<Change, Rejection> {
    if room.is_showing_results() && activity == room.activity().id {
        return Ok(Change::default());
    }
    if room.results_step() != Some(Step::ShowResults { activity, design }) {
        return Err(Rejection::NotNow);
    }
    let mut events = vec![Event::ResultsSet { showing: true }];
    // The whole class now reads the hint, so no later game counts as played without it.
    if design == Design::Hint && !room.activity().announced {
        events.push(Event::StrategyAnnounced);
    }
    Ok(events.into())
}

pub(in crate::room) fn close(room: &Room) -> Change {
    Change::unless(!room.is_showing_results(), Event::ResultsSet { showing: false })
}
