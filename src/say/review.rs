//! What the review has found about a student, and when.

use std::ops::RangeInclusive;

use super::{board::board_name, lesson::round_heading};
use crate::{
    insight::{Finding, Unit},
    text::{Argument, Language, Phrase, Text, Value},
    view::{Period, PeriodKind, RecordedName, Round, StudentLine},
};

impl Argument for RecordedName {
    fn value(&self, t: &Language) -> Value {
        Value::Words(if self.removed {
            t.review_removed_seat(&self.name)
        } else {
            t.show(&self.name)
        })
    }
}

/// "3–4", or "3" if that is all there is in it.
pub(crate) fn range(t: &Language, range: &RangeInclusive<u32>) -> Text {
    if range.start() == range.end() {
        t.show(range.start())
    } else {
        t.review_range(range.start(), range.end())
    }
}

/// As a heading.
pub(crate) fn period(t: &Language, period: &Period) -> Text {
    let label = match &period.kind {
        PeriodKind::Round(round) => round_heading(t, round),
        PeriodKind::Board { setup, .. } => board_name(t, setup),
        PeriodKind::Debrief => t.period_debrief(),
    };
    match period.activity {
        Some(activity) => t.period_in_activity(label, activity),
        None => label,
    }
}

/// "Has the strategy, since the semi-finals. Right but outvoted once."
pub(crate) fn findings(t: &Language, student: &StudentLine, unit: &Unit) -> Text {
    let mut sentences = vec![finding(t, student)];
    if student.since.is_none()
        && let Some(horizon) = student.horizon
    {
        sentences.push(match (horizon, unit) {
            (0, _) => t.finding_mistakes_near_end(),
            (moves, Unit::Moves) => t.finding_sees_ahead(moves),
            (left, Unit::Coins) => t.finding_sure_up_to(left),
        });
    }
    if student.outvoted > 0 {
        sentences.push(t.finding_outvoted(student.outvoted));
    }
    t.paragraph(sentences)
}

fn finding(t: &Language, student: &StudentLine) -> Text {
    match (student.finding, &student.since) {
        (Finding::HasStrategy, Some(since)) => match since.activity {
            Some(activity) => t.finding_has_it_since_activity(in_sentence(t, since), activity),
            None => t.finding_has_it_since(in_sentence(t, since)),
        },
        (Finding::Probably, Some(since)) => match since.activity {
            Some(activity) => t.finding_probably_since_activity(in_sentence(t, since), activity),
            None => t.finding_probably_since(in_sentence(t, since)),
        },
        (Finding::HasStrategy, None) => t.finding_has_it(),
        (Finding::Probably, None) => t.finding_probably(),
        (Finding::NotYet, _) => t.finding_not_yet(),
        (Finding::TooLittleEvidence, _) => t.finding_too_little_evidence(),
    }
}

/// Its kind chooses the sentence. Only a numbered round and a named period need words of their own.
fn in_sentence(t: &Language, period: &Period) -> Phrase {
    let wordless = |kind| Phrase { words: Text::default(), kind };
    match &period.kind {
        PeriodKind::Board { setup, .. } => Phrase { words: board_name(t, setup), kind: "named" },
        PeriodKind::Debrief => wordless("debrief"),
        PeriodKind::Round(round) => match round {
            Round::Numbered(number) => Phrase { words: t.show(number), kind: "round" },
            Round::QuarterFinal => wordless("quarter-finals"),
            Round::SemiFinal => wordless("semi-finals"),
            Round::TeamFinal => wordless("team-final"),
            Round::Final | Round::FinalAgainstTeacher => wordless("final"),
            Round::Challenge => wordless("challenge"),
            Round::Practice | Round::Invention | Round::Part(_) | Round::Experiment => {
                Phrase { words: round_heading(t, round), kind: "named" }
            }
        },
    }
}
