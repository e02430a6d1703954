//! How many choices were right.

use crate::{
    insight::Score,
    text::{Language, Text},
};

/// "75% (3 of 4)"
pub(crate) fn score(t: &Language, score: &Score) -> Text {
    match score.accuracy() {
        Some(accuracy) => t.score_share(t.percent(&accuracy), score.right, score.asked),
        None => t.score_no_evidence(),
    }
}
