//! What the reader is unsure of. A plain list raises none of these.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Doubt {
    GuessedEncoding,
    StrayQuote {
        line: usize,
    },
    /// Another sheet has names too. This is the name of the one that was read.
    OtherSheets {
        read: String,
    },
    UnknownHeader {
        line: usize,
    },
    SeveralColumns,
    /// What follows each comma could be a first name or a team.
    NameOrTeam,
    /// Students were put in the team that is named above them.
    TeamsFromAbove,
    /// A column could be of teams, or else of marks or comments.
    TeamsOrMarks,
    SeveralClasses,
    Repeated {
        name: String,
    },
    OddName {
        name: String,
    },
    Hidden {
        rows: usize,
    },
    Dropped {
        rows: usize,
    },
}
