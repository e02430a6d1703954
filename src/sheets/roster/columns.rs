//! Finding the header, and the columns that hold the names.

use std::collections::HashSet;

use super::{
    RosterError, Row,
    headings::{Heading, could_be_a_name},
};

const HEADER_WITHIN: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Columns {
    /// The whole name, or the first name.
    pub name: usize,
    pub surname: Option<usize>,
    pub group: Option<usize>,
}

pub(super) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Whether it could be a name: not a number, a login with digits in it, or an address.
pub(super) fn is_wordy(cell: &str) -> bool {
    let mixed = |word: &str| word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
    cell.contains(char::is_alphabetic) && !cell.contains('@') && !cell.split(' ').any(mixed)
}

/// The rows above the list, its header if it has one, and the rest.
pub(super) fn split(rows: &[Row]) -> (&[Row], Option<&Row>, &[Row]) {
    match header_for_names(rows).or_else(|| other_header(rows)) {
        Some(index) => (&rows[..index], Some(&rows[index]), &rows[index + 1..]),
        None => {
            let (titles, body) = rows.split_at(count_titles(rows));
            (titles, None, body)
        }
    }
}

fn name_headings(row: &Row) -> usize {
    let headings = row.cells.iter().filter_map(|cell| Heading::of(cell));
    headings.filter(|heading| heading.is_for_names()).count()
}

/// The index of a header that says which column has the names.
fn header_for_names(rows: &[Row]) -> Option<usize> {
    let candidates: Vec<usize> = (0..rows.len().min(HEADER_WITHIN))
        .filter(|&index| name_headings(&rows[index]) > 0 && !is_a_student(rows, index))
        .collect();
    // A title such as "Students" can stand above the real header.
    let widest = candidates.iter().map(|&index| rows[index].filled()).max()?;
    candidates
        .into_iter()
        .find(|&index| rows[index].filled() == widest || name_headings(&rows[index]) > 1)
}

/// Whether a row only looks like a header, because a student's name is a heading in some language.
fn is_a_student(rows: &[Row], index: usize) -> bool {
    let names_above = rows[..index].iter().any(|row| row.cells.iter().all(|cell| is_wordy(cell)));
    let mut headings = rows[index].cells.iter().filter(|cell| Heading::of(cell).is_some());
    names_above && headings.all(|cell| could_be_a_name(cell))
}

/// The index of a header whose heading for the names is in a language that is not known here.
fn other_header(rows: &[Row]) -> Option<usize> {
    let index = rows.iter().take(HEADER_WITHIN).position(|row| row.filled() > 1)?;
    let has_heading = rows[index].cells.iter().any(|cell| Heading::of(cell).is_some());
    has_heading.then_some(index)
}

/// How many rows at the top of a list without a header are titles, such as "Class 7B".
fn count_titles(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(Row::filled).collect();
    widths.sort_unstable();
    let usual_width = widths.get(rows.len() / 2).copied().unwrap_or(0);
    let has_digits = |row: &Row| row.first_text().contains(char::is_numeric);
    let digits_are_rare = rows.iter().filter(|row| has_digits(row)).count() * 2 < rows.len();
    let stands_out = |row: &Row| {
        usual_width > 1 || row.first_text().ends_with(':') || (digits_are_rare && has_digits(row))
    };
    rows.iter().take_while(|row| row.filled() == 1 && stands_out(row)).count()
}

/// Whether over half of the rows have such a cell in this column.
fn mostly(body: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    body.iter().filter(|row| test(row.cell(column))).count() * 2 > body.len()
}

/// Whether, in over half of the rows, one column has the other's first word among its own.
fn includes(body: &[Row], whole: usize, part: usize) -> bool {
    let is_included = |row: &&Row| {
        let first_word = row.cell(part).split(' ').next().unwrap_or_default();
        row.cell(whole).split([' ', ',']).any(|word| word == first_word)
    };
    body.iter().filter(is_included).count() * 2 > body.len()
}

/// Whether a column could be of names or of groups, and is not of numbers or of grades.
fn holds_words(body: &[Row], column: usize) -> bool {
    let is_grade = |cell: &str| cell.trim_end_matches(['+', '-', '*']).len() == 1;
    let holds_grades = width(body) > 1 && mostly(body, column, is_grade);
    mostly(body, column, is_wordy) && !holds_grades
}

/// Whether at least a third of a column's cells repeat another, as the names of groups do.
fn repeats(body: &[Row], column: usize) -> bool {
    let distinct: HashSet<&str> = body.iter().map(|row| row.cell(column)).collect();
    body.len() > 2 && distinct.len() * 3 <= body.len() * 2
}

impl Columns {
    pub(super) fn guess(header: Option<&Row>, body: &[Row]) -> Result<Self, RosterError> {
        let Some(header) = header else { return Self::by_content(body, |_| true) };
        if name_headings(header) > 0 {
            return Self::by_headings(header, body);
        }
        let unknown = Self::by_content(body, |column| Heading::of(header.cell(column)).is_none())?;
        Ok(Self { group: Heading::Group.column(header), ..unknown })
    }

    fn by_headings(header: &Row, body: &[Row]) -> Result<Self, RosterError> {
        let has_letters =
            |&column: &usize| body.iter().any(|row| row.cell(column).contains(char::is_alphabetic));
        let column_of = |heading: Heading| heading.column(header).filter(has_letters);
        let first = column_of(Heading::First);
        let last = column_of(Heading::Last);
        let name = column_of(Heading::Name);
        let student = column_of(Heading::Student);
        // Beside a "First name" or "Surname" column, a "Name" column is the other half, unless its
        // cells already hold the whole name.
        let (name, surname) = match (first, last, name) {
            (Some(first), Some(last), _) => (first, Some(last)),
            (Some(first), None, Some(name)) if !includes(body, name, first) => (first, Some(name)),
            (None, Some(last), Some(name)) if !includes(body, name, last) => (name, Some(last)),
            _ => (name.or(student).or(first).or(last).ok_or(RosterError::NoNames)?, None),
        };
        Ok(Self { name, surname, group: Heading::Group.column(header) })
    }

    fn by_content(body: &[Row], may_be: impl Fn(usize) -> bool) -> Result<Self, RosterError> {
        let mut names = Vec::new();
        let mut groups = Vec::new();
        for column in 0..width(body) {
            if !may_be(column) || !holds_words(body, column) {
                continue;
            }
            if names.is_empty() || !repeats(body, column) {
                names.push(column);
            } else {
                groups.push(column);
            }
        }
        let is_whole = |column| mostly(body, column, |cell| cell.contains([' ', ',']));
        let (name, surname) = match names[..] {
            [] if width(body) == 1 => (0, None),
            [] => return Err(RosterError::NoNames),
            [only] => (only, None),
            [first, ..] if is_whole(first) => (first, None),
            [first, second] if !is_whole(second) => (first, Some(second)),
            _ => return Err(RosterError::Ambiguous),
        };
        Ok(Self { name, surname, group: groups.first().copied() })
    }
}
