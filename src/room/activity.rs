//! What a room does, one thing after another. This file only routes to each kind of activity.

use serde::{Deserialize, Serialize};

use super::{
    ActivityId, Countdown, Event, Rejection, Room, TeamId, Tournament, TournamentPlan, TurnRules,
    play::NewGame, time::Moment,
};
use crate::nim::Setup;

/// An activity as the teacher set it up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Plan {
    Tournament(TournamentPlan),
}

impl Plan {
    pub(super) fn check(&self, teams: usize) -> Result<(), Rejection> {
        match self {
            Self::Tournament(plan) => plan.check(teams),
        }
    }

    /// How many parts it has that can be revealed one at a time.
    pub fn parts(&self) -> usize {
        1
    }

    pub fn setups(&self, _part: usize) -> Vec<&Setup> {
        match self {
            Self::Tournament(plan) => {
                std::iter::once(&plan.setup).chain(&plan.final_setup).collect()
            }
        }
    }

    /// The board that stands for the activity in lists.
    pub fn setup(&self) -> &Setup {
        match self {
            Self::Tournament(plan) => &plan.setup,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Tournament(Tournament),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Activity {
    pub id: ActivityId,
    pub kind: Kind,
    /// The teacher stopped it before its natural end.
    pub ended_early: bool,
    /// The teacher said during it that a winning strategy exists.
    pub announced: bool,
}

impl Activity {
    pub(super) fn new(id: ActivityId, plan: Plan) -> Self {
        let kind = match plan {
            Plan::Tournament(plan) => Kind::Tournament(Tournament::new(plan)),
        };
        Self { id, kind, ended_early: false, announced: false }
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        match &self.kind {
            Kind::Tournament(tournament) => Some(tournament),
        }
    }

    /// The same activity, to be played again.
    pub fn plan(&self) -> Plan {
        match &self.kind {
            Kind::Tournament(tournament) => Plan::Tournament(tournament.plan.clone()),
        }
    }

    pub fn turn_rules(&self) -> TurnRules {
        self.tournament().map(|tournament| tournament.plan.turns).unwrap_or_default()
    }

    pub fn is_over(&self, room: &Room) -> bool {
        self.ended_early
            || match &self.kind {
                Kind::Tournament(tournament) => tournament.is_over(room),
            }
    }

    /// A countdown for the whole class, such as talk time.
    pub fn countdown(&self, room: &Room) -> Option<Countdown> {
        let end = self.tournament().filter(|_| !self.ended_early)?.talk_ends()?;
        Some(room.time.countdown(end))
    }

    /// Whether a newcomer in this team would have something to play.
    pub fn is_open_to(&self, team: TeamId) -> bool {
        self.ended_early || self.tournament().is_none_or(|tournament| tournament.is_open_to(team))
    }

    /// The games that should start now, with nobody asking.
    pub(super) fn ready_games(&self, room: &Room) -> Vec<NewGame> {
        match &self.kind {
            _ if self.ended_early => Vec::new(),
            Kind::Tournament(tournament) => tournament.ready_games(room),
        }
    }

    /// Sees every event, after the room's games have.
    pub(super) fn apply(&mut self, event: &Event, games: &[super::Game], moment: Moment) {
        self.ended_early |= *event == Event::ActivityEnded;
        self.announced |= *event == Event::StrategyAnnounced;
        match &mut self.kind {
            Kind::Tournament(tournament) => tournament.apply(event, games, moment),
        }
    }
}
