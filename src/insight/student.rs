//! Luck or understanding: what one student's decisions show.

use std::collections::{BTreeMap, HashSet};

use super::{Judged, Score};

/// Knowledge tracing. None of these is fitted to real students; docs/review.md says how the two
/// thresholds were chosen.
const PRIOR: f64 = 0.05;
const SLIP: f64 = 0.05;
const LEARNING_BETWEEN_GAMES: f64 = 0.05;
const HAS_IT: f64 = 0.95;
const PROBABLY: f64 = 0.75;
/// Nearer the end than this, a student can simply look ahead.
const DEEP: u32 = 3;

const HORIZON_ACCURACY: f64 = 0.8;
const HORIZON_DECISIONS: usize = 3;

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
    pub horizon: Option<u32>,
    pub outvoted: usize,
}

impl<'a> Profile<'a> {
    pub(super) fn of(decisions: Vec<Judged<'a>>) -> Self {
        let trace = trace(&decisions, Judged::is_right);
        let knowledge = trace.last().map(|&(_, known)| known);
        let at_best = self::trace(&decisions, |_| true).last().map_or(0.0, |&(_, known)| known);
        let (finding, threshold) = match knowledge.unwrap_or(0.0) {
            HAS_IT.. => (Finding::HasStrategy, HAS_IT),
            PROBABLY.. => (Finding::Probably, PROBABLY),
            _ if at_best < PROBABLY => (Finding::TooLittleEvidence, f64::INFINITY),
            _ => (Finding::NotYet, f64::INFINITY),
        };
        let held = trace.iter().rev().take_while(|&&(_, known)| known >= threshold);
        let measured = || decisions.iter().filter(|judged| judged.is_measured());
        Self {
            score: measured().map(|judged| judged.judgement).collect(),
            finding,
            knowledge,
            since: held.last().map(|&(judged, _)| judged),
            horizon: horizon(measured()),
            outvoted: measured().filter(|judged| judged.outvoted).count(),
            decisions,
        }
    }
}

/// The estimate after each deep decision.
fn trace<'a>(
    decisions: &[Judged<'a>],
    is_right: impl Fn(&Judged<'a>) -> bool,
) -> Vec<(Judged<'a>, f64)> {
    let (mut known, mut games, mut trace) = (PRIOR, HashSet::new(), Vec::new());
    for judged in decisions.iter().filter(|judged| !judged.decision.after_reveal) {
        if games.insert(judged.game.id) && games.len() > 1 {
            known += LEARNING_BETWEEN_GAMES * (1.0 - known);
        }
        if judged.is_measured() && judged.distance >= DEEP {
            let guess = judged.judgement.guess_rate();
            let (knowing, guessing) =
                if is_right(judged) { (1.0 - SLIP, guess) } else { (SLIP, 1.0 - guess) };
            known = knowing * known / (knowing * known + guessing * (1.0 - known));
            trace.push((*judged, known));
        }
    }
    trace
}

/// 0 if the nearest distance with enough decisions already falls short, and `None` if none has.
fn horizon<'a>(measured: impl Iterator<Item = &'a Judged<'a>>) -> Option<u32> {
    let mut by_distance: BTreeMap<u32, Score> = BTreeMap::new();
    for judged in measured {
        by_distance.entry(judged.distance).or_default().add(judged.judgement);
    }
    by_distance.retain(|_, score| score.asked >= HORIZON_DECISIONS);
    let seen =
        by_distance.iter().take_while(|(_, score)| score.accuracy() >= Some(HORIZON_ACCURACY));
    (!by_distance.is_empty()).then(|| seen.last().map_or(0, |(&distance, _)| distance))
}
