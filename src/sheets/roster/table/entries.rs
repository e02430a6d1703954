//! Turns rows and their layout into students. Every row is accounted for, in or out.

use std::collections::HashSet;

use utoipa::ToSchema;

use super::{
    headings::{Heading, is_not_in_class, is_summary},
    names::{from_halves, name_and_team, whole_name, without_emails},
    teams::Teams,
};
use crate::{
    room::{Field, clean_text, comparable, shortened},
    sheets::roster::{Layout, Role, Row},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The index of its row, and the column in which its name begins. Together they identify it.
    pub row: usize,
    pub column: usize,
    pub name: String,
    pub group: String,
    pub left_out: Option<Why>,
    pub(in crate::sheets) row_has_letters: bool,
}

impl Entry {
    pub fn is_kept(&self) -> bool {
        self.left_out.is_none()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
    Title,
    /// The header again, or the name of a team.
    Heading,
    /// Points, dates, an average, or a course's test student.
    NotAStudent,
    NoName,
    TooLong,
    Hidden,
    /// A teacher, or a student who has left.
    NotInClass,
    /// In a log, which has a row for each time that somebody did something.
    Repeated,
    /// The teacher has unticked the row.
    Unticked,
}

pub(in crate::sheets) fn entries(rows: &[Row], layout: &Layout, teams: &Teams) -> Vec<Entry> {
    let header = layout.top.header(rows);
    let mut entries = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if header.is_some() && index == layout.top.titles {
            continue;
        }
        let mut found = names_in(row, header, layout);
        if found.is_empty() {
            found.push(Found::default());
        }
        for Found { column, name, team } in found {
            let left_out = if teams.is_label(index) {
                Some(Why::Heading)
            } else if index < layout.top.titles {
                Some(Why::Title)
            } else {
                why_not(&name, row, header, layout)
            };
            entries.push(Entry {
                row: index,
                column,
                name: clean_text(Field::Name, &name).unwrap_or(name),
                group: shortened(Field::Name, &without_emails(team.unwrap_or(teams.of(index)))),
                left_out,
                row_has_letters: row.texts().any(|cell| cell.contains(char::is_alphabetic)),
            });
        }
    }
    if layout.roles.contains(&Role::Members) {
        entries.sort_by_key(|entry| (entry.row >= layout.top.titles, entry.column));
    }
    if header.is_some_and(|header| Heading::Time.columns(header).next().is_some()) {
        leave_out_repeats(&mut entries);
    }
    entries
}

#[derive(Default)]
struct Found<'a> {
    column: usize,
    name: String,
    team: Option<&'a str>,
}

fn names_in<'a>(row: &'a Row, header: Option<&'a Row>, layout: &Layout) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    let halves = layout.columns(Role::First).chain(layout.columns(Role::Last));
    if let Some(column) = halves.clone().next() {
        let words: Vec<&str> = halves.map(|column| row.cell(column)).collect();
        found.push(Found { column, name: without_emails(&from_halves(&words)), team: None });
    }
    for (column, cell) in row.cells.iter().enumerate() {
        let (name, team) = match layout.role(column) {
            Role::Name => (cell.as_str(), None),
            Role::Members => (cell.as_str(), header.map(|header| header.cell(column))),
            Role::NameAndTeam => match name_and_team(cell) {
                Some((name, team)) => (name, Some(team)),
                None => (cell.as_str(), None),
            },
            Role::Unused | Role::First | Role::Last | Role::Team => continue,
        };
        found.push(Found { column, name: whole_name(name), team });
    }
    found.retain(|found| !found.name.is_empty());
    found
}

fn why_not(name: &str, row: &Row, header: Option<&Row>, layout: &Layout) -> Option<Why> {
    let under = |heading: Heading| {
        let columns = header.into_iter().flat_map(move |header| heading.columns(header));
        columns.map(|column| row.cell(column))
    };
    // Google Classroom puts rows of dates and points under the header, in the teacher's language.
    let lacks =
        |role| layout.columns(role).next().is_some_and(|column| row.cell(column).is_empty());
    let is_of_figures = (lacks(Role::First) || lacks(Role::Last))
        && under(Heading::Email).next() == Some("")
        && row.texts().any(|cell| cell.contains(char::is_numeric));

    if header.is_some_and(|header| header.cells == row.cells) {
        Some(Why::Heading)
    } else if row.hidden {
        Some(Why::Hidden)
    } else if is_summary(name) || is_of_figures {
        Some(Why::NotAStudent)
    } else if !name.contains(char::is_alphabetic) {
        Some(Why::NoName)
    } else if under(Heading::Role).any(is_not_in_class) {
        Some(Why::NotInClass)
    } else {
        clean_text(Field::Name, name).err().map(|_| Why::TooLong)
    }
}

fn leave_out_repeats(entries: &mut [Entry]) {
    let mut seen = HashSet::new();
    for entry in entries.iter_mut().filter(|entry| entry.is_kept()) {
        if !seen.insert(comparable(&entry.name)) {
            entry.left_out = Some(Why::Repeated);
        }
    }
}
