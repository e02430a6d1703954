//! All that a teacher can say about how a table is laid out.

use serde::{Deserialize, Serialize};

use super::top::Top;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    #[default]
    Unused,
    /// A whole name. With several such columns, a row has several students.
    Name,
    First,
    Middle,
    Last,
    Team,
    /// Both in one cell: "Imani Okoro, Red".
    NameAndTeam,
    /// The members of one team, whose name is the column's heading.
    Members,
}

serde_plain::derive_display_from_serialize!(Role);

impl Role {
    pub const ALL: [Self; 8] = [
        Self::Unused,
        Self::Name,
        Self::First,
        Self::Middle,
        Self::Last,
        Self::Team,
        Self::NameAndTeam,
        Self::Members,
    ];

    pub fn is_for_names(self) -> bool {
        !matches!(self, Self::Unused | Self::Team)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub top: Top,
    /// What each column holds.
    pub roles: Vec<Role>,
}

impl Layout {
    pub fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or_default()
    }

    pub(crate) fn columns(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }
}
