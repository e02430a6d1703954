//! Luck or understanding: what one student's decisions show.

use super::{
    habits::{Habit, Observed},
    horizon::{Answer, horizon},
    tracer::{Estimate, Tracer},
};
use crate::insight::{Judged, Score, Unit};

/// Nearer the end than three of their own moves, a student can simply look ahead.
const UNAIDED: Tracer = Tracer { prior: 0.05, learning_between_games: 0.05, nearest: 3 };
const HAS_IT: f64 = 0.95;
const PROBABLY: f64 = 0.75;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Finding {
    HasStrategy,
    Probably,
    NotYet,
    /// Even right answers to everything asked would not have reached "probably".
    TooLittleEvidence,
}

serde_plain::derive_display_from_serialize!(Finding);

#[derive(Debug)]
pub(crate) struct Profile<'a> {
    /// Oldest first, whether they count or not.
    pub decisions: Vec<Judged<'a>>,
    pub score: Score,
    pub finding: Finding,
    /// The estimate that the student has the strategy, if any decision bears on it.
    pub knowledge: Option<f64>,
    /// The decision from which the finding has held.
    pub since: Option<Judged<'a>>,
    /// How far from the end they are reliably right.
    pub horizon: Option<u32>,
    pub outvoted: usize,
}

impl<'a> Profile<'a> {
    pub fn of(decisions: Vec<Judged<'a>>, unit: Unit) -> Self {
        let estimates = estimates(&decisions, unit);
        let knowledge = estimates.last().map(|estimate| estimate.knowledge);
        let finding = match knowledge.unwrap_or(0.0) {
            HAS_IT.. => Finding::HasStrategy,
            PROBABLY.. => Finding::Probably,
            _ if reaches_probably(&trace(&decisions, |_| Some(true))) => Finding::NotYet,
            _ => Finding::TooLittleEvidence,
        };
        let since = match finding {
            Finding::HasStrategy => held_since(&estimates, HAS_IT),
            Finding::Probably => held_since(&estimates, PROBABLY),
            Finding::NotYet | Finding::TooLittleEvidence => None,
        };
        let measured = || decisions.iter().filter(|judged| judged.is_measured());
        let answers = measured()
            .map(|judged| Answer { distance: judged.distance, is_right: judged.is_right() });
        Self {
            score: measured().map(|judged| judged.judgement).collect(),
            finding,
            knowledge,
            since,
            horizon: horizon(answers.collect(), unit),
            outvoted: measured().filter(|judged| judged.outvoted).count(),
            decisions,
        }
    }
}

/// A right answer shows nothing if the student always takes that amount anyway.
fn estimates<'a>(decisions: &[Judged<'a>], unit: Unit) -> Vec<Estimate<'a>> {
    let at_face_value = trace(decisions, |judged| Some(judged.is_right()));
    if !reaches_probably(&at_face_value) {
        return at_face_value;
    }
    let measured = decisions.iter().filter(|judged| judged.is_measured());
    // The other habits are half of the strategy, and a learner's right answers follow them too.
    let Some(habit @ Habit::SameAmount(_)) = Habit::behind(&Observed::in_games(measured, unit))
    else {
        return at_face_value;
    };
    trace(decisions, |judged| {
        let is_luck = judged.is_right() && habit.is_followed_in(judged, unit);
        (!is_luck).then(|| judged.is_right())
    })
}

fn trace<'a>(
    decisions: &[Judged<'a>],
    is_right: impl Fn(&Judged<'a>) -> Option<bool>,
) -> Vec<Estimate<'a>> {
    UNAIDED
        .trace(decisions.iter().copied().filter(|judged| !judged.decision.after_reveal), is_right)
}

fn reaches_probably(estimates: &[Estimate<'_>]) -> bool {
    estimates.last().is_some_and(|estimate| estimate.knowledge >= PROBABLY)
}

/// The decision since which the estimate has never been below `threshold`.
fn held_since<'a>(estimates: &[Estimate<'a>], threshold: f64) -> Option<Judged<'a>> {
    let held = estimates.iter().rev().take_while(|estimate| estimate.knowledge >= threshold);
    held.last().map(|earliest| earliest.after)
}
