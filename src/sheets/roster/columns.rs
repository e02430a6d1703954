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
    let name_headings = |row: &Row| {
        row.cells
            .iter()
            .filter_map(|cell| Heading::of(cell))
            .filter(|heading| heading.is_for_names())
            .count()
    };
    let is_a_student = |index: usize| {
        let mut headings = rows[index].cells.iter().filter(|cell| Heading::of(cell).is_some());
        let names_above =
            rows[..index].iter().any(|row| row.cells.iter().all(|cell| is_wordy(cell)));
        names_above && headings.all(|cell| could_be_a_name(cell))
    };
    let top = || {
        let rows = rows.iter().enumerate().take(HEADER_WITHIN);
        rows.filter(|&(index, row)| name_headings(row) > 0 && !is_a_student(index))
    };
    // A title such as "Students" can stand above the real header.
    let widest = top().map(|(_, row)| row.filled()).max();
    if let Some((index, header)) =
        top().find(|(_, row)| Some(row.filled()) == widest || name_headings(row) > 1)
    {
        return (&rows[..index], Some(header), &rows[index + 1..]);
    }
    // The heading for the names may be in a language that is not known here.
    if let Some(index) = rows
        .iter()
        .take(HEADER_WITHIN)
        .position(|row| row.filled() > 1)
        .filter(|&index| rows[index].cells.iter().any(|cell| Heading::of(cell).is_some()))
    {
        return (&rows[..index], Some(&rows[index]), &rows[index + 1..]);
    }
    let mut filled: Vec<usize> = rows.iter().map(Row::filled).collect();
    filled.sort_unstable();
    let usual = filled.get(rows.len() / 2).copied().unwrap_or(0);
    let has_digits = |row: &Row| row.first_text().contains(char::is_numeric);
    let digits_are_rare = rows.iter().filter(|row| has_digits(row)).count() * 2 < rows.len();
    let is_title = |row: &&Row| {
        row.filled() == 1
            && (usual > 1
                || row.first_text().ends_with(':')
                || (digits_are_rare && has_digits(row)))
    };
    let (titles, body) = rows.split_at(rows.iter().take_while(is_title).count());
    (titles, None, body)
}

/// Whether over half of the rows have such a cell in this column.
fn mostly(body: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    body.iter().filter(|row| test(row.cell(column))).count() * 2 > body.len()
}

impl Columns {
    pub(super) fn guess(header: Option<&Row>, body: &[Row]) -> Result<Self, RosterError> {
        let Some(header) = header else { return Self::by_content(body, |_| true) };
        if header.cells.iter().filter_map(|cell| Heading::of(cell)).any(Heading::is_for_names) {
            return Self::by_headings(header, body);
        }
        let unknown = Self::by_content(body, |column| Heading::of(header.cell(column)).is_none())?;
        Ok(Self { group: Heading::Group.column(header), ..unknown })
    }

    fn by_headings(header: &Row, body: &[Row]) -> Result<Self, RosterError> {
        let has_letters =
            |&column: &usize| body.iter().any(|row| row.cell(column).contains(char::is_alphabetic));
        let [first, last, name, student] =
            [Heading::First, Heading::Last, Heading::Name, Heading::Student]
                .map(|heading| heading.column(header).filter(has_letters));
        let holds = |whole: usize, part: usize| {
            let within = |row: &&Row| {
                row.cell(whole)
                    .split([' ', ','])
                    .any(|word| row.cell(part).split(' ').next() == Some(word))
            };
            body.iter().filter(within).count() * 2 > body.len()
        };
        let (name, surname) = match (first, last, name) {
            (Some(first), Some(last), _) => (first, Some(last)),
            (Some(first), None, Some(name)) if !holds(name, first) => (first, Some(name)),
            (None, Some(last), Some(name)) if !holds(name, last) => (name, Some(last)),
            _ => (name.or(student).or(first).or(last).ok_or(RosterError::NoNames)?, None),
        };
        Ok(Self { name, surname, group: Heading::Group.column(header) })
    }

    fn by_content(body: &[Row], may_be: impl Fn(usize) -> bool) -> Result<Self, RosterError> {
        let distinct =
            |column| body.iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len();
        let repeats = |column| body.len() > 2 && distinct(column) * 3 <= body.len() * 2;
        let is_grade = |cell: &str| cell.trim_end_matches(['+', '-', '*']).len() == 1;
        let wordy = |&column: &usize| {
            mostly(body, column, is_wordy) && (width(body) == 1 || !mostly(body, column, is_grade))
        };
        let wordy: Vec<usize> =
            (0..width(body)).filter(|&column| may_be(column)).filter(wordy).collect();
        let is_whole = |column| mostly(body, column, |cell| cell.contains([' ', ',']));
        let (names, groups): (Vec<usize>, Vec<usize>) =
            wordy.iter().partition(|&&column| Some(&column) == wordy.first() || !repeats(column));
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
