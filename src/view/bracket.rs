//! The draw and its results.

use super::{Badge, Round};
use crate::{
    bracket::{Entrant, Format, Occupant, Reason, State},
    room::{Activity, Draw, GameId, Player, Room, TeamId},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum PlaceView {
    Taken { badge: Badge, out: bool },
    Empty,
    Undecided,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct FixtureView {
    pub places: [PlaceView; 2],
    pub running: bool,
}

impl FixtureView {
    /// The team that has no opponent here.
    pub fn bye(&self) -> Option<&Badge> {
        match &self.places {
            [PlaceView::Taken { badge, .. }, PlaceView::Empty] => Some(badge),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct RoundView {
    pub round: Round,
    pub fixtures: Vec<FixtureView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct StandingView {
    pub badge: Badge,
    pub wins: usize,
    pub losses: usize,
    pub withdrawn: bool,
}

/// [`Reason`], with names for numbers.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum ChampionReason {
    LastStanding,
    WentFurthest,
    MostWins,
    HeadToHead(Vec<String>),
    Lots(Vec<String>),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Champion {
    pub badge: Badge,
    pub why: ChampionReason,
}

impl Champion {
    pub(super) fn of(room: &Room, draw: &Draw) -> Option<Self> {
        let (entrant, reason) = draw.progress.champion.as_ref()?;
        let names = |teams: &[Entrant]| teams.iter().map(|&e| badge(room, e).name).collect();
        let why = match reason {
            Reason::LastStanding => ChampionReason::LastStanding,
            Reason::WentFurthest => ChampionReason::WentFurthest,
            Reason::MostWins => ChampionReason::MostWins,
            Reason::HeadToHead(others) => ChampionReason::HeadToHead(names(others)),
            Reason::Lots(others) => ChampionReason::Lots(names(others)),
        };
        Some(Self { badge: badge(room, *entrant), why })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BracketView {
    pub format: Format,
    /// The last of these is the final.
    pub rounds: Vec<RoundView>,
    /// Indexes `rounds`.
    pub current: usize,
    pub standings: Vec<StandingView>,
    pub champion: Option<Champion>,
}

impl BracketView {
    pub(super) fn of(room: &Room, activity: &Activity) -> Option<Self> {
        let draw = activity.tournament()?.draw.as_ref()?;
        let empty = |round| RoundView {
            round: Round::in_schedule(&draw.schedule, round),
            fixtures: Vec::new(),
        };
        let mut rounds: Vec<RoundView> = (0..draw.schedule.rounds()).map(empty).collect();
        for (index, fixture) in draw.schedule.fixtures.iter().enumerate() {
            let state: State = draw.progress.states[index];
            let places = draw.progress.places[index].map(|place| match place {
                Occupant::Entrant(entrant) => PlaceView::Taken {
                    badge: badge(room, entrant),
                    out: state.is_settled() && state.winner() != Some(entrant),
                },
                Occupant::Empty => PlaceView::Empty,
                Occupant::Undecided => PlaceView::Undecided,
            });
            let running = is_running(room, draw.matches[index]);
            rounds[fixture.round].fixtures.push(FixtureView { places, running });
        }
        rounds.push(RoundView { round: Round::Final, fixtures: vec![final_fixture(room, draw)] });

        let standings = draw.progress.standings.iter().map(|standing| StandingView {
            badge: badge(room, standing.entrant),
            wins: standing.wins,
            losses: standing.losses,
            withdrawn: standing.withdrawn,
        });
        Some(Self {
            format: draw.schedule.format,
            current: draw.round().unwrap_or(rounds.len() - 1),
            rounds,
            standings: standings.collect(),
            champion: Champion::of(room, draw),
        })
    }

    pub fn current_round(&self) -> &RoundView {
        &self.rounds[self.current]
    }

    /// The rounds from the first that has at most `height` fixtures, if that takes in the current one.
    pub fn tree(&self, height: usize) -> Option<&[RoundView]> {
        let first = self.rounds.iter().position(|round| round.fixtures.len() <= height)?;
        (self.format == Format::Knockout && first <= self.current).then(|| &self.rounds[first..])
    }
}

fn final_fixture(room: &Room, draw: &Draw) -> FixtureView {
    let game = draw.final_game.map(|game| &room[game]);
    let winner = game.and_then(|game| Some(game.players[game.winner()?]));
    let taken = |player| PlaceView::Taken {
        badge: Badge::of(room, player),
        out: winner.is_some_and(|winner| winner != player),
    };
    let champion = draw.champion().map_or(PlaceView::Undecided, |team| taken(Player::Team(team)));
    let opponent = taken(game.map_or(Player::Computer, |game| game.players.0[1]));
    FixtureView { places: [champion, opponent], running: is_running(room, draw.final_game) }
}

fn is_running(room: &Room, game: Option<GameId>) -> bool {
    game.is_some_and(|game| room[game].is_running())
}

fn badge(room: &Room, entrant: Entrant) -> Badge {
    Badge::team(room, TeamId::at(entrant))
}
