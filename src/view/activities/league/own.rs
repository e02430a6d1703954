//! A student's own robot, and their team's. Nothing here holds another team's program.

use super::wall::Entrant;
use crate::{
    nim::Setup,
    robot::{Grade, LostGame, Verdict},
    room::{League, ProgramId, Rejection, Room, SavedProgram, Scope, SeatId, TeamId},
    view::Badge,
};

/// What the page for writing a robot needs.
#[derive(Debug)]
pub(crate) struct OwnRobot {
    pub scope: Scope,
    pub setup: Setup,
    pub name: String,
    pub team: Badge,
    pub has_teams: bool,
    pub saved: Option<(ProgramId, String, Verdict)>,
    /// The strategy for its rules is out.
    pub is_revealed: bool,
    pub teammates_entry: Option<TeammatesEntry>,
    pub is_in_league: bool,
    pub heats: usize,
    /// A game from the latest heat, with the program as it was then.
    pub lost_in_heat: Option<(String, LostGame)>,
}

/// The robot that the student's team has entered, where it is not their own.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TeammatesEntry {
    pub team: TeamId,
    pub author: String,
    pub text: String,
}

/// A league, on the student's own page.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct LeagueTask {
    pub scope: Scope,
    pub setup: Setup,
    /// What the wall calls their robot.
    pub entrant: Entrant,
    pub grade: Option<Grade>,
    pub teammates_entry: Option<TeammatesEntry>,
    pub heat: Option<OwnHeat>,
    /// Whether their robot beat the computer, if it met it.
    pub won_final: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnHeat {
    pub number: usize,
    pub rank: usize,
    pub robots: usize,
    pub wins: usize,
    pub games: usize,
    pub has_improved: bool,
    pub could_run: bool,
    pub has_lost_game: bool,
}

impl OwnRobot {
    pub(in crate::view) fn of(room: &Room, seat: SeatId, scope: Scope) -> Result<Self, Rejection> {
        let setup = room.open_robot_setup(scope, seat)?;
        let activity = &room[scope.activity];
        let league = activity.league();
        let lost = league.and_then(|league| lost_in_heat(room, league, seat));
        Ok(Self {
            scope,
            is_revealed: room.has_revealed(&setup.board),
            setup,
            name: room[seat].name.clone(),
            team: Badge::team(room, room[seat].team),
            has_teams: activity.has_teams(),
            saved: room
                .program_of(scope, seat)
                .map(|own| (own.id, own.text.clone(), own.verdict.clone())),
            teammates_entry: league
                .and_then(|league| TeammatesEntry::of(room, league, scope, seat)),
            is_in_league: league.is_some(),
            heats: league.map_or(0, |league| league.heats.len()),
            lost_in_heat: lost.map(|(program, game)| (program.text.clone(), game.clone())),
        })
    }

    pub fn text(&self) -> Option<&str> {
        self.saved.as_ref().map(|(_, text, _)| text.as_str())
    }
}

impl TeammatesEntry {
    fn of(room: &Room, league: &League, scope: Scope, seat: SeatId) -> Option<Self> {
        let entrant = league.entrant_of(room, seat);
        let entry = league.entered_by(room, scope, entrant).filter(|entry| entry.author != seat)?;
        let author = room[entry.author].name.clone();
        let entry = Self { team: entrant.team()?, author, text: entry.text.clone() };
        (!room[scope.activity].is_over(room)).then_some(entry)
    }
}

/// A robot goes with its author, so it is closed to their old team once they have moved.
fn lost_in_heat<'a>(
    room: &'a Room,
    league: &'a League,
    seat: SeatId,
) -> Option<(&'a SavedProgram, &'a LostGame)> {
    let (heat, entrant) = (league.heats.last()?, league.entrant_of(room, seat));
    let place = league.place_in_heat(seat)?;
    let program = &room[heat.entries[place].program?];
    let is_open = !program.text.is_empty() && league.entrant_of(room, program.author) == entrant;
    Some((program, heat.games.scores[place].lost.as_ref().filter(|_| is_open)?))
}

impl LeagueTask {
    pub(in crate::view) fn of(room: &Room, league: &League, seat: SeatId) -> Self {
        let (scope, entrant) = (room.latest_scope(), league.entrant_of(room, seat));
        Self {
            scope,
            setup: league.plan.setup.clone(),
            entrant: Entrant::of(room, entrant),
            grade: room.program_of(scope, seat).map(|program| program.verdict.grade()),
            teammates_entry: TeammatesEntry::of(room, league, scope, seat),
            heat: OwnHeat::of(room, league, seat),
            won_final: won_final(league, seat),
        }
    }
}

fn won_final(league: &League, seat: SeatId) -> Option<bool> {
    let (ending, place) = (league.ending.as_ref()?, league.place_in_heat(seat)?);
    ending.finalists.contains(&place).then(|| ending.winners.contains(&place))
}

impl OwnHeat {
    fn of(room: &Room, league: &League, seat: SeatId) -> Option<Self> {
        let heat = league.heats.last()?;
        let place = league.place_in_heat(seat)?;
        Some(Self {
            number: league.heats.len(),
            rank: heat.games.rank(place),
            robots: heat.entries.len(),
            wins: heat.games.scores[place].total(),
            games: heat.games.games_each(),
            has_improved: league.has_improved(place),
            could_run: heat.entries[place]
                .program
                .is_some_and(|id| room[id].verdict != Verdict::Refused),
            has_lost_game: lost_in_heat(room, league, seat).is_some(),
        })
    }
}
