//! Bayesian knowledge tracing: the chance that a student has the strategy, after each of their answers.
//!
//! None of its numbers is fitted to real students. docs/research/measures.md says how they were chosen.

use std::collections::HashSet;

use crate::insight::Judged;

/// The chance of a wrong answer from a student who has the strategy.
const SLIP: f64 = 0.05;
/// Students do not guess evenly. Among many moves they favour the plain ones, which are often right.
const LEAST_LUCK: f64 = 0.25;

#[derive(Debug, Clone, Copy)]
pub(super) struct Tracer {
    /// The chance that a student has the strategy before their first answer.
    pub prior: f64,
    pub learning_between_games: f64,
    /// Answers that are nearer the end than this are passed over.
    pub nearest: u32,
}

pub(super) struct Estimate<'a> {
    pub after: Judged<'a>,
    /// The chance that the student has the strategy.
    pub knowledge: f64,
}

impl Tracer {
    /// `is_right` gives `None` for an answer that is to show nothing.
    pub fn trace<'a>(
        self,
        decisions: impl IntoIterator<Item = Judged<'a>>,
        is_right: impl Fn(&Judged<'a>) -> Option<bool>,
    ) -> Vec<Estimate<'a>> {
        let mut knowledge = self.prior;
        let mut games_seen = HashSet::new();
        let mut estimates = Vec::new();
        for judged in decisions {
            if games_seen.insert(judged.game.id) && games_seen.len() > 1 {
                knowledge += self.learning_between_games * (1.0 - knowledge);
            }
            if judged.is_telling()
                && judged.distance >= self.nearest
                && let Some(is_right) = is_right(&judged)
            {
                let luck = judged.judgement.guess_rate().max(LEAST_LUCK);
                knowledge = after_answer(knowledge, is_right, luck);
                estimates.push(Estimate { after: judged, knowledge });
            }
        }
        estimates
    }
}

/// Bayes' rule. `luck` is the chance of a right answer from a student who lacks the strategy.
fn after_answer(knowledge: f64, is_right: bool, luck: f64) -> f64 {
    let knowing = knowledge * if is_right { 1.0 - SLIP } else { SLIP };
    let guessing = (1.0 - knowledge) * if is_right { luck } else { 1.0 - luck };
    knowing / (knowing + guessing)
}
