//! Every robot of a room, for its teacher.

use crate::{
    nim::Setup,
    robot::Verdict,
    room::{ProgramId, Room, SavedProgram, Scope, SeatId, sort_key},
    view::Badge,
};

/// The robots of one activity, or of one part of it.
#[derive(Debug)]
pub(crate) struct RobotList {
    pub scope: Scope,
    pub setup: Setup,
    /// They are in order of team where there are teams, and then of name.
    pub robots: Vec<ListedRobot>,
    /// The students who have written none.
    pub missing: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct ListedRobot {
    pub id: ProgramId,
    pub seat: SeatId,
    pub author: String,
    /// In a league of teams, it is the author's team, and whether this is the robot that it has entered.
    pub team: Option<(Badge, bool)>,
    pub text: String,
    pub verdict: Verdict,
    pub is_shortest: bool,
    /// Where it came in the latest heat, if it played.
    pub rank: Option<usize>,
}

impl RobotList {
    /// The latest comes first.
    pub(in crate::view) fn all(room: &Room) -> Vec<Self> {
        let lists = room.scopes().rev().filter_map(|scope| Self::of(room, scope));
        lists.filter(|list| !list.robots.is_empty()).collect()
    }

    fn of(room: &Room, scope: Scope) -> Option<Self> {
        let perfect = room.perfect_programs(scope);
        let programs = room.recorded_seats().filter_map(|seat| room.program_of(scope, seat.id));
        let mut robots: Vec<_> =
            programs.map(|program| ListedRobot::of(room, program, &perfect)).collect();
        robots.sort_by_cached_key(|robot| {
            (robot.team.as_ref().and_then(|(team, _)| team.player.team()), sort_key(&robot.author))
        });
        let missing =
            room.seats().filter(|seat| !seat.erased && room.program_of(scope, seat.id).is_none());
        let missing = missing.map(|seat| seat.name.clone()).collect();
        Some(Self { scope, setup: room.robot_setup(scope)?, robots, missing })
    }
}

impl ListedRobot {
    fn of(room: &Room, program: &SavedProgram, perfect: &[&SavedProgram]) -> Self {
        let seat = &room[program.author];
        let league = room[program.scope.activity].league();
        let entrant = league.map(|league| (league, league.entrant_of(room, seat.id)));
        let team = entrant.filter(|(league, _)| league.plan.by_team).map(|(league, team)| {
            (Badge::of(room, team), league.entered_by(room, program.scope, team) == Some(program))
        });
        let rank = league.and_then(|league| {
            let (heat, place) = (league.heats.last()?, league.place_in_heat(seat.id)?);
            let has_played =
                heat.entries[place].program.is_some_and(|played| room[played].author == seat.id);
            has_played.then(|| heat.games.rank(place))
        });
        Self {
            id: program.id,
            seat: seat.id,
            author: seat.name.clone(),
            rank,
            team,
            text: program.text.clone(),
            verdict: program.verdict.clone(),
            is_shortest: is_shortest(program, perfect),
        }
    }
}

/// `perfect` has the robots that never lose, with the shortest first.
pub(super) fn is_shortest(program: &SavedProgram, perfect: &[&SavedProgram]) -> bool {
    let size = program.verdict.perfect_size();
    let is_present = perfect.iter().any(|other| other.author == program.author);
    is_present && size.is_some() && size <= perfect[0].verdict.perfect_size()
}
