//! Turns rows and their layout into students. Every row is accounted for, in or out.

use std::collections::HashSet;

use utoipa::ToSchema;

use super::{
    header::Header,
    headings::{Heading, is_not_in_class, is_summary},
    layout::{Layout, Role},
    names::{from_parts, name_and_team, whole_name, without_emails},
    shape::{are_alike, are_just_alike},
    teams::{Teams, spell_alike},
};
use crate::{
    room::{Field, clean_text, comparable, shortened},
    sheets::roster::row::Row,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The index of its row, and the column in which its name begins. Together they identify it.
    pub row: usize,
    pub column: usize,
    pub name: String,
    pub group: String,
    pub left_out: Option<Why>,
    /// If it is left out, that was a guess which the teacher should check.
    pub(super) could_be_a_student: bool,
    /// It is a row of a known system's export.
    pub(super) is_in_export: bool,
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

pub(crate) fn entries(rows: &[Row], layout: &Layout, teams: &Teams) -> Vec<Entry> {
    let header = Header::at(rows, layout.top);
    let header = header.as_ref();
    let (body, body_starts) = (layout.top.body(rows), layout.top.body_starts());
    let by_export = header.and_then(|header| Some(header.export?.other_rows(header.row, body)));
    let figures = header.and_then(|header| Some(header.export?.leading_rows(header.row, body)));
    let figures_end = body_starts + figures.unwrap_or(0);
    let mut entries = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if header.is_some() && index == layout.top.titles {
            continue;
        }
        let mut found = names_in(row, header.map(|header| header.row), layout);
        if found.is_empty() {
            found.push(Found::default());
        }
        let is_ruled_out = by_export
            .as_ref()
            .zip(index.checked_sub(body_starts))
            .is_some_and(|(other, at)| other[at]);
        for Found { column, name, team } in found {
            let left_out = if teams.is_label(index) {
                Some(Why::Heading)
            } else if index < layout.top.titles {
                Some(Why::Title)
            } else if is_ruled_out {
                let has_role =
                    header.is_some_and(|header| header.columns(Heading::Role).next().is_some());
                Some(if has_role { Why::NotInClass } else { Why::NotAStudent })
            } else {
                why_not(&name, row, header, layout)
            };
            let is_shaped_like_one = || {
                let are_alike = if row.filled() > 1 { are_alike } else { are_just_alike };
                body.get(body.len() / 2).is_some_and(|typical| are_alike(row, typical))
            };
            let could_be_a_student = match left_out {
                // In another language, a row of points looks like a student who has no id.
                _ if is_ruled_out => index < figures_end && !name.is_empty() && !is_summary(&name),
                Some(Why::Title) if by_export.is_some() => false,
                Some(Why::Title | Why::NotAStudent) => is_shaped_like_one(),
                // A register numbers its spare rows, and those hold nobody.
                Some(Why::NoName) => row.has_letters(),
                Some(Why::TooLong | Why::NotInClass) => true,
                _ => false,
            };
            entries.push(Entry {
                row: index,
                column,
                name: clean_text(Field::Name, &name).unwrap_or(name),
                group: shortened(Field::Name, &without_emails(team.unwrap_or(teams.of(index)))),
                left_out,
                could_be_a_student,
                is_in_export: by_export.is_some(),
            });
        }
    }
    if layout.roles.contains(&Role::Members) {
        entries.sort_by_key(|entry| (entry.row >= layout.top.titles, entry.column));
    }
    if header.is_some_and(|header| header.columns(Heading::Time).next().is_some()) {
        leave_out_repeats(&mut entries);
    }
    spell_alike(entries.iter_mut().map(|entry| &mut entry.group).collect());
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
    let parts =
        [Role::First, Role::Middle, Role::Last].into_iter().flat_map(|role| layout.columns(role));
    if let Some(column) = parts.clone().next() {
        let words: Vec<&str> = parts.map(|column| row.cell(column)).collect();
        found.push(Found { column, name: without_emails(&from_parts(&words)), team: None });
    }
    for (column, cell) in row.cells.iter().enumerate() {
        let (name, team) = match layout.role(column) {
            Role::Name => {
                // Lists that stand side by side each have their own column of teams.
                let list = layout.columns(Role::Name).filter(|&other| other < column).count();
                let team = layout.columns(Role::Team).nth(list).filter(|_| list > 0);
                (cell.as_str(), team.map(|team| row.cell(team)))
            }
            Role::Members => (cell.as_str(), header.map(|header| header.cell(column))),
            Role::NameAndTeam => match name_and_team(cell) {
                Some((name, team)) => (name, Some(team)),
                None => (cell.as_str(), None),
            },
            Role::Unused | Role::First | Role::Middle | Role::Last | Role::Team => continue,
        };
        found.push(Found { column, name: whole_name(name), team });
    }
    found.retain(|found| !found.name.is_empty());
    found
}

fn why_not(name: &str, row: &Row, header: Option<&Header<'_>>, layout: &Layout) -> Option<Why> {
    let under = |heading: Heading| {
        let columns = header.into_iter().flat_map(move |header| header.columns(heading));
        columns.map(|column| row.cell(column))
    };
    // In other languages than English, Google Classroom is known only by its rows of dates and points.
    let lacks =
        |role| layout.columns(role).next().is_some_and(|column| row.cell(column).is_empty());
    let is_of_figures = (lacks(Role::First) || lacks(Role::Last))
        && under(Heading::Email).next() == Some("")
        && row.texts().any(|cell| cell.contains(char::is_numeric));

    let has_address = row.texts().any(|cell| cell.contains('@'));
    if header.is_some_and(|header| header.row.cells == row.cells) {
        Some(Why::Heading)
    } else if row.hidden {
        Some(Why::Hidden)
    } else if (is_summary(name) && !has_address) || is_of_figures {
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
            entry.could_be_a_student = true;
        }
    }
}
