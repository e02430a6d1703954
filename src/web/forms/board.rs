//! The fields in which a teacher or a student invents a board.

use serde::Deserialize;

use super::Entered;
use crate::{
    nim::{Board, BoardSpec, Last, Look, MAX_PILE, Reach, Setup, parse_piles},
    room::searchable,
    text::{Language, Text},
    web::problem::Problem,
};

/// Colours for a row of tiles that has not been spelt out.
const SAMPLE_ROW: &str = "RGBYYBRGGRYBBYGRRBGYGYRB";
const DEFAULT_JOKERS: i64 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Chance {
    Jokers,
    Tiles,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(default)]
pub(crate) struct BoardFields {
    pub piles: String,
    pub take: String,
    pub reach: Entered<Reach>,
    pub last: Entered<Last>,
    pub look: Entered<Look>,
    pub chance: Entered<Chance>,
    pub jokers: Entered<i64>,
    pub tiles: String,
}

impl Default for BoardFields {
    fn default() -> Self {
        Self {
            piles: "3, 5, 7".to_owned(),
            take: "1-3".to_owned(),
            reach: Entered::default(),
            last: Entered::default(),
            look: Entered::default(),
            chance: Entered::default(),
            jokers: Entered::default(),
            tiles: String::new(),
        }
    }
}

/// Each language has its own words for "any" and "double".
pub(crate) fn take_in_english(typed: &str) -> String {
    let is_typed = |word: fn(&Language) -> Text| {
        Language::all().iter().any(|t| searchable(&word(t).plain()) == searchable(typed))
    };
    if is_typed(Language::take_word_any) {
        "any".to_owned()
    } else if is_typed(Language::take_word_double) {
        "double".to_owned()
    } else {
        typed.to_owned()
    }
}

impl BoardFields {
    pub fn setup(&self) -> Result<Setup, Problem> {
        let mut spec = BoardSpec {
            piles: parse_piles(&self.piles)?,
            take: Some(take_in_english(&self.take)),
            reach: self.reach.parse("reach")?,
            last: self.last.parse("last")?,
            ..BoardSpec::default()
        };
        match self.chance.chosen() {
            Some(Chance::Jokers) => {
                spec.jokers = Some(self.jokers.parse("jokers")?.unwrap_or(DEFAULT_JOKERS));
            }
            Some(Chance::Tiles) if self.tiles.is_empty() => {
                let length = spec.piles.first().map_or(0, |&pile| pile.clamp(0, MAX_PILE.into()));
                spec.tiles = Some(SAMPLE_ROW.chars().cycle().take(length as usize).collect());
            }
            Some(Chance::Tiles) => spec.tiles = Some(self.tiles.clone()),
            None => {}
        }
        let board = Board::try_from(spec)?;
        Ok(Setup::new(board, self.look.parse("look")?)?)
    }
}
