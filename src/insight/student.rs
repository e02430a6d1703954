//! Luck or understanding: what one student's decisions show.

use std::collections::HashSet;

use super::{
    Judged, Score, Unit,
    horizon::{Answer, horizon},
};

// The estimate is Bayesian knowledge tracing. None of its numbers is fitted to real students;
// docs/review.md says how the two thresholds were chosen.

/// The chance that a student has the strategy before their first game.
const PRIOR: f64 = 0.05;
/// The chance of a wrong answer from a student who has it.
const SLIP: f64 = 0.05;
const LEARNING_BETWEEN_GAMES: f64 = 0.05;
const HAS_IT: f64 = 0.95;
const PROBABLY: f64 = 0.75;
/// Nearer the end than this, a student can simply look ahead.
const DEEP: u32 = 3;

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
        let estimates = trace(&decisions, Judged::is_right);
        let knowledge = estimates.last().map(|estimate| estimate.knowledge);
        let finding = match knowledge.unwrap_or(0.0) {
            HAS_IT.. => Finding::HasStrategy,
            PROBABLY.. => Finding::Probably,
            _ if could_have_reached_probably(&decisions) => Finding::NotYet,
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

struct Estimate<'a> {
    after: Judged<'a>,
    /// The chance that the student has the strategy.
    knowledge: f64,
}

/// The estimate after each deep decision.
fn trace<'a>(
    decisions: &[Judged<'a>],
    is_right: impl Fn(&Judged<'a>) -> bool,
) -> Vec<Estimate<'a>> {
    let mut knowledge = PRIOR;
    let mut games_seen = HashSet::new();
    let mut estimates = Vec::new();
    for judged in decisions.iter().filter(|judged| !judged.decision.after_reveal) {
        let is_new_game = games_seen.insert(judged.game.id);
        if is_new_game && games_seen.len() > 1 {
            knowledge += LEARNING_BETWEEN_GAMES * (1.0 - knowledge);
        }
        if judged.is_measured() && judged.distance >= DEEP {
            knowledge = after_answer(knowledge, is_right(judged), judged.judgement.guess_rate());
            estimates.push(Estimate { after: *judged, knowledge });
        }
    }
    estimates
}

/// Bayes' rule.
pub(super) fn after_answer(knowledge: f64, is_right: bool, guess_rate: f64) -> f64 {
    let chance_if_knowing = if is_right { 1.0 - SLIP } else { SLIP };
    let chance_if_guessing = if is_right { guess_rate } else { 1.0 - guess_rate };
    let knowing = chance_if_knowing * knowledge;
    let guessing = chance_if_guessing * (1.0 - knowledge);
    knowing / (knowing + guessing)
}

fn could_have_reached_probably(decisions: &[Judged<'_>]) -> bool {
    let if_always_right = trace(decisions, |_| true);
    if_always_right.last().is_some_and(|estimate| estimate.knowledge >= PROBABLY)
}

/// The decision since which the estimate has never been below `threshold`.
fn held_since<'a>(estimates: &[Estimate<'a>], threshold: f64) -> Option<Judged<'a>> {
    let held = estimates.iter().rev().take_while(|estimate| estimate.knowledge >= threshold);
    held.last().map(|earliest| earliest.after)
}
