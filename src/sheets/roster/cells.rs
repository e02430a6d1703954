//! From a file's bytes to rows of text: its kind, its encoding and its separator.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};

use super::{FileKind, RosterError, columns, workbook};

pub(crate) const MAX_FILE: usize = 2 << 20;
pub(super) const MAX_ROWS: usize = 2000;
/// Names come early. Later columns, such as a year of marks, are not read at all.
pub(super) const MAX_COLUMNS: usize = 30;
const LONGEST_CELL: usize = 200;
const SEPARATORS: [u8; 4] = *b"|,;\t";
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
        let row = Self { line, cells: cells.take(MAX_COLUMNS).map(tidy).collect() };
        if row.filled() == 0 { None } else { Some(row) }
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

fn tidy(cell: &str) -> String {
    let trimmed = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    trimmed.chars().take(LONGEST_CELL).collect()
}

pub(crate) fn rows(file: &[u8]) -> Result<Vec<Row>, RosterError> {
    if file.len() > MAX_FILE {
        return Err(RosterError::TooLarge);
    }
    match file {
        [b'P', b'K', 3, 4, ..] => workbook::rows(file),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(RosterError::WrongKind(FileKind::OldOffice)),
        [b'%', b'P', b'D', b'F', ..] => Err(RosterError::WrongKind(FileKind::Pdf)),
        _ => text_rows(&encoding_of(file).decode(file).0),
    }
}

fn encoding_of(file: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(file) {
        return marked;
    }
    if let Some(utf_16) = unmarked_utf_16(file) {
        return utf_16;
    }
    if std::str::from_utf8(file).is_ok() {
        return UTF_8;
    }
    if file.iter().filter(|byte| !byte.is_ascii()).count() < BYTES_TO_GUESS_FROM {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// In UTF-16, each Latin letter has a zero byte, always on the same side.
fn unmarked_utf_16(file: &[u8]) -> Option<&'static Encoding> {
    let zeros_from =
        |start: usize| file.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let even_zeros = zeros_from(0);
    let odd_zeros = zeros_from(1);
    let many = file.len() / 8;
    if odd_zeros > many && odd_zeros > 4 * even_zeros {
        Some(UTF_16LE)
    } else if even_zeros > many && even_zeros > 4 * odd_zeros {
        Some(UTF_16BE)
    } else {
        None
    }
}

fn text_rows(text: &str) -> Result<Vec<Row>, RosterError> {
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(RosterError::WrongKind(FileKind::Binary));
    }
    if text.trim_start().starts_with(['<', '{']) {
        return Err(RosterError::WrongKind(FileKind::Formatted));
    }
    let rows = match best_table(&text) {
        Some(table) if !table.is_one_column(&text) => table.rows,
        _ => parse(&text, NO_SEPARATOR),
    };
    if let Some(last) = rows.last()
        && has_open_quote(last, &text)
    {
        return Err(RosterError::OpenQuote(last.line));
    }
    if rows.len() > MAX_ROWS {
        return Err(RosterError::TooLong);
    }
    Ok(rows)
}

/// A heading or a note may well hold a line break, but no cell swallows the rest of the file.
fn has_open_quote(last_row: &Row, text: &str) -> bool {
    let ends_in_several_lines = last_row.cells.last().is_some_and(|cell| cell.contains('\n'));
    ends_in_several_lines && text.matches('"').count() % 2 == 1
}

/// The text as one separator splits it.
struct Table {
    separator: u8,
    rows: Vec<Row>,
}

/// Prefers a separator that gives a header, then one that splits more rows evenly, then a later one.
fn best_table(text: &str) -> Option<Table> {
    let tables = SEPARATORS.map(|separator| Table { separator, rows: parse(text, separator) });
    let candidates = tables.into_iter().filter(|table| table.evenly_split_rows() > 0);
    candidates.max_by_key(|table| (table.has_split_header(), table.evenly_split_rows()))
}

impl Table {
    fn has_split_header(&self) -> bool {
        let (_, header, _) = columns::split(&self.rows);
        header.is_some_and(|header| header.cells.len() > 1)
    }

    /// The most rows that have one and the same number of cells, other than one.
    fn evenly_split_rows(&self) -> usize {
        let rows_of_width = |width| self.rows.iter().filter(|row| row.cells.len() == width).count();
        (2..=MAX_COLUMNS).map(rows_of_width).max().unwrap_or(0)
    }

    /// Whether the commas are those of "Okafor, Amara", and separate no columns.
    fn is_one_column(&self, text: &str) -> bool {
        let (_, header, body) = columns::split(&self.rows);
        if self.separator != b',' || !body.iter().all(could_be_one_name) {
            return false;
        }
        match header {
            Some(header) => header.cells.len() == 1,
            None => {
                let space_after_each_comma =
                    text.matches(',').count() == text.matches(", ").count();
                space_after_each_comma && !text.contains('"')
            }
        }
    }
}

/// Such as "Amara", "Okafor, Amara" or "Reed, Sam, Jr.".
fn could_be_one_name(row: &Row) -> bool {
    match row.cells.len() {
        1 => true,
        2 | 3 => row.cells.iter().all(|cell| columns::is_wordy(cell)),
        _ => false,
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
        let from_start = &text.as_bytes()[start.byte() as usize..];
        let blank_lines = from_start.iter().take_while(|&&byte| byte == b'\n').count();
        Row::new(start.line() as usize + blank_lines, record.iter())
    };
    reader.records().map_while(Result::ok).filter_map(row).take(MAX_ROWS + 1).collect()
}
