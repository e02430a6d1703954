//! Class lists as teachers bring them. A file is read by its content, never by its name.

mod cells;
mod columns;
mod headings;
#[cfg(test)]
mod tests;
mod workbook;

use utoipa::ToSchema;

pub(crate) use cells::{MAX_FILE, Row, rows};
pub(crate) use columns::Columns;

use self::headings::{Heading, is_summary};
use crate::room::{Field, MAX_LISTED, clean_text};

pub(crate) use workbook::MAX_UNPACKED;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum RosterError {
    TooLarge,
    UnpacksTooLarge,
    WrongKind(FileKind),
    BadWorkbook,
    /// A quotation mark on this line is never closed.
    OpenQuote(usize),
    TooLong,
    NoNames,
    /// Several columns could hold the names.
    Ambiguous,
}

/// The sorts of file that cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// Or one with a password.
    OldOffice,
    Pdf,
    Binary,
    /// A web page, or rich text.
    Formatted,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    pub name: String,
    pub group: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
    Title,
    Heading,
    /// Points, dates, an average, or a course's test student.
    NotAStudent,
    NoName,
    TooLong,
}

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, ToSchema)]
pub(crate) struct Skipped {
    pub line: usize,
    pub text: String,
    pub why: Why,
}

/// A column that a teacher could choose.
#[derive(Debug)]
pub(crate) struct ColumnChoice {
    pub column: usize,
    /// Empty if it has none.
    pub heading: String,
    /// Its last cell that is not empty.
    pub sample: String,
}

#[derive(Debug)]
pub(crate) struct Roster {
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub columns: Columns,
}

impl Roster {
    pub fn read(file: &[u8]) -> Result<Self, RosterError> {
        Self::of(&rows(file)?, None)
    }

    /// Works out the columns, unless the teacher has `chosen` them.
    pub fn of(rows: &[Row], chosen: Option<Columns>) -> Result<Self, RosterError> {
        let (titles, header, body) = columns::split(rows);
        let columns = chosen.map_or_else(|| Columns::guess(header, body), Ok)?;
        let skip = |row: &Row, why| Skipped {
            line: row.line,
            text: without_emails(row.first_text()).chars().take(60).collect(),
            why,
        };
        let mut skipped: Vec<Skipped> = titles.iter().map(|row| skip(row, Why::Title)).collect();
        let mut entries = Vec::new();
        for row in body {
            match entry(row, header, columns) {
                Ok(entry) => entries.push(entry),
                Err(why) => skipped.push(skip(row, why)),
            }
        }
        match entries.len() {
            0 => Err(RosterError::NoNames),
            1..=MAX_LISTED => Ok(Self { entries, skipped, columns }),
            _ => Err(RosterError::TooLong),
        }
    }

    /// The columns that have anything in them.
    pub fn choices(rows: &[Row]) -> Vec<ColumnChoice> {
        let (_, header, body) = columns::split(rows);
        let choice = |column| {
            let sample = body.iter().map(|row| row.cell(column)).rfind(|cell| !cell.is_empty())?;
            let heading = header.map_or("", |header| header.cell(column));
            Some(ColumnChoice { column, heading: heading.to_owned(), sample: sample.to_owned() })
        };
        (0..columns::width(rows)).filter_map(choice).collect()
    }
}

fn entry(row: &Row, header: Option<&Row>, columns: Columns) -> Result<Entry, Why> {
    if header.is_some_and(|header| header.cells == row.cells) {
        return Err(Why::Heading);
    }
    let parts = [Some(columns.name), columns.surname]
        .map(|column| column.map_or("", |column| row.cell(column)));
    let name = match parts.map(without_emails) {
        [whole, _] if columns.surname.is_none() => first_name_first(without_number(&whole)),
        [first, last] => format!("{first} {last}"),
    };
    let lacks_email = header
        .and_then(|header| Heading::Email.column(header))
        .is_some_and(|column| row.cell(column).is_empty());
    // Google Classroom puts rows of dates and points under the header, in the teacher's language.
    let half_a_name = columns.surname.is_some() && parts.contains(&"");
    if is_summary(&name)
        || (half_a_name
            && lacks_email
            && row.cells.iter().any(|cell| cell.contains(char::is_numeric)))
    {
        return Err(Why::NotAStudent);
    }
    if !name.contains(char::is_alphabetic) {
        return Err(Why::NoName);
    }
    let group = columns.group.map_or_else(String::new, |column| without_emails(row.cell(column)));
    Ok(Entry {
        name: clean_text(Field::Name, &name).map_err(|_| Why::TooLong)?,
        group: clean_text(Field::Name, &group).unwrap_or_default(),
    })
}

fn without_emails(text: &str) -> String {
    text.split_whitespace().filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ")
}

/// "12. Amara" and "• Amara", from a pasted list.
fn without_number(text: &str) -> &str {
    let is_marker = |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".)-–•*".contains(c));
    text.split_once(' ').filter(|(first, _)| is_marker(first)).map_or(text, |(_, rest)| rest)
}

/// Turns "Okafor, Amara" round, and leaves "Sam Reed, Jr." as it is.
fn first_name_first(name: &str) -> String {
    let is_suffix = |part: &str| {
        ["jr", "sr", "ii", "iii", "iv"].contains(&&*part.trim_end_matches('.').to_lowercase())
    };
    let parts: Vec<&str> = name.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [last, first] if !is_suffix(first) => format!("{first} {last}"),
        [last, first, suffix] | [last, suffix, first] if is_suffix(suffix) => {
            format!("{first} {last}, {suffix}")
        }
        _ => parts.join(", "),
    }
}
