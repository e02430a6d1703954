//! Right answers out of those asked, beside what guessing would get.

use crate::nim::{Judgement, Verdict};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Score {
    pub right: usize,
    pub asked: usize,
    expected_by_guessing: f64,
}

impl Score {
    /// `None` is no evidence, which is not the same as none right.
    pub fn accuracy(&self) -> Option<f64> {
        (self.asked > 0).then(|| self.right as f64 / self.asked as f64)
    }

    pub fn guess_rate(&self) -> Option<f64> {
        (self.asked > 0).then(|| self.expected_by_guessing / self.asked as f64)
    }

    /// Counts a decision only if it could have been right and could have been wrong.
    pub fn add(&mut self, judgement: Judgement) {
        if judgement.is_informative() {
            self.asked += 1;
            self.right += usize::from(judgement.verdict == Verdict::Best);
            self.expected_by_guessing += judgement.guess_rate();
        }
    }
}

impl FromIterator<Judgement> for Score {
    fn from_iter<I: IntoIterator<Item = Judgement>>(judgements: I) -> Self {
        let mut score = Self::default();
        for judgement in judgements {
            score.add(judgement);
        }
        score
    }
}
