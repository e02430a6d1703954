//! What each column of a list holds.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    headings::{Heading, names_a_group},
    names::name_and_team,
    top::{Top, name_headings},
};
use crate::sheets::roster::{Doubt, Row};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    #[default]
    Unused,
    /// A whole name. With several such columns, a row has several students.
    Name,
    First,
    Last,
    Team,
    /// Both in one cell: "Imani Okoro, Red".
    NameAndTeam,
    /// The members of one team, whose name is the column's heading.
    Members,
}

serde_plain::derive_display_from_serialize!(Role);

impl Role {
    pub const ALL: [Self; 7] = [
        Self::Unused,
        Self::Name,
        Self::First,
        Self::Last,
        Self::Team,
        Self::NameAndTeam,
        Self::Members,
    ];

    pub fn is_for_names(self) -> bool {
        !matches!(self, Self::Unused | Self::Team)
    }
}

/// All that a teacher can say about how a table is laid out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub top: Top,
    /// What each column holds.
    pub roles: Vec<Role>,
}

impl Layout {
    pub fn guess(rows: &[Row], top: Top) -> (Self, Option<Doubt>) {
        let mut guess = Guess { roles: vec![Role::Unused; width(rows)], doubt: None };
        let body = top.body(rows);
        match top.header(rows) {
            Some(header) if name_headings(header) > 0 => guess.by_headings(header, body),
            Some(header) => guess.under_other_headings(header, body),
            None => guess.by_content(body, |_| true),
        }
        (Self { top, roles: guess.roles }, guess.doubt)
    }

    pub fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or_default()
    }

    pub(in crate::sheets) fn columns(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }
}

struct Guess {
    roles: Vec<Role>,
    doubt: Option<Doubt>,
}

impl Guess {
    fn by_headings(&mut self, header: &Row, body: &[Row]) {
        let has_letters =
            |&column: &usize| body.iter().any(|row| row.cell(column).contains(char::is_alphabetic));
        let headed = |heading: Heading| -> Vec<usize> {
            heading.columns(header).filter(has_letters).collect()
        };
        let [firsts, lasts, names, students] =
            [Heading::First, Heading::Last, Heading::Name, Heading::Student].map(headed);

        // Beside a "First name" or "Surname" column, a "Name" column is the other half, unless its
        // cells already hold the whole name.
        let rivals = match (firsts.first(), lasts.first(), names.first()) {
            (Some(&first), Some(&last), _) => {
                self.set_halves(first, last);
                firsts.len().max(lasts.len())
            }
            (Some(&first), None, Some(&name)) if !includes(body, name, first) => {
                self.set_halves(first, name);
                firsts.len().max(names.len())
            }
            (None, Some(&last), Some(&name)) if !includes(body, name, last) => {
                self.set_halves(name, last);
                lasts.len().max(names.len())
            }
            _ => {
                let best = [names, students, firsts, lasts].into_iter().find(|one| !one.is_empty());
                self.set_whole_names(&best.unwrap_or_default(), header, body)
            }
        };
        if self.roles.contains(&Role::Last) {
            self.set(Heading::SecondLast.columns(header), Role::Last);
        }
        self.set(Heading::Group.columns(header).next(), Role::Team);
        if rivals > 1 {
            self.doubt = Some(Doubt::SeveralColumns);
        }
    }

    /// Says how many columns might as well have been chosen.
    fn set_whole_names(&mut self, columns: &[usize], header: &Row, body: &[Row]) -> usize {
        let Some(&best) = columns.first() else { return 0 };
        // A long list is sometimes continued beside itself, under the same heading.
        let (same, others): (Vec<usize>, Vec<usize>) =
            columns.iter().partition(|&&column| header.cell(column) == header.cell(best));
        self.set(same, Role::Name);
        let could_be_other_half = |&column: &usize| {
            let is_unknown = Heading::of(header.cell(column)).is_none();
            is_unknown && holds_words(body, column) && !repeats(body, column)
        };
        let is_half = !mostly(body, best, is_whole_name);
        let halves = (0..self.roles.len()).filter(could_be_other_half).filter(|_| is_half).count();
        1 + others.len() + halves
    }

    fn under_other_headings(&mut self, header: &Row, body: &[Row]) {
        let headed = (0..header.cells.len()).filter(|&column| !header.cell(column).is_empty());
        if header.texts().all(names_a_group) {
            self.set(headed, Role::Members);
            return;
        }
        let is_unknown = |column: usize| Heading::of(header.cell(column)).is_none();
        let is_team = |column: usize| is_unknown(column) && mostly(body, column, is_whole_name);
        if header.filled() > 1 && headed.clone().all(is_team) {
            self.set(headed, Role::Members);
        } else {
            self.by_content(body, is_unknown);
            self.set(Heading::Group.columns(header).next(), Role::Team);
        }
        self.doubt = Some(Doubt::UnknownHeader { line: header.line });
    }

    fn by_content(&mut self, body: &[Row], may_be: impl Fn(usize) -> bool) {
        let wordy = (0..width(body)).filter(|&column| may_be(column) && holds_words(body, column));
        let (mut teams, mut names): (Vec<usize>, Vec<usize>) =
            wordy.partition(|&column| repeats(body, column) || mostly(body, column, names_a_group));
        if names.is_empty() && !teams.is_empty() {
            names.push(teams.remove(0));
        }
        self.set(teams.first().copied(), Role::Team);
        let is_whole = |column| mostly(body, column, is_whole_name);
        match names[..] {
            [] if width(body) == 1 => self.roles[0] = Role::Name,
            [] => {}
            [only] if teams.is_empty() => self.set_only_column(only, body),
            [only] => self.roles[only] = Role::Name,
            [first, second, ..] if !is_whole(first) && !is_whole(second) => {
                self.set_halves(first, second);
            }
            [first, second, ..] => {
                self.roles[if is_whole(first) { first } else { second }] = Role::Name;
            }
        }
        if names.len() > 1 || teams.len() > 1 {
            self.doubt = Some(Doubt::SeveralColumns);
        }
    }

    /// "Okoro, Imani" is one name, and "Imani Okoro, Red" is a name and a team.
    fn set_only_column(&mut self, column: usize, body: &[Row]) {
        self.roles[column] = Role::Name;
        let pairs: Vec<(&str, &str)> =
            body.iter().filter_map(|row| name_and_team(row.cell(column))).collect();
        if pairs.len() * 2 <= body.len() {
            let stands_out = |first: &Row| !is_whole_name(first.cell(column));
            let rest_are_whole = || body[1..].iter().all(|row| is_whole_name(row.cell(column)));
            if body.len() > 2 && stands_out(&body[0]) && rest_are_whole() {
                self.doubt = Some(Doubt::UnknownHeader { line: body[0].line });
            }
            return;
        }
        let are_whole =
            pairs.iter().filter(|(name, _)| is_whole_name(name)).count() * 2 > pairs.len();
        let are_teams = have_repeats(pairs.iter().map(|(_, team)| *team).collect());
        if are_teams {
            self.roles[column] = Role::NameAndTeam;
        }
        if are_teams != are_whole {
            self.doubt = Some(Doubt::NameOrTeam);
        }
    }

    fn set_halves(&mut self, first: usize, last: usize) {
        self.roles[first] = Role::First;
        self.roles[last] = Role::Last;
    }

    fn set(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        for column in columns {
            self.roles[column] = role;
        }
    }
}

pub(crate) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Whether it could be a name: not a number, a login with digits in it, or an address.
pub(in crate::sheets) fn is_wordy(cell: &str) -> bool {
    let mixed = |word: &str| word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
    cell.contains(char::is_alphabetic) && !cell.contains('@') && !cell.split(' ').any(mixed)
}

/// Whether it has more than one word.
pub(in crate::sheets) fn is_whole_name(cell: &str) -> bool {
    is_wordy(cell) && cell.contains([' ', ','])
}

/// Whether over half of the rows have such a cell in this column.
pub(in crate::sheets) fn mostly(body: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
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

fn repeats(body: &[Row], column: usize) -> bool {
    have_repeats(body.iter().map(|row| row.cell(column)).collect())
}

/// Whether at least a third of the cells repeat another, as the names of teams do.
fn have_repeats(cells: Vec<&str>) -> bool {
    let distinct: HashSet<&&str> = cells.iter().collect();
    cells.len() > 2 && distinct.len() * 3 <= cells.len() * 2
}
