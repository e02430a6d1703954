//! Who plays a side, and whose hand made a move.

use serde::{Deserialize, Serialize};

use crate::room::{SeatId, TeamId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    Team(TeamId),
    Seat(SeatId),
    Teacher,
    Computer,
}

impl Player {
    /// Its kind in the API, the tables and exports.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Team(_) => "team",
            Self::Seat(_) => "seat",
            Self::Teacher => "teacher",
            Self::Computer => "computer",
        }
    }

    /// Whether it is an automaton, for which nobody is asked and no clock runs.
    pub fn moves_by_itself(self) -> bool {
        self == Self::Computer
    }

    pub fn is_students(self) -> bool {
        matches!(self, Self::Team(_) | Self::Seat(_))
    }

    pub fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub fn team(self) -> Option<TeamId> {
        if let Self::Team(team) = self { Some(team) } else { None }
    }
}

/// Whose hand made a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mover {
    Seat(SeatId),
    Teacher,
    Clock,
    Computer,
    /// Nobody chose: the starter alternates.
    Rota,
}

impl Mover {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Seat(_) => "seat",
            Self::Teacher => "teacher",
            Self::Clock => "clock",
            Self::Rota => "rota",
            Self::Computer => "computer",
        }
    }

    pub fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}
