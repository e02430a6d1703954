//! Finding where a list begins, under its titles, and whether it has a header.

use serde::{Deserialize, Serialize};

use super::{
    exports::Export,
    headings::{Heading, is_surely_a_heading, names_a_group},
    shape::{Column, are_alike, are_just_alike, has_data, is_whole_name, is_wordy},
};
use crate::sheets::roster::row::Row;

const HEADER_WITHIN: usize = 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Top {
    /// How many rows stand above the list and its header.
    pub titles: usize,
    pub has_header: bool,
}

impl Top {
    pub fn of(rows: &[Row]) -> Self {
        let of_an_export =
            rows.iter().take(HEADER_WITHIN).position(|row| Export::with_header(row).is_some());
        if let Some(titles) =
            of_an_export.or_else(|| header_for_names(rows)).or_else(|| other_header(rows))
        {
            return Self { titles, has_header: true };
        }
        let titles = count_titles(rows);
        let has_header = rows[titles..]
            .split_first()
            .is_some_and(|(first, rest)| differs_from_the_rest(first, rest));
        Self { titles, has_header }
    }

    pub fn header(self, rows: &[Row]) -> Option<&Row> {
        rows.get(self.titles).filter(|_| self.has_header)
    }

    pub fn body_starts(self) -> usize {
        self.titles.saturating_add(usize::from(self.has_header))
    }

    pub fn body(self, rows: &[Row]) -> &[Row] {
        rows.get(self.body_starts()..).unwrap_or_default()
    }
}

/// Whether a row with no known heading is a header all the same: it has words above numbers or
/// addresses, or single words above several columns of whole names.
fn differs_from_the_rest(first: &Row, rest: &[Row]) -> bool {
    if first.filled() < 2 || rest.is_empty() {
        return false;
    }
    if first.texts().all(names_a_group) {
        return true;
    }
    let mut columns = (0..first.cells.len()).filter(|&column| !first.cell(column).is_empty());
    let has_data_below = |column| {
        let is_data = |row: &Row| !row.cell(column).is_empty() && !is_wordy(row.cell(column));
        is_wordy(first.cell(column)) && rest.iter().all(is_data)
    };
    let has_names_below = |column| {
        !is_whole_name(first.cell(column)) && Column::of(rest, column).mostly(is_whole_name)
    };
    let has_numbers = first.texts().any(|cell| cell.contains('@') || cell.parse::<f64>().is_ok());
    !has_numbers && (columns.clone().any(has_data_below) || columns.all(has_names_below))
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
/// It is then shaped like the rows around it.
fn is_a_student(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let (above, below) = (rows[..index].last(), rows.get(index + 1));
    let is_like = |are_alike: fn(&Row, &Row) -> bool| {
        above.into_iter().chain(below).all(|other| are_alike(row, other))
    };
    if row.texts().any(|cell| Heading::is_exact(cell) && is_surely_a_heading(cell))
        || rows.len() == 1
    {
        return false;
    }
    let has_other_words = row.texts().any(|cell| Heading::of(cell).is_none());
    match above {
        _ if has_data(row) => above.into_iter().chain(below).any(|other| are_alike(row, other)),
        Some(_) if has_other_words => is_like(are_alike),
        Some(_) => is_like(are_just_alike),
        // With nothing above it, it has to look like two halves of a name, above more of the same.
        None => {
            let is_a_half = |column| {
                let below = Column::of(&rows[1..], column);
                below.could_be_names() && !below.has_any_twice() && !below.mostly(is_whole_name)
            };
            has_other_words && is_like(are_just_alike) && (0..row.cells.len()).all(is_a_half)
        }
    }
}

/// The index of a header whose heading for the names is in a language that is not known here.
fn other_header(rows: &[Row]) -> Option<usize> {
    let index = rows.iter().take(HEADER_WITHIN).position(|row| row.filled() > 1)?;
    let has_heading = rows[index].cells.iter().any(|cell| Heading::of(cell).is_some());
    (has_heading && !is_a_student(rows, index)).then_some(index)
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
