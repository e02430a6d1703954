//! The types of activity, and an activity as the teacher set it up.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::practice;
use crate::{
    bracket::Format,
    nim::Setup,
    robot,
    room::{
        ExperimentPlan, HomeworkPlan, LeaguePlan, MapPlan, PairsPlan, PathPlan, PracticePlan,
        Rejection, TournamentPlan,
    },
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = Lesson)]
pub(crate) enum ActivityType {
    #[default]
    Tournament,
    Practice,
    /// It is set from a class's page, so no other form and no script can ask for it.
    #[serde(skip_deserializing)]
    Homework,
    Pairs,
    Experiment,
    Map,
    #[serde(rename = "robots")]
    League,
    Path,
}

impl ActivityType {
    /// The activities that a teacher can choose for a room.
    pub const ALL: [Self; 7] = [
        Self::Tournament,
        Self::Map,
        Self::League,
        Self::Path,
        Self::Practice,
        Self::Pairs,
        Self::Experiment,
    ];

    /// Whether it would be spoilt by a student who copies the computer's replies from elsewhere.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Tournament | Self::Experiment | Self::League)
    }
}

serde_plain::derive_display_from_serialize!(ActivityType);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Plan {
    Tournament(TournamentPlan),
    Practice(PracticePlan),
    Homework(HomeworkPlan),
    Pairs(PairsPlan),
    Experiment(ExperimentPlan),
    Map(MapPlan),
    League(LeaguePlan),
    Path(PathPlan),
}

impl Plan {
    pub fn activity_type(&self) -> ActivityType {
        match self {
            Self::Tournament(_) => ActivityType::Tournament,
            Self::Practice(_) => ActivityType::Practice,
            Self::Homework(_) => ActivityType::Homework,
            Self::Pairs(_) => ActivityType::Pairs,
            Self::Experiment(_) => ActivityType::Experiment,
            Self::Map(_) => ActivityType::Map,
            Self::Path(_) => ActivityType::Path,
            Self::League(_) => ActivityType::League,
        }
    }

    pub(in crate::room) fn check(&self, teams: usize) -> Result<(), Rejection> {
        match self {
            Self::Tournament(plan) => plan.check(teams)?,
            Self::Practice(plan) => practice::check_board_count(&plan.boards)?,
            Self::Homework(plan) => plan.check()?,
            Self::Pairs(_) | Self::Path(_) => {}
            Self::Experiment(plan) => plan.check()?,
            Self::Map(plan) => plan.check()?,
            Self::League(plan) => robot::check_board(&plan.setup.board)?,
        }
        // Seats keep their teams through every activity, since a tournament may come next.
        let most = Format::Knockout.max_entrants();
        if !(2..=most).contains(&teams) {
            return Err(Rejection::TeamCount { most });
        }
        Ok(())
    }

    /// How many parts it has that can be revealed one at a time.
    pub fn parts(&self) -> usize {
        if let Self::Pairs(plan) = self { plan.parts.len() } else { 1 }
    }

    pub fn setups(&self, part: usize) -> Vec<&Setup> {
        match self {
            Self::Tournament(plan) => {
                std::iter::once(&plan.setup).chain(&plan.final_setup).collect()
            }
            Self::Practice(plan) => plan.boards.iter().collect(),
            Self::Homework(plan) => plan.boards.iter().collect(),
            Self::Pairs(plan) => plan.parts[part].iter().collect(),
            Self::Experiment(plan) => plan.boards.iter().collect(),
            Self::Map(plan) => plan.boards.iter().collect(),
            Self::Path(plan) => plan.boards.iter().collect(),
            Self::League(plan) => vec![&plan.setup],
        }
    }

    /// The boards of every part, in order.
    pub fn boards(&self) -> Vec<&Setup> {
        (0..self.parts()).flat_map(|part| self.setups(part)).collect()
    }

    /// The board that stands for the activity in lists.
    pub fn setup(&self) -> &Setup {
        self.setups(0)[0]
    }
}
