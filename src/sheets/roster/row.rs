//! A file as rows of text, whatever its kind was.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::{doubt::Doubt, error::RosterError};

pub(crate) const MAX_FILE: usize = 2 << 20;
pub(crate) const MAX_ROWS: usize = 2000;
/// Whatever a sheet has below this many rows is stray, or has been filled down.
pub(crate) const LAST_ROW_READ: usize = 2 * MAX_ROWS;
/// Names come early. Later columns, such as a year of marks, are not read at all.
pub(crate) const MAX_COLUMNS: usize = 30;
pub(crate) const LONGEST_CELL: usize = 200;

/// A row that is not blank.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// A workbook hides the row, by a filter or by hand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Row {
    pub(crate) fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let cells = cells.into_iter().take(MAX_COLUMNS).map(tidy).collect();
        let row = Self { line, cells, hidden: false };
        if row.filled() == 0 { None } else { Some(row) }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn has_letters(&self) -> bool {
        self.texts().any(|cell| cell.contains(char::is_alphabetic))
    }

    pub(crate) fn filled(&self) -> usize {
        self.texts().count()
    }

    pub(crate) fn first_text(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }
}

pub(crate) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn tidy(cell: &str) -> String {
    let trimmed = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    trimmed.chars().take(LONGEST_CELL).collect()
}

/// A file as rows, before anything is known of what they mean.
#[derive(Debug, Clone, Default)]
pub(crate) struct Source {
    pub rows: Vec<Row>,
    pub doubts: Vec<Doubt>,
    /// The one that was used, if the file could be in another.
    pub encoding: Option<&'static Encoding>,
}

impl Source {
    /// From rows that have been to a browser and back.
    pub fn checked(
        rows: Vec<Row>,
        doubts: Vec<Doubt>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, RosterError> {
        if rows.len() > MAX_ROWS || rows.iter().any(|row| row.cells.len() > MAX_COLUMNS) {
            return Err(RosterError::TooLong);
        }
        Ok(Self { rows, doubts, encoding })
    }
}

/// Drops what a formula or a numbering has filled down a sheet, below the last student.
pub(crate) fn without_filler(mut rows: Vec<Row>) -> Vec<Row> {
    /// No class has this many students of one name.
    const MOST_ALIKE: usize = 20;

    while rows.pop_if(|last| !last.has_letters()).is_some() {}
    fn words(row: &Row) -> Vec<&str> {
        row.texts().filter(|cell| cell.contains(char::is_alphabetic)).collect()
    }
    let alike =
        rows.chunk_by(|one, next| words(one) == words(next)).next_back().map_or(0, <[Row]>::len);
    if alike > MOST_ALIKE && alike < rows.len() {
        rows.truncate(rows.len() - alike);
    }
    rows
}
