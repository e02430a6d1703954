//! Where a team stands in a tournament, and what its leaving means.

use crate::{
    bracket::{Format, Occupant},
    room::{Draw, Room, TeamId},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum TeamStatus {
    /// There is no draw to be in.
    Idle,
    LeftOutOfDraw,
    In(Leaving),
    Out,
    Withdrawn(EarlierResults),
}

/// What would come of withdrawing a team that is still in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Leaving {
    OpponentsGoThrough,
    GamesCountForNobody,
    AnotherPlaysFinal,
    ResultsStand,
}

/// What has become of a withdrawn team's results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum EarlierResults {
    GamesCountForNobody,
    StillChampion,
    ResultsStand,
}

impl TeamStatus {
    pub(in crate::view) fn of(room: &Room, team: TeamId) -> Self {
        let Ok(tournament) = room.running_tournament() else { return Self::Idle };
        let Some(draw) = &tournament.draw else { return Self::Idle };
        if tournament.has_withdrawn(team) {
            Self::Withdrawn(EarlierResults::of(draw, team))
        } else if !tournament.is_open_to(team) {
            Self::LeftOutOfDraw
        } else if tournament.is_still_in(room, team) {
            Self::In(Leaving::of(room, draw, team))
        } else {
            Self::Out
        }
    }
}

impl Leaving {
    fn of(room: &Room, draw: &Draw, team: TeamId) -> Self {
        let own = Occupant::Entrant(team.index());
        let mut fixtures = draw.progress.places.iter().zip(&draw.progress.states);
        if fixtures.any(|(places, state)| places.contains(&own) && !state.is_settled()) {
            return match draw.schedule.format {
                Format::Knockout => Self::OpponentsGoThrough,
                Format::RoundRobin => Self::GamesCountForNobody,
            };
        }
        let is_final_over = draw.final_game.is_some_and(|game| !room[game].is_running());
        if draw.champion() == Some(team) && !is_final_over {
            Self::AnotherPlaysFinal
        } else {
            Self::ResultsStand
        }
    }
}

impl EarlierResults {
    fn of(draw: &Draw, team: TeamId) -> Self {
        let mut standings = draw.progress.standings.iter();
        if draw.champion() == Some(team) {
            Self::StillChampion
        } else if standings.any(|standing| standing.entrant == team.index() && standing.struck_out)
        {
            Self::GamesCountForNobody
        } else {
            Self::ResultsStand
        }
    }
}
