//! Where a student stands now: what they found unaided, and what they have shown since the reveal.

use std::collections::BTreeMap;

use super::{
    Evidence, Finding, Judged, Profile, Score, Unit,
    habits::{Habit, Observed},
    student::after_answer,
};
use crate::{
    nim::RuleSet,
    room::{Check, CheckOutcome, CheckScore, DecisionKind, Millis, Room, SeatId},
};

// Play after the reveal is traced as play before it is, from a student who has just been told.
const PRIOR: f64 = 0.5;
const LEARNING_BETWEEN_GAMES: f64 = 0.1;
const HAS_IT: f64 = 0.85;
const LACKS_IT: f64 = 0.25;
const FEWEST_ANSWERS: usize = 4;
/// A move that wins at once shows nothing.
const NEAREST_COUNTED: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Now {
    HasIt(ShownBy),
    NotYet(Option<Habit>),
    /// There are too few answers to say.
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ShownBy {
    /// They found it before the reveal, and nothing since says otherwise.
    Unaided,
    Check,
    /// In games after the reveal.
    Play,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct StudentResult<'a> {
    /// The answer from which they had the strategy before the reveal, or probably had it.
    pub found_since: Option<Judged<'a>>,
    pub finding: Finding,
    /// In games before the reveal.
    pub unaided: Score,
    pub now: Now,
    /// Their latest check on these rules that came to a result, or else their latest.
    pub check: Option<CheckScore>,
    /// In games after the reveal.
    pub later_play: Score,
}

impl<'a> StudentResult<'a> {
    /// Of every student who is still in the room. `evidence` is from the games with these rules.
    pub fn of_class(
        room: &Room,
        rules: &RuleSet,
        evidence: Option<&Evidence<'a>>,
    ) -> BTreeMap<SeatId, Self> {
        let profiles = evidence.map(|evidence| evidence.profiles(room)).unwrap_or_default();
        let unit = evidence.map_or(Unit::Moves, |evidence| evidence.unit);
        let no_games = Profile::of(Vec::new(), unit);
        let standing =
            |seat| Self::of(room, seat, rules, profiles.get(&seat).unwrap_or(&no_games), unit);
        room.seats().map(|seat| (seat.id, standing(seat.id))).collect()
    }

    fn of(room: &Room, seat: SeatId, rules: &RuleSet, profile: &Profile<'a>, unit: Unit) -> Self {
        let checks =
            || room.all_checks().filter(|check| check.plan.setup.board.rule_set() == *rules);
        let sat = || checks().filter(|check| check.answers(seat).next().is_some());
        let check = sat().rfind(|check| check.score(seat).outcome.is_some()).or(sat().next_back());
        let score = check.map(|check| check.score(seat));

        let is_later_play = |judged: &&Judged<'_>| {
            let decision = judged.decision;
            judged.is_telling()
                && decision.after_reveal
                && decision.made.kind != DecisionKind::Debrief
        };
        let later: Vec<&Judged<'_>> = profile.decisions.iter().filter(is_later_play).collect();
        let outcome = score.and_then(|score| score.outcome);
        // A failed check is overturned only by what the student did after it.
        let checked_at = check.filter(|_| outcome.is_some()).map(|check| finished_at(check, seat));
        let since_check = later.iter().filter(|judged| Some(judged.decision.at) > checked_at);
        let shown_in_play = trace(since_check.copied());

        let was_class_checked = checks().any(|check| check.seats().next().is_some());
        let not_yet = || Now::NotYet(habit(check, seat, profile, &later, unit));
        let now = match (outcome, shown_in_play, profile.finding) {
            (Some(CheckOutcome::HasStrategy), ..) => Now::HasIt(ShownBy::Check),
            (_, Some(true), _) => Now::HasIt(ShownBy::Play),
            (Some(CheckOutcome::NotYet), ..) | (_, Some(false), _) => not_yet(),
            (.., Finding::HasStrategy | Finding::Probably) => Now::HasIt(ShownBy::Unaided),
            (.., Finding::NotYet) if !was_class_checked => not_yet(),
            (.., Finding::NotYet | Finding::TooLittleEvidence) => Now::Unknown,
        };
        Self {
            found_since: profile.since,
            finding: profile.finding,
            unaided: profile.score,
            now,
            check: score,
            later_play: later.iter().map(|judged| judged.judgement).collect(),
        }
    }

    pub fn has_it(&self) -> bool {
        matches!(self.now, Now::HasIt(_))
    }
}

fn finished_at(check: &Check, seat: SeatId) -> Millis {
    check.answers(seat).last().map_or(0, |(_, answer)| answer.at)
}

/// Whether these answers show the strategy, or `None` if they leave it open.
fn trace<'a>(answers: impl Iterator<Item = &'a Judged<'a>>) -> Option<bool> {
    let mut knowledge = PRIOR;
    let mut count = 0;
    let mut game = None;
    for judged in answers.filter(|judged| judged.distance >= NEAREST_COUNTED) {
        if game.replace(judged.game.id).is_some_and(|earlier| earlier != judged.game.id) {
            knowledge += LEARNING_BETWEEN_GAMES * (1.0 - knowledge);
        }
        knowledge = after_answer(knowledge, judged.is_right(), judged.judgement.guess_rate());
        count += 1;
    }
    match knowledge {
        _ if count < FEWEST_ANSWERS => None,
        HAS_IT.. => Some(true),
        ..LACKS_IT => Some(false),
        _ => None,
    }
}

/// The reveal may have changed their habit, so the latest answers are tried first.
fn habit(
    check: Option<&Check>,
    seat: SeatId,
    profile: &Profile<'_>,
    later: &[&Judged<'_>],
    unit: Unit,
) -> Option<Habit> {
    let in_games = |answers: &mut dyn Iterator<Item = &Judged<'_>>| {
        let observed = answers.filter_map(|judged| Observed::in_game(judged, unit == Unit::Moves));
        Habit::behind(&observed.collect::<Vec<_>>())
    };
    let in_check: Vec<Observed<'_>> =
        check.iter().flat_map(|check| check.answers(seat)).map(Observed::in_check).collect();
    let has_answered_since = !in_check.is_empty() || !later.is_empty();
    // A check has no question near the end, so only the games can show that habit.
    let from_before = || {
        let found = in_games(&mut profile.decisions.iter().filter(|judged| judged.is_measured()));
        found.filter(|&habit| !has_answered_since || habit == Habit::NearEndOnly)
    };
    Habit::behind(&in_check).or_else(|| in_games(&mut later.iter().copied())).or_else(from_before)
}
