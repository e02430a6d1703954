//! What a robot's page shows, which is all in its address.

use serde::{Deserialize, Serialize};

use crate::{
    room::Scope,
    web::forms::{Entered, Flag},
};

/// The two ways of seeing one program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Notation {
    Steps,
    Python,
}

serde_plain::derive_display_from_serialize!(Notation);

/// What stands beside the program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Showing {
    Test,
    Play,
    /// A game that the robot lost in the latest heat.
    Heat,
}

serde_plain::derive_display_from_serialize!(Showing);

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct RobotQuery {
    #[serde(rename = "as")]
    pub notation: Entered<Notation>,
    pub show: Entered<Showing>,
    /// How many moves of a lost game have been played.
    #[serde(rename = "move")]
    pub moves_played: Entered<usize>,
    /// The editor opens on a copy of the robot that the student's team has entered.
    pub copy: Flag,
    // A game against the robot. The form under a board has fields called `piles` and `first` already.
    pub rows: Option<String>,
    pub robot_starts: Flag,
    /// The student's own moves. The robot's follow from them.
    pub moves: String,
}

pub(in crate::web) fn of(seat_url: &str, scope: Scope) -> String {
    format!("{seat_url}/robot?activity={}&part={}", scope.activity, scope.part)
}
