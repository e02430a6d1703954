//! One class meeting: its seats, teams, activities and games.
//!
//! A room changes in two steps. [`Room::decide`] turns a command into a [`Change`] or a refusal,
//! and may use the time, chance and solvers that its [`Context`] brings. [`Room::apply`] takes a
//! change that has been saved, uses none of those, and cannot fail.

mod activities;
mod apply;
mod audience;
mod automatic;
mod code;
mod command;
mod decide;
mod event;
mod games;
mod ids;
mod people;
mod private_record;
mod rejection;
mod teaching;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod typed_text;

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub(crate) use activities::activity::{Activity, ActivityKind, Lesson, Plan};
pub(crate) use activities::choices::PlanChoices;
pub(crate) use activities::experiment::{Arm, Design, Experiment, ExperimentPlan};
pub(crate) use activities::pairs::{Pairs, PairsPlan, pair_code};
pub(crate) use activities::practice::{
    MAX_INVENTED_COINS, MAX_INVENTED_PILES, PracticePlan, check_invention,
};
pub(crate) use activities::step::Step;
pub(crate) use activities::tournament::{Draw, Length, Tournament, TournamentPlan};
pub(crate) use audience::Audience;
pub(crate) use automatic::Auto;
pub(crate) use code::Code;
pub(crate) use command::{
    Change, Command, Context, Correction, NewRoom, SeatCommand, TeacherCommand, TurnRef,
};
pub(crate) use event::{Event, SetAside};
pub(crate) use games::decision::{Choice, Decision, DecisionKind, count_choices};
pub(crate) use games::game::{Ending, Game, Played};
pub(crate) use games::play::Ask;
pub(crate) use games::player::{Mover, Player};
pub(crate) use games::stage::Stage;
pub(crate) use games::turn::{Gate, TeamPolicy, TurnClock, TurnRules};
pub(crate) use ids::{ActivityId, BySide, GameId, SeatId, Side, TeamId, WritingId};
pub(crate) use people::erasing::Erasure;
pub(crate) use people::joining::MAX_SEATS;
pub(crate) use people::places::{MAX_LISTED, Place, Pupil};
pub(crate) use people::seat::Seat;
pub(crate) use people::team::{DEFAULT_TEAMS, Team};
pub(crate) use private_record::{PrivateRecord, TextSlot, TokenHash};
pub(crate) use rejection::Rejection;
pub(crate) use teaching::debrief::{Debrief, DebriefPlan, Question, Slide};
pub(crate) use teaching::reveal::Scope;
pub(crate) use teaching::writing::{Topic, Writing};
pub(crate) use time::{Countdown, Millis, Presence, RoomTime};
pub(crate) use typed_text::{Field, TextFault, clean_text, comparable};

use crate::nim::{Board, RuleSet};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    #[default]
    Teacher,
    /// Nothing waits on the teacher, and the computer answers at once.
    Instant,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub pace: Pace,
    /// Students are given a nickname instead of typing a name.
    pub nicknames: bool,
    /// The room holds a simulated class, and every page says so.
    pub simulated: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Room {
    pub code: Code,
    pub opened_at: Millis,
    /// When its latest event happened.
    pub changed_at: Millis,
    pub options: Options,
    pub title: String,
    pub prize: String,
    pub locked: bool,
    pub time: RoomTime,
    pub debrief: Option<Debrief>,
    /// The written answer that is on the projector.
    pub spotlight: Option<WritingId>,
    /// What the teacher has mended or announced, oldest first.
    pub interventions: Vec<(Millis, Event)>,
    teams: Vec<Team>,
    seats: Vec<Seat>,
    games: Vec<Game>,
    activities: Vec<Activity>,
    writings: Vec<Writing>,
    places: Vec<Place>,
    /// The class has been told that a winning strategy exists.
    announced: bool,
    revealed: BTreeSet<Scope>,
    revealed_rules: HashSet<RuleSet>,
    seats_by_token: HashMap<TokenHash, BTreeSet<SeatId>>,
    games_by_uuid: HashMap<Uuid, GameId>,
    running: BTreeSet<GameId>,
    /// The one running game of each team or seat that has one.
    playing: HashMap<Player, GameId>,
}

impl Room {
    /// A room to which nothing has happened yet, not even its opening.
    pub fn blank(code: Code) -> Self {
        Self {
            code,
            opened_at: 0,
            changed_at: 0,
            options: Options::default(),
            title: String::new(),
            prize: String::new(),
            locked: false,
            time: RoomTime::default(),
            interventions: Vec::new(),
            teams: Vec::new(),
            seats: Vec::new(),
            games: Vec::new(),
            activities: Vec::new(),
            announced: false,
            revealed: BTreeSet::new(),
            revealed_rules: HashSet::new(),
            debrief: None,
            spotlight: None,
            writings: Vec::new(),
            places: Vec::new(),
            seats_by_token: HashMap::new(),
            games_by_uuid: HashMap::new(),
            running: BTreeSet::new(),
            playing: HashMap::new(),
        }
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    /// The seats that have not been removed.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.removed)
    }

    /// The seats that belong in the record: those still here, and those that left something in it.
    pub fn recorded_seats(&self) -> impl Iterator<Item = &Seat> {
        let decisions = self.games.iter().flat_map(|game| &game.decisions);
        let active: HashSet<SeatId> = decisions.map(|decision| decision.made.seat).collect();
        self.seats.iter().filter(move |seat| !seat.removed || active.contains(&seat.id))
    }

    pub fn seat_count(&self) -> usize {
        self.teams.iter().map(|team| team.members.len()).sum()
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Every board that has been played, once each.
    pub fn boards(&self) -> HashSet<Board> {
        self.games.iter().map(|game| game.board().clone()).collect()
    }

    pub fn running_games(&self) -> impl Iterator<Item = &Game> {
        self.running.iter().map(|&game| &self[game])
    }

    pub fn activities(&self) -> &[Activity] {
        &self.activities
    }

    /// The latest activity. A room is opened together with its first.
    pub fn activity(&self) -> &Activity {
        &self.activities[self.activities.len() - 1]
    }

    pub fn find_team(&self, team: TeamId) -> Result<&Team, Rejection> {
        self.teams.get(team.index()).ok_or(Rejection::NoSuchTeam)
    }

    pub fn find_seat(&self, seat: SeatId) -> Result<&Seat, Rejection> {
        let seat = self.seats.get(seat.index()).ok_or(Rejection::NoSuchSeat)?;
        if seat.removed { Err(Rejection::SeatRemoved) } else { Ok(seat) }
    }

    pub fn find_game(&self, game: GameId) -> Result<&Game, Rejection> {
        self.games.get(game.index()).ok_or(Rejection::NoSuchGame)
    }

    pub fn find_game_by_uuid(&self, uuid: Uuid) -> Result<&Game, Rejection> {
        self.games_by_uuid.get(&uuid).map(|&game| &self[game]).ok_or(Rejection::NoSuchGame)
    }

    /// The running game that this seat plays in.
    pub fn game_of(&self, seat: SeatId) -> Option<&Game> {
        let players = [Player::Seat(seat), Player::Team(self[seat].team)];
        players.iter().find_map(|player| self.playing.get(player)).map(|&game| &self[game])
    }

    fn is_busy(&self, player: Player) -> bool {
        self.playing.contains_key(&player)
    }

    /// The side that this seat is on, if it plays in this game.
    pub fn side_of(&self, game: &Game, seat: SeatId) -> Option<Side> {
        let own = [Player::Seat(seat), Player::Team(self[seat].team)];
        Side::BOTH.into_iter().find(|&side| own.contains(&game.players[side]))
    }

    /// The seats that decide for a player.
    pub fn members<'a>(&'a self, player: &'a Player) -> &'a [SeatId] {
        match player {
            Player::Team(team) => &self[*team].members,
            Player::Seat(seat) => std::slice::from_ref(seat),
            Player::Teacher | Player::Computer => &[],
        }
    }
}

macro_rules! index_by {
    ($($id:ty => $list:ident: $item:ty),*) => {$(
        impl std::ops::Index<$id> for Room {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }
    )*};
}

index_by!(
    TeamId => teams: Team,
    SeatId => seats: Seat,
    GameId => games: Game,
    ActivityId => activities: Activity
);
