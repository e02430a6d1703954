//! The fields in which a teacher or a student invents a board.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Entered;
use crate::{
    nim::{Board, BoardSpec, Last, Look, MAX_PILE, Reach, Setup, parse_piles, plain_digits},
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

/// Each language has its own words for "any" and "double", and for "1 to 3" and "1 or 3".
pub(crate) fn take_in_english(typed: &str) -> String {
    let is_typed = |word: fn(&Language) -> Text| {
        Language::all().iter().any(|t| searchable(&word(t).plain()) == searchable(typed))
    };
    if is_typed(Language::take_word_any) {
        "any".to_owned()
    } else if is_typed(Language::take_word_double) {
        "double".to_owned()
    } else {
        with_plain_joins(typed)
    }
}

/// Turns a range in any of our languages into `1-3`, and a choice into `1,3`.
fn with_plain_joins(typed: &str) -> String {
    static JOINS: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
        let mut joins = Vec::new();
        for t in Language::all() {
            for (sample, plain) in
                [(t.amounts_range(1_u16, 3_u16), "-"), (t.one_of([1_u16, 3]), ",")]
            {
                let sample = plain_digits(&sample.plain());
                let Some((before, rest)) = sample.split_once('1') else { continue };
                joins.push((searchable(before), ""));
                joins.push((
                    searchable(rest.trim_end_matches(|letter: char| !letter.is_alphabetic())),
                    plain,
                ));
            }
        }
        joins
    });
    let letters: Vec<char> = typed.chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic());
    let mut plain = String::new();
    for run in runs.map(String::from_iter) {
        let is_word = run.starts_with(char::is_alphabetic);
        let join = JOINS.iter().find(|(word, _)| is_word && *word == searchable(&run));
        match join {
            Some((_, join)) => plain += join,
            // A refusal has to quote what was typed.
            None if is_word => return typed.to_owned(),
            None => plain += &run,
        }
    }
    plain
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_or_a_choice_is_read_as_any_language_writes_it() {
        let read = |typed: &str| {
            Board::parse("9", &take_in_english(typed)).map(|board| board.take().to_string())
        };
        for typed in ["1 to 3", "1 a 3", "De 1 a 3", "1 à 3", "1 bis 3", "1到3", "من ١ إلى ٣"]
        {
            assert_eq!(read(typed).as_deref(), Ok("1-3"), "{typed}");
        }
        for typed in ["1, 3 o 4", "1, 3 oder 4", "1, 3 або 4", "1、3 或 4"] {
            assert_eq!(read(typed).as_deref(), Ok("1,3,4"), "{typed}");
        }
        assert_eq!(take_in_english("1 a few"), "1 a few");
    }
}
