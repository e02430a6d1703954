//! What cells look like, whatever their heading says.

use std::collections::HashSet;

use crate::sheets::roster::row::Row;

const MOST_WORDS_IN_A_NAME: usize = 6;
const MOST_WORDS_IN_A_TEAM: usize = 4;

/// Whether it could be a name: not a number, a login with digits in it, or an address.
pub(crate) fn is_wordy(cell: &str) -> bool {
    let mixed = |word: &str| word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
    cell.contains(char::is_alphabetic) && !cell.contains(['@', '#']) && !cell.split(' ').any(mixed)
}

/// Whether it has more than one word.
pub(crate) fn is_whole_name(cell: &str) -> bool {
    is_wordy(cell) && cell.contains([' ', ','])
}

/// "Works hard" begins with a capital and ends without one, which no name does.
fn is_comment(cell: &str) -> bool {
    let words: Vec<&str> = cell.split_whitespace().filter(|word| !word.contains('@')).collect();
    let ends_in_lower_case =
        words.last().is_some_and(|last| last.chars().all(|c| c.is_lowercase() || ".!".contains(c)));
    let is_sentence =
        cell.starts_with(char::is_uppercase) && ends_in_lower_case && !cell.contains(',');
    is_sentence || words.len() > MOST_WORDS_IN_A_NAME
}

/// Such as "B+", or a gradebook's "EX".
fn is_grade(cell: &str) -> bool {
    cell.trim_end_matches(['+', '-', '*']).len() == 1 || ["EX", "N/A"].contains(&cell)
}

/// Such as "3", "B" or "A1", which could stand for a team.
pub(crate) fn is_short_code(cell: &str) -> bool {
    (1..=2).contains(&cell.len())
        && cell.chars().all(|c| c.is_ascii_digit() || c.is_ascii_uppercase())
}

/// Whether at least a third of the cells repeat another, as the names of teams do.
pub(crate) fn have_repeats(cells: &[&str]) -> bool {
    cells.len() > 2 && distinct(cells) * 3 <= cells.len() * 2
}

fn distinct(cells: &[&str]) -> usize {
    cells.iter().collect::<HashSet<_>>().len()
}

/// The cells of one column that have a letter or a digit.
pub(crate) struct Column<'a> {
    pub cells: Vec<&'a str>,
    rows: usize,
}

impl<'a> Column<'a> {
    pub fn of(body: &'a [Row], index: usize) -> Self {
        let cells = body
            .iter()
            .map(|row| row.cell(index))
            .filter(|cell| cell.contains(char::is_alphanumeric));
        Self { cells: cells.collect(), rows: body.len() }
    }

    pub fn is_mostly_filled(&self) -> bool {
        self.cells.len() * 2 > self.rows
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| test(cell)).count() * 2 > self.cells.len()
    }

    pub fn repeats(&self) -> bool {
        have_repeats(&self.cells)
    }

    pub fn has_any_twice(&self) -> bool {
        distinct(&self.cells) < self.cells.len()
    }

    /// It is not of marks, ids or comments. A name may have an address beside it in its cell.
    pub fn could_be_names(&self) -> bool {
        self.mostly(|cell| {
            let name = cell.split('<').next().unwrap_or(cell).trim();
            is_wordy(name) && !is_grade(name) && !is_comment(name)
        })
    }

    /// Teams may be numbered or lettered, but their numbers are small and whole.
    pub fn could_be_teams(&self) -> bool {
        let is_figure =
            |cell: &str| cell.trim_end_matches('%').replace(',', ".").parse::<f64>().is_ok();
        let is_team_number =
            |cell: &str| cell.parse::<usize>().is_ok_and(|number| number <= self.rows.max(20));
        let is_other = |cell: &str| {
            (is_figure(cell) && !is_team_number(cell) && !self.repeats_enough_for(cell))
                || cell.contains('@')
                || cell.split(' ').count() > MOST_WORDS_IN_A_TEAM
        };
        !self.mostly(is_other)
    }

    /// Tables and rooms have numbers such as 101, which several students then share.
    fn repeats_enough_for(&self, cell: &str) -> bool {
        cell.len() > 2 && cell.parse::<u32>().is_ok() && self.repeats()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Empty,
    Word,
    Words,
    /// A number, a login or an address.
    Data,
}

fn kinds(row: &Row) -> Vec<Kind> {
    let kind = |cell: &String| match cell {
        _ if cell.is_empty() => Kind::Empty,
        _ if is_whole_name(cell) => Kind::Words,
        _ if is_wordy(cell) => Kind::Word,
        _ => Kind::Data,
    };
    let mut kinds: Vec<Kind> = row.cells.iter().map(kind).collect();
    while kinds.pop_if(|last| *last == Kind::Empty).is_some() {}
    kinds
}

/// Whether two rows have words, and numbers, in the same places.
pub(crate) fn are_alike(one: &Row, other: &Row) -> bool {
    let loosely = |row| {
        kinds(row).into_iter().map(|kind| if kind == Kind::Words { Kind::Word } else { kind })
    };
    loosely(one).eq(loosely(other))
}

/// As [`are_alike`], and with single words in the same places too.
pub(crate) fn are_just_alike(one: &Row, other: &Row) -> bool {
    kinds(one) == kinds(other)
}

pub(crate) fn has_data(row: &Row) -> bool {
    kinds(row).contains(&Kind::Data)
}
