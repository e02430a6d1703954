//! How each student did at one game. Every page, export and class record reads it from here.

use std::collections::BTreeMap;

use super::{
    habits::{Habit, Observed},
    mapped::Mapped,
    tracer::Tracer,
};
use crate::{
    insight::{Evidence, Finding, Judged, Profile, Score, SolverSet, Unit},
    nim::{RuleSet, Setup},
    room::{Check, CheckOutcome, CheckScore, Room, SeatId},
};

/// For a student who has just been told the strategy. A move that wins at once shows nothing.
const EVEN_ODDS: Tracer = Tracer { prior: 0.5, learning_between_games: 0.1, nearest: 2 };
const HAS_IT: f64 = 0.85;
const LACKS_IT: f64 = 0.25;
const FEWEST_ANSWERS: usize = 4;

/// A whole class's results under one set of rules.
#[derive(Debug)]
pub(crate) struct Results<'a> {
    /// The first board with these rules.
    pub setup: Setup,
    /// It is `None` until a game has been played.
    pub evidence: Option<Evidence<'a>>,
    /// Every seat in the record has one, even a removed seat that counts as no student.
    seats: BTreeMap<SeatId, StudentResult<'a>>,
}

#[derive(Debug)]
pub(crate) struct StudentResult<'a> {
    /// What their games showed before the reveal. Nothing that comes later changes it.
    pub unaided: Profile<'a>,
    /// Their latest check on these rules that came to a result, or else their latest.
    pub check: Option<CheckScore>,
    /// Their score in games after the reveal.
    pub later_play: Score,
    pub map: Option<Mapped>,
    pub now: Now,
    is_student: bool,
}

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
    /// They showed it in games after the reveal.
    Play,
    /// They showed it in a map, but with corrections or after the reveal.
    Map,
}

/// Each student is in just one. It is stored with a class's results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Group {
    /// They have the strategy, and had it before the reveal.
    FoundIt,
    /// They have shown it since the reveal, or in a map that challenges had corrected.
    HasIt,
    NotYet,
    TooFewAnswers,
}

serde_plain::derive_display_from_serialize!(Group);

impl Group {
    pub fn has_it(self) -> bool {
        matches!(self, Self::FoundIt | Self::HasIt)
    }
}

/// How many of a class had the strategy before the reveal, and how many have it now.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct BeforeAndNow {
    pub students: usize,
    pub found_it: usize,
    pub have_it: usize,
}

impl<'a> Results<'a> {
    pub fn on(room: &'a Room, setup: &Setup, solvers: &SolverSet) -> Self {
        let evidence = Evidence::under(&setup.board.rule_set(), room.games().iter(), solvers);
        Self::from_evidence(room, setup, evidence)
    }

    /// `evidence` is from all of the room's games with this board's rules.
    pub fn from_evidence(room: &'a Room, setup: &Setup, evidence: Option<Evidence<'a>>) -> Self {
        let rules = setup.board.rule_set();
        let unit = evidence.as_ref().map_or(Unit::Moves, |evidence| evidence.unit);
        let profiles = match &evidence {
            Some(evidence) => evidence.profiles(room),
            None => {
                room.recorded_seats().map(|seat| (seat.id, Profile::of(Vec::new(), unit))).collect()
            }
        };
        let result = |(seat, unaided)| (seat, StudentResult::of(room, seat, &rules, unaided, unit));
        Self { setup: setup.clone(), evidence, seats: profiles.into_iter().map(result).collect() }
    }

    /// For each set of rules that the teacher has set, in that order. A student's invention has none.
    pub fn of_each_game(room: &'a Room, solvers: &SolverSet) -> Vec<Self> {
        let mut games: Vec<Setup> = Vec::new();
        for setup in room.scopes().flat_map(|scope| room.setups_in(scope)) {
            if games.iter().all(|known| known.board.rule_set() != setup.board.rule_set()) {
                games.push(setup);
            }
        }
        games.iter().map(|setup| Self::on(room, setup, solvers)).collect()
    }

    /// Whether the game has been played, mapped or checked.
    pub fn has_begun(&self) -> bool {
        self.evidence.is_some()
            || self.students().any(|(_, result)| result.check.is_some() || result.map.is_some())
    }

    pub fn of_seat(&self, seat: SeatId) -> Option<&StudentResult<'a>> {
        self.seats.get(&seat)
    }

    pub fn seats(&self) -> impl Iterator<Item = (SeatId, &StudentResult<'a>)> {
        self.seats.iter().map(|(&seat, result)| (seat, result))
    }

    /// The seats that count as the class.
    pub fn students(&self) -> impl Iterator<Item = (SeatId, &StudentResult<'a>)> {
        self.seats().filter(|(_, result)| result.is_student)
    }

    pub fn before_and_now(&self) -> BeforeAndNow {
        let mut class = BeforeAndNow::default();
        for (_, result) in self.students() {
            class.students += 1;
            class.found_it += usize::from(result.found_it());
            class.have_it += usize::from(result.group().has_it());
        }
        class
    }
}

impl<'a> StudentResult<'a> {
    fn of(room: &Room, seat: SeatId, rules: &RuleSet, unaided: Profile<'a>, unit: Unit) -> Self {
        let checks = room.all_checks().filter(|check| check.plan.setup.board.rule_set() == *rules);
        let check = Check::that_counts(checks, seat);
        let score = check.map(|check| check.score(seat));
        let outcome = score.and_then(|score| score.outcome);

        let (later, earlier): (Vec<Judged<'a>>, Vec<Judged<'a>>) =
            unaided.decisions.iter().partition(|judged| judged.decision.after_reveal);
        // A failed check is overturned only by what the student did after it.
        let last_answer = check.and_then(|check| check.answers(seat).last());
        let checked_at = last_answer.filter(|_| outcome.is_some()).map(|(_, answer)| answer.at);
        let since_check = later.iter().filter(|judged| Some(judged.decision.at) > checked_at);

        let not_yet = || Now::NotYet(habit(check, seat, &unaided, &later, unit));
        let map = Mapped::of(room, seat, rules);
        let mapped_at = map.as_ref().and_then(|map| map.shown_at);
        let is_shown_by_map = mapped_at > checked_at;
        let is_map_latest =
            is_shown_by_map && mapped_at > later.last().map(|judged| judged.decision.at);
        let has_found_it =
            unaided.since.is_some() || map.as_ref().is_some_and(|map| map.is_unaided);
        let now = match (outcome, shows_strategy(since_check.copied()), unaided.finding) {
            (Some(CheckOutcome::HasStrategy), ..) => Now::HasIt(ShownBy::Check),
            (_, Some(true), _) => Now::HasIt(ShownBy::Play),
            (_, Some(false), _) if !is_map_latest => not_yet(),
            _ if is_shown_by_map => {
                Now::HasIt(if has_found_it { ShownBy::Unaided } else { ShownBy::Map })
            }
            (Some(CheckOutcome::NotYet), ..) => not_yet(),
            (.., Finding::HasStrategy | Finding::Probably) => Now::HasIt(ShownBy::Unaided),
            (.., Finding::NotYet) => not_yet(),
            // Answers near the end cannot show that a student has it, but can show that they lack it.
            _ if shows_strategy(earlier) == Some(false) => not_yet(),
            _ if map.as_ref().is_some_and(|map| !map.is_by_team) => not_yet(),
            (.., Finding::TooLittleEvidence) => Now::Unknown,
        };
        let telling = later.iter().filter(|judged| judged.is_telling());
        let later_play = telling.map(|judged| judged.judgement).collect();
        Self { unaided, check: score, later_play, map, now, is_student: room.is_student(seat) }
    }

    /// Whether they had the strategy before the reveal, or probably had it.
    pub fn found_it(&self) -> bool {
        self.unaided.since.is_some() || self.map.as_ref().is_some_and(|map| map.is_unaided)
    }

    /// The most coins with which they answered rightly below their smallest mistake, and that mistake's.
    pub fn reach(&self) -> (u32, Option<u32>) {
        let coins_of = |is_right: bool| {
            let telling = self.unaided.decisions.iter().filter(|judged| judged.is_telling());
            telling
                .filter(move |judged| judged.is_right() == is_right)
                .map(|judged| judged.decision.position.coins())
        };
        let missed = coins_of(false).min();
        (
            coins_of(true)
                .filter(|&coins| missed.is_none_or(|missed| coins < missed))
                .max()
                .unwrap_or(0),
            missed,
        )
    }

    pub fn group(&self) -> Group {
        match self.now {
            Now::HasIt(_) if self.found_it() => Group::FoundIt,
            Now::HasIt(_) => Group::HasIt,
            Now::NotYet(_) => Group::NotYet,
            Now::Unknown => Group::TooFewAnswers,
        }
    }
}

/// It is `None` if these answers leave it open.
fn shows_strategy<'a>(answers: impl IntoIterator<Item = Judged<'a>>) -> Option<bool> {
    let estimates = EVEN_ODDS.trace(answers, |judged| Some(judged.is_right()));
    match estimates.last()?.knowledge {
        _ if estimates.len() < FEWEST_ANSWERS => None,
        HAS_IT.. => Some(true),
        ..LACKS_IT => Some(false),
        _ => None,
    }
}

/// The reveal may have changed their habit, so the latest answers are tried first.
fn habit(
    check: Option<&Check>,
    seat: SeatId,
    unaided: &Profile<'_>,
    later: &[Judged<'_>],
    unit: Unit,
) -> Option<Habit> {
    let in_check: Vec<Observed<'_>> =
        check.iter().flat_map(|check| check.answers(seat)).map(Observed::in_check).collect();
    let in_later_play = Observed::in_games(later.iter(), unit);
    let has_answered_since = !in_check.is_empty() || !in_later_play.is_empty();
    // A check has no question near the end, so only the games can show that habit.
    let from_before = || {
        let measured = unaided.decisions.iter().filter(|judged| judged.is_measured());
        let found = Habit::behind(&Observed::in_games(measured, unit));
        let may_still_hold = |&habit: &Habit| !has_answered_since || habit == Habit::NearEndOnly;
        found.filter(may_still_hold).filter(|_| unaided.since.is_none())
    };
    Habit::behind(&in_check).or_else(|| Habit::behind(&in_later_play)).or_else(from_before)
}
