//! The draw and its results.

use crate::{
    bracket::{Entrant, Format, Occupant, Reason, State},
    room::{Activity, Draw, GameId, Player, Room, TeamId},
    view::{Badge, Round},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum PlaceView {
    Taken { badge: Badge, out: bool, note: Option<PlaceNote> },
    Empty,
    Undecided,
}

/// Why a team got no further, or got further, without a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PlaceNote {
    Withdrew,
    Walkover,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct FixtureView {
    pub places: [PlaceView; 2],
    pub running: bool,
}

impl FixtureView {
    /// The two sides, if both are known and their game is still to come.
    pub fn upcoming(&self) -> Option<[&Badge; 2]> {
        match &self.places {
            [
                PlaceView::Taken { badge: one, out: false, note: None },
                PlaceView::Taken { badge: other, out: false, note: None },
            ] => Some([one, other]),
            _ => None,
        }
    }

    /// The team that has no opponent here.
    pub fn bye(&self) -> Option<&Badge> {
        match &self.places {
            [PlaceView::Taken { badge, note: None, .. }, PlaceView::Empty] => Some(badge),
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
    pub walkovers: usize,
    pub withdrawn: bool,
    /// None of its games counts for its opponents.
    pub struck_out: bool,
}

/// Why a team is the champion. A tie-break names the teams that it was level with.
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
    pub(in crate::view) fn of(room: &Room, draw: &Draw) -> Option<Self> {
        let (entrant, reason) = draw.progress.champion.as_ref()?;
        let names = |teams: &[Entrant]| teams.iter().map(|&team| badge(room, team).name).collect();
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
    /// `None` unless the activity is a tournament whose draw has been made.
    pub(in crate::view) fn of(room: &Room, activity: &Activity) -> Option<Self> {
        let draw = activity.tournament()?.draw.as_ref()?;
        Some(Self::of_draw(room, draw, activity.is_against_teacher(room)))
    }

    pub(in crate::view) fn of_draw(room: &Room, draw: &Draw, against_teacher: bool) -> Self {
        let mut rounds = rounds_between_teams(room, draw);
        let final_round = rounds.len();
        rounds.push(RoundView {
            round: Round::last(against_teacher),
            fixtures: vec![final_fixture(room, draw, against_teacher)],
        });
        let standings = draw.progress.standings.iter().map(|standing| StandingView {
            badge: badge(room, standing.entrant),
            wins: standing.wins,
            losses: standing.losses,
            walkovers: standing.walkovers,
            withdrawn: standing.withdrawn,
            struck_out: standing.struck_out,
        });
        Self {
            format: draw.schedule.format,
            rounds,
            current: draw.round().unwrap_or(final_round),
            standings: standings.collect(),
            champion: Champion::of(room, draw),
        }
    }

    pub fn is_against_teacher(&self) -> bool {
        self.rounds.last().is_some_and(|last| last.round == Round::FinalAgainstTeacher)
    }

    pub fn current_round(&self) -> &RoundView {
        &self.rounds[self.current]
    }

    /// The game that those who are not playing will be shown first.
    pub fn next_game(&self) -> Option<[&Badge; 2]> {
        self.current_round().fixtures.iter().find_map(FixtureView::upcoming)
    }

    /// The teams that left a round robin with games to play.
    pub fn struck_out(&self) -> Vec<&Badge> {
        let standings = self.standings.iter().filter(|standing| standing.struck_out);
        standings.map(|standing| &standing.badge).collect()
    }

    /// The later rounds of a knockout, which have at most `height` fixtures each.
    ///
    /// `None` for a round robin, and while the current round is taller than that.
    pub fn tree(&self, height: usize) -> Option<&[RoundView]> {
        if self.format != Format::Knockout {
            return None;
        }
        let first = self.rounds.iter().position(|round| round.fixtures.len() <= height)?;
        (first <= self.current).then(|| &self.rounds[first..])
    }
}

fn rounds_between_teams(room: &Room, draw: &Draw) -> Vec<RoundView> {
    let schedule = &draw.schedule;
    let mut rounds = Vec::new();
    for round in 0..schedule.rounds() {
        rounds.push(RoundView { round: Round::in_schedule(schedule, round), fixtures: Vec::new() });
    }
    for (index, fixture) in schedule.fixtures.iter().enumerate() {
        rounds[fixture.round].fixtures.push(team_fixture(room, draw, index));
    }
    rounds
}

fn team_fixture(room: &Room, draw: &Draw, index: usize) -> FixtureView {
    let state = draw.progress.states[index];
    let places = draw.progress.places[index].map(|place| match place {
        Occupant::Entrant(entrant) => PlaceView::Taken {
            badge: badge(room, entrant),
            out: state.is_settled() && state.winner() != Some(entrant),
            note: place_note(draw, index, entrant),
        },
        Occupant::Empty => PlaceView::Empty,
        Occupant::Undecided => PlaceView::Undecided,
    });
    FixtureView { places, running: is_running(room, draw.matches[index]) }
}

fn place_note(draw: &Draw, fixture: usize, entrant: Entrant) -> Option<PlaceNote> {
    let progress = &draw.progress;
    let state = progress.states[fixture];
    if has_left_at(draw, fixture, entrant) {
        return Some(PlaceNote::Withdrew);
    }
    let had_opponent = !progress.places[fixture].contains(&Occupant::Empty);
    (had_opponent && state == State::Walkover(Some(entrant))).then_some(PlaceNote::Walkover)
}

/// A team that was beaten, or that played the final, left nothing undone by withdrawing.
fn has_left_at(draw: &Draw, fixture: usize, entrant: Entrant) -> bool {
    let team = TeamId::at(entrant);
    if !draw.has_withdrawn(team) || draw.champion() == Some(team) {
        return false;
    }
    let is_knockout = draw.schedule.format == Format::Knockout;
    let is_team_final = is_knockout && fixture + 1 == draw.schedule.fixtures.len();
    match draw.progress.states[fixture] {
        State::Won(winner) | State::Walkover(Some(winner)) if winner == entrant => is_team_final,
        State::Won(_) => false,
        State::Waiting | State::Ready(_) | State::Walkover(_) => true,
    }
}

fn final_fixture(room: &Room, draw: &Draw, against_teacher: bool) -> FixtureView {
    let game = draw.final_game.map(|game| &room[game]);
    let winner = game.and_then(|game| Some(game.players[game.winner()?]));
    let place_of = |player| PlaceView::Taken {
        badge: Badge::of(room, player),
        out: winner.is_some_and(|winner| winner != player),
        note: None,
    };
    let champion = match draw.champion() {
        Some(team) => place_of(Player::Team(team)),
        None => PlaceView::Undecided,
    };
    let opponent = if against_teacher { Player::Teacher } else { Player::Computer };
    FixtureView {
        places: [champion, place_of(opponent)],
        running: is_running(room, draw.final_game),
    }
}

fn is_running(room: &Room, game: Option<GameId>) -> bool {
    game.is_some_and(|game| room[game].is_running())
}

fn badge(room: &Room, entrant: Entrant) -> Badge {
    Badge::team(room, TeamId::at(entrant))
}
