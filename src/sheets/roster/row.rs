//! From a file's bytes to rows of text, whatever its kind.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::{
    Doubt, FileKind, RosterError,
    files::{delimited, workbook},
};
use crate::sheets::encoding::{TextEncoding, encoding_of};

pub(crate) const MAX_FILE: usize = 2 << 20;
pub(in crate::sheets) const MAX_ROWS: usize = 2000;
/// Names come early. Later columns, such as a year of marks, are not read at all.
pub(in crate::sheets) const MAX_COLUMNS: usize = 30;
pub(in crate::sheets) const LONGEST_CELL: usize = 200;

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
    pub(in crate::sheets) fn new<'a>(
        line: usize,
        cells: impl IntoIterator<Item = &'a str>,
    ) -> Option<Self> {
        let cells = cells.into_iter().take(MAX_COLUMNS).map(tidy).collect();
        let row = Self { line, cells, hidden: false };
        if row.filled() == 0 { None } else { Some(row) }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(in crate::sheets) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(in crate::sheets) fn filled(&self) -> usize {
        self.texts().count()
    }

    pub(in crate::sheets) fn first_text(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }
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
    /// `chosen` is the teacher's choice of encoding.
    pub fn read(file: &[u8], chosen: Option<&'static Encoding>) -> Result<Self, RosterError> {
        if file.len() > MAX_FILE {
            return Err(RosterError::TooLarge);
        }
        match file {
            [b'P', b'K', 3, 4, ..] => workbook::read_zipped(file),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::read_xls(file),
            [b'%', b'P', b'D', b'F', ..] => Err(RosterError::WrongKind(FileKind::Pdf)),
            _ => Self::of_text(file, chosen.map_or_else(|| encoding_of(file), TextEncoding::Known)),
        }
    }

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

    fn of_text(file: &[u8], encoding: TextEncoding) -> Result<Self, RosterError> {
        let mut source = delimited::read(&encoding.get().decode(file).0)?;
        let is_guessed = matches!(encoding, TextEncoding::Guessed(_));
        if is_guessed {
            source.doubts.insert(0, Doubt::GuessedEncoding);
        }
        if is_guessed || (!file.is_ascii() && Encoding::for_bom(file).is_none()) {
            source.encoding = Some(encoding.get());
        }
        Ok(source)
    }
}
