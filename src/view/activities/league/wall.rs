//! A league on the projector. It has no student's name, and no program unless the teacher shows one.

use std::cmp::Reverse;

use crate::{
    nim::Setup,
    robot::{Bout, Grade, Loss, ROUNDS},
    room::{League, Player, ProgramId, RecordedHeat, Room, SeatId, Side},
    view::{Badge, Tabletop},
};

const MOST_ROWS: usize = 8;
/// Of a longer game, only the end is played out.
const MOST_MOVES_SHOWN: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Entrant {
    /// A team, or the computer.
    Named(Badge),
    /// A student's robot goes by the number of their seat.
    Numbered(SeatId),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum LeagueWall {
    Writing { setup: Setup, written: usize, entrants: usize },
    Played(HeatSlide),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct HeatSlide {
    pub number: usize,
    pub games: Vec<WallGame>,
    /// The best come first.
    pub rows: Vec<LeagueRow>,
    pub rows_left_out: usize,
    /// Once the final has been played, it is the game that is shown, and these are who beat the computer.
    pub beat_computer: Option<Vec<Entrant>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct WallGame {
    /// The left side has the first move.
    pub players: [Entrant; 2],
    /// The pieces before the first move that is shown, and after each.
    pub tables: Vec<Tabletop>,
    pub winner: Side,
    pub loss: Loss,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct LeagueRow {
    pub entrant: Entrant,
    pub rank: usize,
    pub wins: [usize; ROUNDS],
    pub has_improved: bool,
}

/// A program that the teacher has put on the wall.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ShownRobot {
    pub entrant: Entrant,
    pub setup: Setup,
    pub text: String,
    pub grade: Grade,
    /// No robot that never loses is shorter.
    pub is_shortest: bool,
}

impl Entrant {
    pub(super) fn of(room: &Room, player: Player) -> Self {
        player.seat().map_or_else(|| Self::Named(Badge::of(room, player)), Self::Numbered)
    }
}

impl LeagueWall {
    pub(in crate::view) fn of(room: &Room) -> Option<Self> {
        let (league, scope) = (room.activity().league()?, room.latest_scope());
        let setup = room.robot_setup(scope)?;
        Some(match league.heats.last() {
            Some(heat) => Self::Played(HeatSlide::of(room, league, heat, &setup)),
            None => {
                let entries = league.entries(room, scope);
                let written = entries.iter().filter(|entry| entry.program.is_some()).count();
                Self::Writing { setup, written, entrants: entries.len() }
            }
        })
    }
}

impl HeatSlide {
    fn of(room: &Room, league: &League, heat: &RecordedHeat, setup: &Setup) -> Self {
        let entrant = |place: usize| Entrant::of(room, heat.entries[place].entrant);
        let row = |place: usize| LeagueRow {
            entrant: entrant(place),
            rank: heat.games.rank(place),
            wins: heat.games.scores[place].wins,
            has_improved: league.has_improved(place),
        };
        let mut places = Vec::from_iter(0..heat.entries.len());
        places.sort_by_key(|&place| Reverse(heat.games.scores[place].total()));
        let ending = league.ending.as_ref();
        let bouts =
            ending.map_or(&heat.games.shown[..], |ending| std::slice::from_ref(&ending.shown));
        let player =
            |place: Option<usize>| place.map_or(Entrant::Named(Badge::computer()), entrant);
        Self {
            number: league.heats.len(),
            games: bouts
                .iter()
                .filter_map(|bout| WallGame::of(setup, bout, bout.players.map(player)))
                .collect(),
            rows_left_out: places.len().saturating_sub(MOST_ROWS),
            rows: places.into_iter().take(MOST_ROWS).map(row).collect(),
            beat_computer: ending
                .map(|ending| ending.winners.iter().copied().map(entrant).collect()),
        }
    }
}

impl WallGame {
    fn of(setup: &Setup, bout: &Bout, players: [Entrant; 2]) -> Option<Self> {
        let mut table = Tabletop::fresh(&setup.resized(&bout.start).ok()?);
        let mut tables = Vec::new();
        for (&take, side) in bout.moves.iter().zip(Side::BOTH.into_iter().cycle()) {
            tables.push(table.clone());
            table = table.playing(side, take);
        }
        tables.push(table);
        tables.drain(..bout.moves.len().saturating_sub(MOST_MOVES_SHOWN));
        Some(Self { players, tables, winner: Side::Left.or_other(bout.first_won), loss: bout.loss })
    }
}

impl ShownRobot {
    /// It leaves out a program that has been erased since it was put up.
    pub(in crate::view) fn all(room: &Room, shown: &[ProgramId]) -> Vec<Self> {
        shown
            .iter()
            .filter(|&&id| !room[id].text.is_empty())
            .filter_map(|&id| Self::of(room, id))
            .collect()
    }

    fn of(room: &Room, id: ProgramId) -> Option<Self> {
        let program = &room[id];
        let league = room[program.scope.activity].league();
        let author = league
            .map_or(Player::Seat(program.author), |league| league.entrant_of(room, program.author));
        Some(Self {
            entrant: Entrant::of(room, author),
            setup: room.robot_setup(program.scope)?,
            text: program.text.clone(),
            grade: program.verdict.grade(),
            is_shortest: super::list::is_shortest(program, &room.perfect_programs(program.scope)),
        })
    }
}
