//! The robots that a room's students have written: in a league, for a homework, or in the pairs lesson.

use std::collections::BTreeMap;

use super::events::RobotEvent;
use crate::{
    nim::Setup,
    robot::{self, MAX_CHARACTERS, Verdict},
    room::{
        ActivityKind, Capped, Change, Millis, Overlay, ProgramId, Rejection, Room, Scope, SeatId,
        TextSlot, teaching::reveal,
    },
};

/// It allows a save every five seconds for a whole lesson, and keeps the log small.
const MAX_SAVES: usize = 500;
/// The wall has room for this many programs.
const MOST_SHOWN: usize = 2;

/// One version of a robot. Its text is wiped when the next is saved, unless it is kept.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SavedProgram {
    pub id: ProgramId,
    pub scope: Scope,
    pub author: SeatId,
    pub text: String,
    pub verdict: Verdict,
    /// It has played in a heat, or has been on the wall.
    is_kept: bool,
}

/// A student has one robot in each scope.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RecordedRobot {
    pub latest: ProgramId,
    pub began_at: Millis,
    /// When a version of it first never lost.
    pub passed_at: Option<Millis>,
    saves: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::room) struct Robots {
    programs: Vec<SavedProgram>,
    by_author: BTreeMap<(Scope, SeatId), RecordedRobot>,
}

/// Changing, which only applying a saved change may do.
impl Robots {
    /// Says whether it is the robot's first version.
    pub(super) fn add(
        &mut self,
        scope: Scope,
        author: SeatId,
        verdict: &Verdict,
        at: Millis,
    ) -> bool {
        let id = ProgramId::at(self.programs.len());
        let (text, verdict) = (String::new(), verdict.clone());
        let new = RecordedRobot { latest: id, began_at: at, passed_at: None, saves: 0 };
        let robot = self.by_author.entry((scope, author)).or_insert(new);
        robot.latest = id;
        robot.saves += 1;
        robot.passed_at = robot.passed_at.or(verdict.perfect_size().map(|_| at));
        self.programs.push(SavedProgram { id, scope, author, text, verdict, is_kept: false });
        robot.saves == 1
    }

    pub fn set_text(&mut self, program: ProgramId, text: String) {
        self.programs[program.index()].text = text;
    }

    pub(super) fn keep(&mut self, program: ProgramId) {
        self.programs[program.index()].is_kept = true;
    }

    /// Gives one seat's robots to another. Where both have one, the later stands.
    pub fn credit(&mut self, from: SeatId, to: SeatId) {
        for program in self.programs.iter_mut().filter(|program| program.author == from) {
            program.author = to;
        }
        let given: Vec<_> =
            self.by_author.extract_if(.., |&(_, author), _| author == from).collect();
        for ((scope, _), other) in given {
            let own = self.by_author.entry((scope, to)).or_insert(other.clone());
            own.latest = own.latest.max(other.latest);
            own.passed_at = own.passed_at.into_iter().chain(other.passed_at).min();
        }
    }
}

impl Room {
    /// Every version of every robot, oldest first.
    pub fn programs(&self) -> &[SavedProgram] {
        &self.robots.programs
    }

    pub fn robots(&self) -> impl Iterator<Item = (&RecordedRobot, &SavedProgram)> {
        self.robots.by_author.values().map(|robot| (robot, &self[robot.latest]))
    }

    pub fn robot_of(&self, scope: Scope, seat: SeatId) -> Option<&RecordedRobot> {
        self.robots.by_author.get(&(scope, seat))
    }

    /// The student's robot as it is now. It is `None` if there is none, or if it has been erased.
    pub fn program_of(&self, scope: Scope, seat: SeatId) -> Option<&SavedProgram> {
        self.robot_of(scope, seat)
            .map(|robot| &self[robot.latest])
            .filter(|program| !program.text.is_empty())
    }

    /// The board that this scope's robots play on, if it has robots.
    pub fn robot_setup(&self, scope: Scope) -> Option<Setup> {
        let is_fit = |setup: &&Setup| robot::check_board(&setup.board).is_ok();
        let setup = match &self[self.check_scope(scope).ok()?.activity].kind {
            ActivityKind::League(league) => &league.plan.setup,
            ActivityKind::Homework(homework) => homework.plan.robot_setup()?,
            ActivityKind::Pairs(pairs) => {
                let boards = pairs.plan.parts[scope.part].iter().rev().filter(is_fit);
                boards.max_by_key(|setup| setup.board.start().coins())?
            }
            _ => return None,
        };
        Some(setup.showing_what_is_left())
    }

    /// As [`Self::robot_setup`], once the student has come to that scope.
    pub fn open_robot_setup(&self, scope: Scope, seat: SeatId) -> Result<Setup, Rejection> {
        let setup = self.robot_setup(scope).ok_or(Rejection::NotInThisActivity)?;
        let has_played = || self.solo_games(seat).any(|game| game.scope() == scope);
        if !self[scope.activity].begun {
            Err(Rejection::NotBegun)
        } else if scope.part > 0 && !self.is_revealed(scope) && !has_played() {
            Err(Rejection::EarlierBoardFirst)
        } else {
            Ok(setup)
        }
    }

    /// Those of the scope's robots that never lose, with the shortest first.
    pub fn perfect_programs(&self, scope: Scope) -> Vec<&SavedProgram> {
        let current = self.seats().filter_map(|seat| self.program_of(scope, seat.id));
        let mut perfect: Vec<_> =
            current.filter(|program| program.verdict.perfect_size().is_some()).collect();
        perfect.sort_by_key(|program| (program.verdict.perfect_size(), program.id));
        perfect
    }

    /// The scope whose secret these programs would let out on the wall. One that can lose is
    /// the teacher's to show, as a written answer is.
    pub fn secret_shown_by(&self, shown: &[ProgramId]) -> Option<Scope> {
        let mut programs = shown.iter().filter_map(|program| self.programs().get(program.index()));
        let telling =
            programs.find(|program| shown.len() > 1 || program.verdict.perfect_size().is_some());
        telling.map(|program| program.scope)
    }
}

impl std::ops::Index<ProgramId> for Room {
    type Output = SavedProgram;

    fn index(&self, program: ProgramId) -> &SavedProgram {
        &self.robots.programs[program.index()]
    }
}

/// A program that cannot run is saved too, and so is one that comes after a league has ended, so
/// that no work is lost. `verdict` is that of its trial, which is too slow to be run here.
pub(in crate::room) fn save(
    room: &Room,
    seat: SeatId,
    scope: Scope,
    typed: &str,
    verdict: Verdict,
) -> Result<Change, Rejection> {
    room.open_robot_setup(scope, seat)?;
    if room[scope.activity].homework().is_some() && room[scope.activity].ended_early() {
        return Err(Rejection::ActivityEnded);
    }
    let text = robot::tidy(typed);
    if text.is_empty() || text.chars().count() > MAX_CHARACTERS {
        return Err(Rejection::ProgramLength);
    }
    let mut change = Change::from(RobotEvent::RobotSaved { scope, seat, verdict });
    if let Some(robot) = room.robot_of(scope, seat) {
        let earlier = &room[robot.latest];
        if earlier.text == text {
            return Ok(Change::default());
        }
        if robot.saves >= MAX_SAVES {
            return Err(Rejection::TooMany { of: Capped::Drafts, most: MAX_SAVES });
        }
        if !earlier.is_kept {
            change.set_text(TextSlot::Program(earlier.id), String::new());
        }
    }
    change.set_text(TextSlot::Program(ProgramId::at(room.programs().len())), text);
    Ok(change)
}

/// Each version has an id of its own, so no words go on the wall that the teacher has not read.
pub(in crate::room) fn show(room: &Room, programs: Vec<ProgramId>) -> Result<Change, Rejection> {
    if !(1..=MOST_SHOWN).contains(&programs.len()) {
        return Err(Rejection::RobotCount { most: MOST_SHOWN });
    }
    let is_there = |id: &ProgramId| {
        room.programs().get(id.index()).is_some_and(|saved| !saved.text.is_empty())
    };
    if !programs.iter().all(is_there) {
        return Err(Rejection::RobotChanged);
    }
    if !room.can_overlay() {
        return Err(Rejection::GamesRunning);
    }
    let mut change = match room.secret_shown_by(&programs) {
        Some(scope) => reveal::show_verdicts(room, scope)?,
        None => Change::default(),
    };
    if room.overlay() != Some(&Overlay::Robots(programs.clone())) {
        change.push(RobotEvent::RobotsShown { programs });
    }
    Ok(change)
}

pub(in crate::room) fn show_shortest(room: &Room) -> Result<Change, Rejection> {
    let scope = Some(room.latest_scope())
        .filter(|&scope| room.is_revealed(scope))
        .ok_or(Rejection::NotNow)?;
    let shortest = room.perfect_programs(scope).into_iter().take(MOST_SHOWN);
    show(room, shortest.map(|program| program.id).collect())
}

pub(in crate::room) fn take_down(room: &Room) -> Change {
    Change::unless(!matches!(room.overlay(), Some(Overlay::Robots(_))), RobotEvent::RobotsTakenDown)
}
