//! Who plays a side, and whose hand made a move.

use serde::{Deserialize, Serialize};

use crate::room::{SeatId, TeamId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    Team(TeamId),
    /// Everybody in the room, as one team.
    Class,
    Seat(SeatId),
    Teacher,
    Computer,
}

impl Player {
    /// Its kind in the API, the tables and exports.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Team(_) | Self::Class => "team",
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
        matches!(self, Self::Team(_) | Self::Class | Self::Seat(_))
    }

    pub fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub fn team(self) -> Option<TeamId> {
        if let Self::Team(team) = self { Some(team) } else { None }
    }

    /// Whether the members of this team play for it.
    pub fn takes_in(self, team: TeamId) -> bool {
        self == Self::Class || self == Self::Team(team)
    }

    /// Its team's number in the API, where a class that plays together is the first and only team.
    pub fn public_team(self) -> Option<TeamId> {
        if self == Self::Class { Some(TeamId::at(0)) } else { self.team() }
    }
}

/// Whose hand made a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mover {
    Seat(SeatId),
    Teacher,
    Clock,
    /// The commonest of its side's votes was played.
    Vote,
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
            Self::Vote => "vote",
            Self::Rota => "rota",
            Self::Computer => "computer",
        }
    }

    pub fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}
