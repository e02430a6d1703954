//! Where a game stands in its activity.

use serde::{Deserialize, Serialize};

use crate::room::WritingId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Match {
        fixture: usize,
    },
    /// Two teams that are not in this round play each other.
    Friendly {
        round: usize,
    },
    Final,
    /// Another try at the final, open to every team.
    Challenge,
    /// `board` is the place of the game's board in its activity's plan.
    Practice {
        board: usize,
    },
    Invention {
        writing: WritingId,
    },
    Pairs {
        part: usize,
        board: usize,
    },
    Experiment {
        board: usize,
    },
}

impl Stage {
    /// The place of its board in the plan, in the lessons that go at each student's pace.
    pub fn board(self) -> Option<usize> {
        match self {
            Self::Practice { board } | Self::Pairs { board, .. } | Self::Experiment { board } => {
                Some(board)
            }
            Self::Match { .. }
            | Self::Friendly { .. }
            | Self::Final
            | Self::Challenge
            | Self::Invention { .. } => None,
        }
    }

    pub fn is_tournament(self) -> bool {
        matches!(self, Self::Match { .. } | Self::Friendly { .. } | Self::Final | Self::Challenge)
    }

    pub fn is_friendly(self) -> bool {
        matches!(self, Self::Friendly { .. })
    }

    /// Its name in the API and in exports.
    pub fn public_name(self) -> &'static str {
        match self {
            Self::Match { .. } => "match",
            Self::Friendly { .. } => "friendly",
            Self::Final | Self::Challenge => "final",
            Self::Practice { .. } | Self::Invention { .. } | Self::Experiment { .. } => "practice",
            Self::Pairs { .. } => "pairs",
        }
    }
}
