//! What the teacher sees of each student.

use super::Period;
use crate::{
    insight::{Evidence, Finding, Judged, Profile, Score, SolverSet, Unit},
    nim::{Setup, Verdict},
    room::{Choice, Code, DecisionKind, GameId, Millis, Rejection, Room, SeatId},
    view::{Badge, Tabletop},
};

#[derive(Debug)]
pub(crate) struct StudentLine {
    pub seat: SeatId,
    pub name: String,
    pub score: Score,
    pub finding: Finding,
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
            name: room[seat].name.clone(),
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
    pub first: bool,
    pub undone: bool,
    pub after_reveal: bool,
}

#[derive(Debug)]
pub(crate) struct StudentRuleSet {
    pub setup: Setup,
    pub unit: Unit,
    pub line: StudentLine,
    pub decisions: Vec<DecisionLine>,
}

#[derive(Debug)]
pub(crate) struct StudentReview {
    pub code: Code,
    pub title: String,
    pub opened_at: Millis,
    pub seat: SeatId,
    /// Their number on the class list.
    pub pupil: Option<i64>,
    pub name: String,
    pub team: Badge,
    pub rule_sets: Vec<StudentRuleSet>,
}

impl StudentReview {
    pub fn of(room: &Room, seat: SeatId, solvers: &SolverSet) -> Result<Self, Rejection> {
        let student =
            room.recorded_seats().find(|known| known.id == seat).ok_or(Rejection::NoSuchSeat)?;
        let line = |judged: &Judged<'_>| {
            let Judged { game, decision, .. } = judged;
            DecisionLine {
                period: Period::of(room, judged),
                game: game.id,
                number: decision.made.number,
                kind: decision.made.kind,
                table: Tabletop::at(game, decision),
                choice: decision.made.choice,
                verdict: judged.judgement.verdict,
                outvoted: judged.outvoted && judged.is_measured(),
                first: decision.made.first,
                undone: decision.undone,
                after_reveal: decision.after_reveal,
            }
        };
        let rule_set = |evidence: Evidence<'_>| {
            let profile = &evidence.profiles(room)[&seat];
            StudentRuleSet {
                setup: evidence.setup.clone(),
                unit: evidence.unit,
                line: StudentLine::of(room, seat, profile),
                decisions: profile.decisions.iter().map(line).collect(),
            }
        };
        Ok(Self {
            code: room.code,
            title: room.title.clone(),
            opened_at: room.opened_at,
            seat,
            pupil: room.pupil_in(student),
            name: student.name.clone(),
            team: Badge::team(room, student.team),
            rule_sets: Evidence::gather(room, solvers).into_iter().map(rule_set).collect(),
        })
    }
}
