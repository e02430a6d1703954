//! What the review has found about a student, and when.

use std::ops::RangeInclusive;

use super::{board::board_name, lesson::round_heading};
use crate::{
    insight::{Finding, Habit, Now, Unit},
    text::{Argument, Language, Phrase, Text, Value},
    view::{Period, PeriodKind, RecordedName, Round, StudentLine, StudentNow},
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

/// Names a period, for a heading.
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

/// "Has the strategy, since the semi-finals. Suggested a right move once, but…"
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

/// What the student has shown in maps, and since the reveal. It is `None` if there is nothing of either.
pub(crate) fn since_reveal(t: &Language, student: Option<&StudentNow>) -> Option<Text> {
    let StudentNow { now, check, later_play, map, .. } = student?;
    if check.is_none() && later_play.asked == 0 && map.is_none() {
        return None;
    }
    let mut sentences = Vec::new();
    match now {
        Now::HasIt(_) => sentences.push(t.summary_has_it_now()),
        Now::NotYet(found) => {
            sentences.push(t.summary_not_yet_now());
            sentences.extend(found.map(|found| habit(t, &found)));
        }
        Now::Unknown => sentences.push(t.summary_unknown_now()),
    }
    if let Some(map) = map {
        sentences.push(super::map::summary(t, &map.milestone, &map.stopped_at, &map.corrections));
        sentences.extend(map.is_by_team.then(|| t.map_was_the_teams()));
    }
    sentences.extend(check.map(|check| t.summary_check_score(check.right, check.answered)));
    if later_play.asked > 0 {
        sentences.push(t.summary_later_play(later_play.right, later_play.asked));
    }
    Some(t.paragraph(sentences))
}

/// What students do instead of the strategy.
pub(crate) fn habit(t: &Language, habit: &Habit) -> Text {
    match habit {
        Habit::Completes(sum) => t.habit_completes(sum),
        Habit::Copies => t.habit_copies(),
        Habit::SameAmount(amount) => t.habit_same_amount(amount),
        Habit::AvoidsLast => t.habit_avoids_last(),
        Habit::ChasesLast => t.habit_chases_last(),
        Habit::NearEndOnly => t.habit_near_end_only(),
    }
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
            Round::Friendly
            | Round::Practice
            | Round::Invention
            | Round::Part(_)
            | Round::Experiment => Phrase { words: round_heading(t, round), kind: "named" },
        },
    }
}
