//! The robot league: heats of every robot against every other, and then the best against the computer.

pub(in crate::room) mod events;
pub(in crate::room) mod robots;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use self::{events::RobotEvent, robots::SavedProgram};
use super::rules::Rules;
use crate::{
    nim::Setup,
    robot::{Final, Heat, Program},
    room::{
        Activity, ActivityKind, Capped, Change, Context, Plan, Player, ProgramId, Rejection, Room,
        Scope, SeatId, Step, TeamId, games::new_game::NewGame,
    },
};

/// After this many heats, the teacher's next step is the final.
const USUAL_HEATS: usize = 3;
const MAX_HEATS: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LeaguePlan {
    pub setup: Setup,
    /// Every student writes a robot, and each team enters one of its members'.
    pub by_team: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct League {
    pub plan: LeaguePlan,
    pub heats: Vec<Arc<RecordedHeat>>,
    /// It was played by the leaders of the last heat.
    pub ending: Option<Final>,
    /// The member whose robot each team last chose.
    entered: BTreeMap<TeamId, SeatId>,
    /// Whom each student played for in the latest heat, whatever their team is now.
    played_for: BTreeMap<SeatId, Player>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecordedHeat {
    /// The games know each robot by its place here.
    pub entries: Vec<Entry>,
    pub games: Heat,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub entrant: Player,
    pub program: Option<ProgramId>,
}

impl RecordedHeat {
    pub fn place_of(&self, entrant: Player) -> Option<usize> {
        self.entries.iter().position(|entry| entry.entrant == entrant)
    }
}

impl League {
    pub(in crate::room) fn new(plan: LeaguePlan) -> Self {
        Self {
            plan,
            heats: Vec::new(),
            ending: None,
            entered: BTreeMap::new(),
            played_for: BTreeMap::new(),
        }
    }

    pub fn entrant_of(&self, room: &Room, seat: SeatId) -> Player {
        if self.plan.by_team { Player::Team(room[seat].team) } else { Player::Seat(seat) }
    }

    /// The place in the latest heat of the entrant that this student was part of then.
    pub fn place_in_heat(&self, seat: SeatId) -> Option<usize> {
        self.heats.last()?.place_of(*self.played_for.get(&seat)?)
    }

    /// Who would play in a heat now, with a robot or without.
    pub fn entries(&self, room: &Room, scope: Scope) -> Vec<Entry> {
        let entrants: Vec<Player> = if self.plan.by_team {
            let teams = room.teams().iter().filter(|team| !team.members.is_empty());
            teams.map(|team| Player::Team(team.id)).collect()
        } else {
            room.seats().map(|seat| Player::Seat(seat.id)).collect()
        };
        let program = |entrant| self.entered_by(room, scope, entrant).map(|program| program.id);
        entrants.into_iter().map(|entrant| Entry { entrant, program: program(entrant) }).collect()
    }

    /// Until a team chooses, and if the member whom it chose has left, it enters the first robot that was begun.
    pub fn entered_by<'a>(
        &self,
        room: &'a Room,
        scope: Scope,
        entrant: Player,
    ) -> Option<&'a SavedProgram> {
        let chosen = entrant.team().and_then(|team| self.entered.get(&team));
        let programs =
            room.members(&entrant).iter().filter_map(|&seat| room.program_of(scope, seat));
        programs.min_by_key(|program| {
            let began_at = room.robot_of(scope, program.author).map(|robot| robot.began_at);
            (Some(&program.author) != chosen, began_at, program.author)
        })
    }

    /// Whether the entrant at this place of the latest heat has changed its robot, and won a bigger share of its
    /// games than in the one before. Without a change, that would be the luck of the starts.
    pub fn has_improved(&self, place: usize) -> bool {
        let [.., before, latest] = &self.heats[..] else { return false };
        let Some(earlier_place) = before.place_of(latest.entries[place].entrant) else {
            return false;
        };
        let (won_then, won_now) =
            (before.games.scores[earlier_place].total(), latest.games.scores[place].total());
        before.entries[earlier_place].program != latest.entries[place].program
            && won_now * before.games.games_each() > won_then * latest.games.games_each()
    }

    /// Another heat and the final, where each can be had. The usual one comes first.
    fn steps_on_offer(&self) -> Vec<Step> {
        let so_far = self.heats.len();
        let heat = (so_far < MAX_HEATS).then_some(Step::RunHeat(so_far + 1));
        let ending = (so_far > 0).then_some(Step::PlayRobotFinal);
        let steps = if so_far < USUAL_HEATS { [heat, ending] } else { [ending, heat] };
        steps.into_iter().flatten().filter(|_| self.ending.is_none()).collect()
    }
}

impl Rules for League {
    fn plan(&self) -> Plan {
        Plan::League(self.plan.clone())
    }

    fn is_over(&self, _: &Room) -> bool {
        self.ending.is_some()
    }

    /// A robot can always be mended for the next heat.
    fn is_over_for(&self, _: &Room, _: SeatId) -> bool {
        false
    }

    fn step_once_begun(&self, _: &Room) -> Option<Step> {
        self.steps_on_offer().first().copied()
    }

    fn credit(&mut self, from: SeatId, to: SeatId, _: &dyn Fn(SeatId) -> bool) {
        if let Some(entrant) = self.played_for.remove(&from) {
            self.played_for.entry(to).or_insert(entrant);
        }
    }

    fn ready_games(&self, _: &Room) -> Vec<NewGame> {
        Vec::new()
    }
}

impl Activity {
    pub fn league(&self) -> Option<&League> {
        if let ActivityKind::League(league) = &self.kind { Some(league) } else { None }
    }
}

impl Room {
    /// What a league offers beside its next step.
    pub fn other_league_step(&self) -> Option<Step> {
        let (activity, scope) = (self.activity(), self.latest_scope());
        let league = activity.league().filter(|_| activity.begun && !self.is_teaching())?;
        if !activity.is_over(self) {
            return league.steps_on_offer().get(1).copied();
        }
        let has_any = self.is_revealed(scope) && !self.perfect_programs(scope).is_empty();
        has_any.then_some(Step::ShowShortestRobots)
    }
}

fn running_league(room: &Room) -> Result<&League, Rejection> {
    let activity = room.running_activity()?;
    let league = activity.league().ok_or(Rejection::NotInThisActivity)?;
    match (activity.begun, &league.ending) {
        (false, _) => Err(Rejection::NotBegun),
        (true, Some(_)) => Err(Rejection::ActivityEnded),
        (true, None) => Ok(league),
    }
}

/// `team` is the one that the student saw themselves in.
pub(in crate::room) fn enter(room: &Room, seat: SeatId, team: TeamId) -> Result<Change, Rejection> {
    let league = running_league(room)?;
    if league.entrant_of(room, seat) != Player::Team(team) {
        return Err(Rejection::AnotherTeamsRobot);
    }
    room.program_of(room.latest_scope(), seat).ok_or(Rejection::NoRobots)?;
    Ok(Change::unless(
        league.entered.get(&team) == Some(&seat),
        RobotEvent::RobotEntered { team, seat },
    ))
}

fn read(room: &Room, entry: &Entry) -> Option<Program> {
    Program::parse(&room[entry.program?].text).ok()
}

/// Heats are numbered from 1, so that a double click runs only one.
pub(in crate::room) fn run_heat(
    room: &Room,
    number: usize,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let league = running_league(room)?;
    if number != league.heats.len() + 1 {
        return Err(Rejection::NotNow);
    }
    if number > MAX_HEATS {
        return Err(Rejection::TooMany { of: Capped::Heats, most: MAX_HEATS });
    }
    let entries = league.entries(room, room.latest_scope());
    let programs: Vec<Option<Program>> = entries.iter().map(|entry| read(room, entry)).collect();
    if programs.iter().all(Option::is_none) {
        return Err(Rejection::NoRobots);
    }
    let games = Heat::play(&league.plan.setup.board, &programs, context.rng);
    Ok(RobotEvent::HeatRun(Arc::new(RecordedHeat { entries, games })).into())
}

/// A finalist plays as it was in the last heat, unless it has been mended since and passes its test.
/// If the leaders have since left, the next best stand in.
pub(in crate::room) fn play_final(
    room: &Room,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let league = running_league(room)?;
    let heat = league.heats.last().ok_or(Rejection::NotNow)?;
    let readable = |(place, entry): (usize, &Entry)| {
        let author = room.find_seat(room[entry.program?].author).ok()?;
        let latest = room.program_of(room.latest_scope(), author.id);
        let mended = latest
            .filter(|own| own.verdict.perfect_size().is_some())
            .and_then(|own| Program::parse(&own.text).ok());
        Some((place, mended.or_else(|| read(room, entry))?))
    };
    let mut finalists: Vec<(usize, Program)> =
        heat.entries.iter().enumerate().filter_map(readable).collect();
    let best = finalists.iter().map(|&(place, _)| heat.games.scores[place].total()).max();
    finalists.retain(|&(place, _)| Some(heat.games.scores[place].total()) == best);
    let played = Final::play(&league.plan.setup.board, &finalists, context.rng)
        .ok_or(Rejection::NoRobots)?;
    Ok(RobotEvent::RobotFinalPlayed(Box::new(played)).into())
}
