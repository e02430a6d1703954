//! A tournament as the teacher set it up.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    bracket::Format,
    nim::Setup,
    room::{Player, Rejection, TurnRules, time::check_seconds},
};

/// How long the huddle before the draw lasts, unless the teacher chooses otherwise.
pub(crate) const USUAL_HUDDLE_SECONDS: u16 = 120;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = Format)]
pub(crate) enum TournamentFormat {
    #[default]
    Knockout,
    RoundRobin,
    /// The whole room is one team, and plays only the last game.
    Together,
}

impl TournamentFormat {
    /// How the teams meet. It is `None` where there are no teams.
    pub fn bracket(self) -> Option<Format> {
        match self {
            Self::Knockout => Some(Format::Knockout),
            Self::RoundRobin => Some(Format::RoundRobin),
            Self::Together => None,
        }
    }

    /// A room that plays together still has teams, for whatever it plays next.
    pub fn max_teams(self) -> usize {
        self.bracket().unwrap_or_default().max_entrants()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TournamentPlan {
    pub setup: Setup,
    /// Another board for the final.
    pub final_setup: Option<Setup>,
    /// Each round starts from different piles, so that copying a line does not work.
    pub fresh_starts: bool,
    pub format: TournamentFormat,
    pub turns: TurnRules,
    /// The length of the huddle before the draw. With none, there is none between rounds either.
    pub talk_seconds: Option<u16>,
    /// In a knockout, the teams that are not in a round play each other.
    #[serde(default)]
    pub friendlies: bool,
    /// The teacher takes the computer's place in the final.
    #[serde(default)]
    pub against_teacher: bool,
}

impl TournamentPlan {
    /// The lesson that the pages open when the teacher changes nothing.
    pub fn usual_lesson() -> Self {
        Self { talk_seconds: Some(USUAL_HUDDLE_SECONDS), friendlies: true, ..Self::default() }
    }

    pub fn is_together(&self) -> bool {
        self.format == TournamentFormat::Together
    }

    pub(super) fn has_friendlies(&self) -> bool {
        self.friendlies && self.format == TournamentFormat::Knockout
    }

    /// Whom the champions meet in the final.
    pub fn opponent(&self) -> Player {
        if self.against_teacher { Player::Teacher } else { Player::Computer }
    }

    pub(in crate::room) fn check(&self, teams: usize) -> Result<(), Rejection> {
        let most = self.format.max_teams();
        if !(2..=most).contains(&teams) {
            return Err(Rejection::TeamCount { most });
        }
        self.turns.check()?;
        self.talk_seconds.map_or(Ok(()), check_seconds)
    }
}
