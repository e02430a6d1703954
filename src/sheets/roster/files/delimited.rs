//! Turns text into rows: its separator, its quotation marks, and lists that are typed along a line.

use crate::sheets::roster::{
    doubt::Doubt,
    error::{FileKind, RosterError},
    row::{LAST_ROW_READ, MAX_COLUMNS, Row, Source, width, without_filler},
    table::{
        shape::{is_whole_name, is_wordy},
        top::Top,
    },
};

const SEPARATORS: [u8; 4] = *b"|,;\t";
/// A separator that no text has, for reading each line as one cell.
const NO_SEPARATOR: u8 = 0x1f;

pub(crate) fn read(text: &str) -> Result<Source, RosterError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.trim_start().starts_with(['<', '{']) {
        return Err(RosterError::WrongKind(FileKind::Formatted));
    }
    let first_reading = along_lines(&text).unwrap_or_else(|| rows(&text));
    let mut source = Source { rows: first_reading, ..Source::default() };
    if let Some(line) = line_of_stray_quote(&source.rows, &text) {
        source.doubts.push(Doubt::StrayQuote { line });
        source.rows = rows(&without_stray_quotes(&text));
    }
    Ok(source)
}

/// `None` if the text has one column.
pub(crate) fn separator(text: &str) -> Option<u8> {
    best_table(text).map(|table| table.separator)
}

fn rows(text: &str) -> Vec<Row> {
    match best_table(text) {
        Some(table) if !table.is_one_column(text) => table.rows,
        _ => parse(text, NO_SEPARATOR),
    }
}

/// A heading or a note may well hold a line break. But no cell swallows the rest of the file, and
/// a list of bare names has no notes.
fn line_of_stray_quote(rows: &[Row], text: &str) -> Option<usize> {
    let has_break = |row: &&Row| row.cells.iter().any(|cell| cell.contains('\n'));
    let is_unbalanced = text.matches('"').count() % 2 == 1;
    let suspect = rows.iter().find(has_break);
    suspect.filter(|_| is_unbalanced || width(rows) == 1).map(|row| row.line)
}

fn without_stray_quotes(text: &str) -> String {
    let mend = |line: &str| match line.matches('"').count() % 2 {
        0 => line.to_owned(),
        _ => line.replace('"', ""),
    };
    text.split_inclusive('\n').map(mend).collect()
}

/// A row for each name, if several are typed along each line.
fn along_lines(text: &str) -> Option<Vec<Row>> {
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let has_recipients = lines.iter().any(|(_, line)| line.matches('>').count() > 1);
    let mut rows = Vec::new();
    for &(number, line) in &lines {
        let cells = if has_recipients {
            recipients(line)?
        } else if lines.len() == 1 {
            names_in_a_line(line)?
        } else {
            team_in_a_line(line)?
        };
        rows.extend(cells.into_iter().filter_map(|cell| Row::new(number, [cell])));
    }
    Some(rows)
}

/// From the top of an e-mail: `Amara Okafor <a@school.example>; "Berg, Jonas" <j@school.example>`.
fn recipients(line: &str) -> Option<Vec<&str>> {
    let is_punctuation = |c: char| c.is_whitespace() || ",;\"'".contains(c);
    let people = line.split('>').filter(|person| !person.trim_matches(is_punctuation).is_empty());
    let named = people.map(|person| person.split_once('<').filter(|(_, rest)| rest.contains('@')));
    named.map(|parts| Some(parts?.0.trim_matches(is_punctuation))).collect()
}

/// "Amara, Jonas, Mei", but not "Okafor, Amara".
fn names_in_a_line(line: &str) -> Option<Vec<&str>> {
    let separator = [';', '\t', ','].into_iter().find(|&separator| line.contains(separator))?;
    let names: Vec<&str> = line.split(separator).map(str::trim).collect();
    let is_list = names.len() > 3 || names.iter().all(|name| is_whole_name(name));
    let is_header = Top::of(&[Row::new(1, names.iter().copied())?]).has_header;
    let are_names = names.iter().all(|name| name.is_empty() || is_wordy(name));
    (is_list && are_names && !is_header && !line.contains('"')).then_some(names)
}

/// "Red: Amara, Jonas". The team's name gets a row, as if it stood above its members.
fn team_in_a_line(line: &str) -> Option<Vec<&str>> {
    let (team, members) = line.split_at(line.find(": ")? + 1);
    let is_team = !team.contains([',', ';', '\t']) && members.contains([',', ';']);
    is_team.then(|| [team].into_iter().chain(members.split([',', ';'])).collect())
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
        Top::of(&self.rows).header(&self.rows).is_some_and(|header| header.cells.len() > 1)
    }

    /// The most rows that have one and the same number of cells, other than one.
    fn evenly_split_rows(&self) -> usize {
        let rows_of_width = |width| self.rows.iter().filter(|row| row.cells.len() == width).count();
        (2..=MAX_COLUMNS).map(rows_of_width).max().unwrap_or(0)
    }

    /// Whether the commas are those of "Okafor, Amara", and separate no columns.
    fn is_one_column(&self, text: &str) -> bool {
        let top = Top::of(&self.rows);
        let (header, body) = (top.header(&self.rows), top.body(&self.rows));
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
        2 | 3 => row.cells.iter().all(|cell| is_wordy(cell)),
        _ => false,
    }
}

fn parse(text: &str, separator: u8) -> Vec<Row> {
    // A quotation mark only opens a cell if it comes straight after the separator.
    let mark = char::from(separator);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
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
        Row::new(start.line() as usize + blank_lines, &record)
    };
    without_filler(
        reader.records().map_while(Result::ok).filter_map(row).take(LAST_ROW_READ).collect(),
    )
}
