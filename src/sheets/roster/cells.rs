//! From a file's bytes to rows of text: its kind, its encoding and its separator.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};

use super::{FileKind, RosterError, columns, workbook};

pub(crate) const MAX_FILE: usize = 2 << 20;
pub(super) const MAX_ROWS: usize = 2000;
/// Names come early. Later columns, such as a year of marks, are not read at all.
pub(super) const MAX_COLUMNS: usize = 30;
const LONGEST_CELL: usize = 200;
/// A separator that no text has, for reading each line as one cell.
const NO_SEPARATOR: u8 = 0x1f;
/// With fewer bytes outside ASCII than this, a guess at the encoding is not worth having.
const BYTES_TO_GUESS_FROM: usize = 8;

/// A row that is not blank.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn new<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let tidy = |cell: &str| {
            cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                .chars()
                .take(LONGEST_CELL)
                .collect()
        };
        Some(Self { line, cells: cells.take(MAX_COLUMNS).map(tidy).collect() })
            .filter(|row| row.filled() > 0)
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub(super) fn first_text(&self) -> &str {
        self.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str)
    }
}

pub(crate) fn rows(file: &[u8]) -> Result<Vec<Row>, RosterError> {
    match file {
        _ if file.len() > MAX_FILE => Err(RosterError::TooLarge),
        [b'P', b'K', 3, 4, ..] => workbook::rows(file),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(RosterError::WrongKind(FileKind::OldOffice)),
        [b'%', b'P', b'D', b'F', ..] => Err(RosterError::WrongKind(FileKind::Pdf)),
        _ => text_rows(&decode(file)),
    }
}

fn decode(file: &[u8]) -> Cow<'_, str> {
    let zeros =
        |offset: usize| file.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (Encoding::for_bom(file), std::str::from_utf8(file)) {
        (Some((marked, _)), _) => marked,
        _ if zeros(1) > file.len() / 8 && zeros(1) > 4 * zeros(0) => UTF_16LE,
        _ if zeros(0) > file.len() / 8 && zeros(0) > 4 * zeros(1) => UTF_16BE,
        (None, Ok(text)) => return text.into(),
        _ if file.iter().filter(|byte| !byte.is_ascii()).count() < BYTES_TO_GUESS_FROM => {
            WINDOWS_1252
        }
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(file, true);
            detector.guess(None, Utf8Detection::Deny)
        }
    };
    encoding.decode(file).0
}

fn text_rows(text: &str) -> Result<Vec<Row>, RosterError> {
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(RosterError::WrongKind(FileKind::Binary));
    }
    if text.trim_start().starts_with(['<', '{']) {
        return Err(RosterError::WrongKind(FileKind::Formatted));
    }
    let tables = [b'|', b',', b';', b'\t'].map(|separator| (separator, parse(&text, separator)));
    let best = tables.into_iter().filter(|(_, rows)| split_evenly(rows) > 0);
    let best = best.max_by_key(|(_, rows)| {
        (columns::split(rows).1.is_some_and(|header| header.cells.len() > 1), split_evenly(rows))
    });
    let rows = match best {
        Some((separator, rows)) if !is_one_column(&text, separator, &rows) => rows,
        _ => parse(&text, NO_SEPARATOR),
    };
    // A heading or a note may well hold a line break, but no cell swallows the rest of the file.
    let swallows = |row: &&Row| {
        row.cells.last().is_some_and(|cell| cell.contains('\n'))
            && text.matches('"').count() % 2 == 1
    };
    match rows.last().filter(swallows) {
        Some(row) => Err(RosterError::OpenQuote(row.line)),
        None if rows.len() > MAX_ROWS => Err(RosterError::TooLong),
        None => Ok(rows),
    }
}

fn parse(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader gives the place where it began to look, which is before any blank lines.
        let start = record.position()?;
        let blank = text.as_bytes()[start.byte() as usize..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        Row::new(start.line() as usize + blank, record.iter())
    };
    reader.records().map_while(Result::ok).filter_map(row).take(MAX_ROWS + 1).collect()
}

/// The most rows that a separator splits into one and the same number of cells.
fn split_evenly(rows: &[Row]) -> usize {
    (2..=MAX_COLUMNS)
        .map(|width| rows.iter().filter(|row| row.cells.len() == width).count())
        .max()
        .unwrap_or(0)
}

/// Whether the commas are those of "Okafor, Amara", and separate no columns.
fn is_one_column(text: &str, separator: u8, rows: &[Row]) -> bool {
    let (_, header, body) = columns::split(rows);
    let spaced = text.matches(',').count() == text.matches(", ").count() && !text.contains('"');
    let two_names = |row: &Row| {
        row.cells.len() == 1
            || (row.cells.len() <= 3 && row.cells.iter().all(|cell| columns::is_wordy(cell)))
    };
    separator == b','
        && match header {
            Some(header) => header.cells.len() == 1 && body.iter().all(two_names),
            None => spaced && body.iter().all(two_names),
        }
}
