//! Percentages, and how many choices were right.

use crate::{
    insight::{Score, tenths_of_percent, whole_percent},
    text::{Language, Text},
};

impl Language {
    /// A share from 0 to 1, as "63%".
    pub fn percent(&self, share: &f64) -> Text {
        self.percentage(Text::symbols(whole_percent(*share)))
    }

    /// A share from 0 to 1, as "62.5%".
    pub fn fine_percent(&self, share: &f64) -> Text {
        let tenths = tenths_of_percent(*share);
        self.percentage(self.decimal_number(Text::symbols(tenths / 10), Text::symbols(tenths % 10)))
    }
}

/// "75% (3 of 4)"
pub(crate) fn score(t: &Language, score: &Score) -> Text {
    match score.accuracy() {
        Some(accuracy) => t.score_share(t.percent(&accuracy), score.right, score.asked),
        None => t.score_no_evidence(),
    }
}
