//! What the teacher sees of each student.

use super::{RecordedName, StudentNow, period::Period};
use crate::{
    insight::{Evidence, Finding, Judged, Profile, Results, Score, SolverSet, Unit},
    nim::{Setup, Verdict},
    room::{
        BoardNames, Choice, Code, Decision, DecisionKind, GameId, Millis, Rejection, Room, SeatId,
        Stage,
    },
    view::{Badge, Tabletop},
};

#[derive(Debug)]
pub(crate) struct StudentLine {
    pub seat: SeatId,
    pub name: RecordedName,
    pub score: Score,
    pub finding: Finding,
    /// Since when they have had the strategy, or probably have.
    pub since: Option<Period>,
    pub horizon: Option<u32>,
    pub outvoted: usize,
    /// The verdicts that the measures use, in order.
    pub marks: Vec<Verdict>,
}

impl StudentLine {
    pub(super) fn of(room: &Room, seat: SeatId, profile: &Profile<'_>) -> Self {
        let measured = profile.decisions.iter().filter(|judged| judged.is_measured());
        Self {
            seat,
            name: RecordedName::of(room, seat),
            score: profile.score,
            finding: profile.finding,
            since: profile.since.map(|judged| Period::of(room, &judged)),
            horizon: profile.horizon,
            outvoted: profile.outvoted,
            marks: measured.map(|judged| judged.judgement.verdict).collect(),
        }
    }
}

#[derive(Debug)]
pub(crate) struct DecisionLine {
    pub period: Period,
    pub game: GameId,
    pub number: u32,
    pub kind: DecisionKind,
    pub table: Tabletop,
    pub choice: Choice,
    pub verdict: Verdict,
    pub outvoted: bool,
    pub left_out: Option<LeftOut>,
}

/// Why the measures do not use a decision.
#[derive(Debug, Clone, Copy)]
pub(crate) enum LeftOut {
    Undone,
    SecondThought,
    /// Another answer counts for the same turn.
    Duplicate,
    /// It answers a debrief's question, about a move that the class has seen played.
    SeenPlayed,
    AfterReveal,
}

impl DecisionLine {
    fn of(room: &Room, judged: &Judged<'_>) -> Self {
        let Judged { game, decision, .. } = judged;
        Self {
            period: Period::of(room, judged),
            game: game.id,
            number: decision.made.number,
            kind: decision.made.kind,
            table: Tabletop::at(game, decision),
            choice: decision.made.choice,
            verdict: judged.judgement.verdict,
            outvoted: judged.outvoted && judged.is_measured(),
            left_out: LeftOut::of(decision),
        }
    }
}

impl LeftOut {
    fn of(decision: &Decision) -> Option<Self> {
        if decision.undone {
            Some(Self::Undone)
        } else if !decision.made.first {
            Some(Self::SecondThought)
        } else if decision.duplicate {
            Some(Self::Duplicate)
        } else if !decision.is_evidence() {
            Some(Self::SeenPlayed)
        } else if decision.after_reveal {
            Some(Self::AfterReveal)
        } else {
            None
        }
    }
}

/// How one student did under one set of rules.
#[derive(Debug)]
pub(crate) struct StudentRuleSet {
    pub setup: Setup,
    pub unit: Unit,
    pub line: StudentLine,
    pub decisions: Vec<DecisionLine>,
    /// It is `None` for a seat that counts as no student.
    pub now: Option<StudentNow>,
}

impl StudentRuleSet {
    fn of(room: &Room, seat: SeatId, results: &Results<'_>) -> Option<Self> {
        let result = results.of_seat(seat)?;
        let decisions = result.unaided.decisions.iter();
        Some(Self {
            now: room.is_student(seat).then(|| StudentNow::of(room, seat, result)),
            setup: results.setup.clone(),
            unit: results.evidence.as_ref().map_or(Unit::Moves, |evidence| evidence.unit),
            line: StudentLine::of(room, seat, &result.unaided),
            decisions: decisions.map(|judged| DecisionLine::of(room, judged)).collect(),
        })
    }

    /// The horizon of a student who has the strategy, or probably has, if it is worth showing.
    pub fn horizon_with_strategy(&self) -> Option<u32> {
        match self.line.horizon {
            Some(horizon @ 1..) if self.line.since.is_some() => Some(horizon),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(crate) struct StudentReview {
    pub code: Code,
    pub title: String,
    pub board_names: BoardNames,
    pub opened_at: Millis,
    pub seat: SeatId,
    /// Their number on the class list.
    pub pupil: Option<i64>,
    pub name: RecordedName,
    pub team: Badge,
    pub rule_sets: Vec<StudentRuleSet>,
}

impl StudentReview {
    pub fn of(room: &Room, seat: SeatId, solvers: &SolverSet) -> Result<Self, Rejection> {
        let student =
            room.recorded_seats().find(|known| known.id == seat).ok_or(Rejection::NoSuchSeat)?;
        // A classmate's invention says nothing about this student.
        let concerns_them = |evidence: &Evidence<'_>| {
            let is_anothers = |judged: &Judged<'_>| {
                matches!(judged.game.stage, Stage::Invention { .. })
                    && judged.decision.made.seat != seat
            };
            evidence.decisions.is_empty() || !evidence.decisions.iter().all(is_anothers)
        };
        let played = Evidence::gather(room, solvers).into_iter().filter(concerns_them);
        let mut games: Vec<Results<'_>> = played
            .map(|evidence| Results::from_evidence(room, evidence.setup, Some(evidence)))
            .collect();
        let is_only_mapped = |results: &Results<'_>| {
            results.evidence.is_none()
                && results.of_seat(seat).is_some_and(|result| result.map.is_some())
        };
        if room.maps().next().is_some() {
            games.extend(Results::of_each_game(room, solvers).into_iter().filter(is_only_mapped));
        }
        Ok(Self {
            code: room.code,
            title: room.title.clone(),
            board_names: room.board_names(),
            opened_at: room.opened_at,
            seat,
            pupil: room.pupil_of_student(student),
            name: RecordedName::of(room, seat),
            team: Badge::team(room, student.team),
            rule_sets: games
                .iter()
                .filter_map(|results| StudentRuleSet::of(room, seat, results))
                .collect(),
        })
    }

    /// `None` if this student from the class list has no seat in the room.
    pub fn of_pupil(room: &Room, pupil: i64, solvers: &SolverSet) -> Option<Self> {
        let seat = room.students().find(|seat| room.pupil_of_student(seat) == Some(pupil))?;
        Self::of(room, seat.id, solvers).ok()
    }
}
