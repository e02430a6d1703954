//! An experiment's results on the projector. They wait for its end, since they tell each arm what
//! the other had.

use crate::room::{
    ActivityId, Change, Design, Experiment, ExperimentEvent, Overlay, Rejection, Room, Step,
    TeachingEvent,
};

impl Room {
    pub fn is_showing_results(&self) -> bool {
        self.overlay() == Some(&Overlay::Results)
    }

    /// An experiment has ended, and the class has not yet seen what came of it.
    pub fn are_results_due(&self) -> bool {
        !self.is_teaching() && self.ended_experiment().is_some_and(|ended| !ended.results_shown)
    }

    /// The step that puts the current activity's results up, or takes them down if they are up.
    pub fn results_step(&self) -> Option<Step> {
        let design = self.ended_experiment()?.plan.design;
        let show = Step::ShowResults { activity: self.activity().id, design };
        Some(if self.is_showing_results() { Step::CloseResults } else { show })
    }

    /// The current activity, if it is an experiment that has been run and ended.
    fn ended_experiment(&self) -> Option<&Experiment> {
        let activity = self.activity();
        activity
            .experiment()
            .filter(|experiment| activity.ended_early() && experiment.drawn_at.is_some())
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
    let mut change = Change::from(ExperimentEvent::ResultsSet { showing: true });
    // The whole class now reads the hint, so no later game counts as played without it.
    if design == Design::Hint && !room.activity().announced {
        change.push(TeachingEvent::StrategyAnnounced);
    }
    Ok(change)
}

pub(in crate::room) fn close(room: &Room) -> Change {
    Change::unless(!room.is_showing_results(), ExperimentEvent::ResultsSet { showing: false })
}
