//! All that a table remembers, which is kept in its address.

use serde::{Deserialize, Serialize};

use crate::{
    nim::{BoardSpec, ComputerLevel, Last, Move, Reach, Setup, parse_piles},
    room::Side,
    web::{
        forms::{Entered, board::take_in_english, turn::parse_moves},
        problem::Problem,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Friend,
    Beginner,
    Learner,
    Perfect,
}

serde_plain::derive_display_from_serialize!(Opponent);

impl Opponent {
    /// It is `None` between two friends.
    pub(super) fn computer_level(self) -> Option<ComputerLevel> {
        match self {
            Self::Friend => None,
            Self::Beginner => Some(ComputerLevel::Beginner),
            Self::Learner => Some(ComputerLevel::Learner),
            Self::Perfect => Some(ComputerLevel::Perfect),
        }
    }
}

/// A field that is left out has the value with which the table was first laid.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct TableAddress {
    /// The form under a board has fields called `piles` and `take` already.
    pub rows: Option<String>,
    pub takes: Option<String>,
    pub reach: Entered<Reach>,
    pub last: Entered<Last>,
    pub against: Entered<Opponent>,
    /// The side that the computer plays.
    pub computer: Entered<Side>,
    /// Another number gives another shuffle of the cards or tiles.
    pub deal: Entered<u32>,
    moves: String,
}

impl TableAddress {
    /// The board with its edits. It is `None` if there are none.
    pub fn edited(&self, setup: &Setup) -> Result<Option<Setup>, Problem> {
        let Some(rows) = &self.rows else { return Ok(None) };
        let mut spec = BoardSpec { piles: parse_piles(rows)?, ..setup.board.clone().into() };
        spec.take = self.takes.as_deref().map(take_in_english).or(spec.take);
        spec.reach = self.reach.parse("reach")?.or(spec.reach);
        spec.last = self.last.parse("last")?.or(spec.last);
        if let Some(tiles) = &mut spec.tiles {
            let length = spec.piles.first().and_then(|&pile| u8::try_from(pile).ok());
            *tiles = tiles.chars().cycle().take(length.unwrap_or(0).into()).collect();
        }
        Ok(Some(Setup::new(spec.try_into()?, Some(setup.look))?))
    }

    /// The fields that edit the board, as they were sent.
    pub fn edits(&self) -> Vec<(&'static str, String)> {
        let fields = [
            ("rows", self.rows.as_deref()),
            ("takes", self.takes.as_deref()),
            ("reach", self.reach.sent()),
            ("last", self.last.sent()),
        ];
        fields.into_iter().filter_map(|(name, sent)| Some((name, sent?.to_owned()))).collect()
    }

    pub fn moves(&self) -> impl Iterator<Item = Result<Move, Problem>> {
        parse_moves(&self.moves)
    }
}
