//! Guesses what each column of a list holds.

use super::{
    header::Header,
    headings::{Heading, names_a_group},
    layout::{Layout, Role},
    names::name_and_team,
    shape::{Column, have_repeats, is_short_code, is_whole_name},
    top::Top,
};
use crate::{
    room::{is_east_asian, suggests_an_emblem},
    sheets::roster::{
        doubt::Doubt,
        row::{Row, width},
    },
};

pub(super) fn guess(rows: &[Row], top: Top) -> (Layout, Option<Doubt>) {
    let mut guess =
        Guess { body: top.body(rows), roles: vec![Role::Unused; width(rows)], doubt: None };
    match Header::at(rows, top) {
        Some(header) if header.export.is_some() || header.has_names() => guess.by_headings(&header),
        Some(header) => guess.under_other_headings(&header),
        None => guess.without_header(),
    }
    (Layout { top, roles: guess.roles }, guess.doubt)
}

struct Guess<'a> {
    body: &'a [Row],
    roles: Vec<Role>,
    doubt: Option<Doubt>,
}

impl<'a> Guess<'a> {
    fn column(&self, index: usize) -> Column<'a> {
        Column::of(self.body, index)
    }

    fn by_headings(&mut self, header: &Header<'_>) {
        let [mut firsts, mut lasts, names, students] =
            [Heading::First, Heading::Last, Heading::Name, Heading::Student]
                .map(|meaning| self.likeliest(header, meaning));
        // Beside a plain "Student" that has whole names, "Advisor First Name" is somebody else's.
        let is_exact = |column: &usize| Heading::is_exact(header.row.cell(*column));
        let mut whole = names.iter().chain(&students).filter(|column| is_exact(column));
        if let Some(&whole) = whole.find(|&&column| self.column(column).mostly(is_whole_name)) {
            let mut halves = firsts.iter().chain(&lasts).filter(|column| !is_exact(column));
            if halves.any(|&half| !self.includes(whole, half)) {
                self.doubt = Some(Doubt::SeveralColumns);
            }
            firsts.retain(is_exact);
            lasts.retain(is_exact);
        }
        // Beside a "First name" or "Surname" column, a "Name" column is the other half, unless its
        // cells already hold the whole name.
        let rivals = match (firsts.first(), lasts.first(), names.first()) {
            (Some(&first), Some(&last), _) => {
                self.set_halves(first, last);
                firsts.len().max(lasts.len())
            }
            (Some(&first), None, Some(&name)) if !self.includes(name, first) => {
                self.set_halves(first, name);
                firsts.len().max(names.len())
            }
            (None, Some(&last), Some(&name)) if !self.includes(name, last) => {
                self.set_halves(name, last);
                lasts.len().max(names.len())
            }
            _ => {
                // Just "Student" beats a heading that merely has "name" in it.

                let mut choices = vec![names, students, firsts, lasts];
                choices.retain(|columns| !columns.is_empty());
                let best = choices
                    .iter()
                    .take(2)
                    .find(|columns| is_exact(&columns[0]))
                    .or(choices.first());
                self.set_whole_names(best.map_or(&[], Vec::as_slice), header)
            }
        };
        if self.roles.contains(&Role::Last) {
            self.set(header.columns(Heading::Middle), Role::Middle);
            self.set(header.columns(Heading::SecondLast), Role::Last);
        }
        // Lists that stand side by side each have their own teams.
        let lists = self.roles.iter().filter(|&&role| role == Role::Name).count();
        let has_own_teams = header.columns(Heading::Group).count() == lists;
        self.set(
            header.columns(Heading::Group).take(if has_own_teams { lists } else { 1 }),
            Role::Team,
        );
        if header.has_outvoted_teams && !self.roles.contains(&Role::Team) {
            self.doubt = Some(Doubt::TeamsOrMarks);
        }
        if rivals > 1 && header.export.is_none() {
            self.doubt = Some(Doubt::SeveralColumns);
        }
    }

    /// The columns with this meaning, the fullest first. Any with just that heading push the rest out.
    fn likeliest(&self, header: &Header<'_>, meaning: Heading) -> Vec<usize> {
        let mut columns: Vec<usize> = header.columns(meaning).collect();
        let is_exact = |column: &usize| Heading::is_exact(header.row.cell(*column));
        if columns.iter().any(|column| is_exact(column) && self.column(*column).is_mostly_filled())
        {
            columns.retain(is_exact);
        }
        columns.sort_by_key(|&column| std::cmp::Reverse(self.column(column).cells.len()));
        columns
    }

    /// Says how many columns might as well have been chosen.
    fn set_whole_names(&mut self, columns: &[usize], header: &Header<'_>) -> usize {
        let Some(&best) = columns.first() else { return 0 };
        // A long list is sometimes continued beside itself, under the same heading.
        let (same, others): (Vec<usize>, Vec<usize>) =
            columns.iter().partition(|&&column| header.row.cell(column) == header.row.cell(best));
        self.set(same, Role::Name);

        let could_be_other_half = |&column: &usize| {
            header.meaning(column).is_none()
                && self.holds_words(column)
                && !self.column(column).repeats()
        };
        let is_half = !self.column(best).mostly(|cell| is_whole_name(cell) || is_east_asian(cell));
        let halves = (0..self.roles.len()).filter(could_be_other_half).filter(|_| is_half).count();
        1 + others.len() + halves
    }

    fn under_other_headings(&mut self, header: &Header<'_>) {
        let row = header.row;
        let headed = (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty());
        if row.texts().all(names_a_group) {
            self.set(headed, Role::Members);
            return;
        }
        let is_unknown = |column: usize| header.meaning(column).is_none();
        let is_team =
            |column: usize| is_unknown(column) && self.column(column).mostly(is_whole_name);
        if row.filled() > 1 && headed.clone().all(is_team) {
            self.set(headed, Role::Members);
        } else {
            self.by_content(is_unknown);
            self.set(header.columns(Heading::Group).next(), Role::Team);
        }
        self.doubt = Some(Doubt::UnknownHeader { line: row.line });
    }

    /// In "Amy Ng,1" the number could be a team or a mark. Before the names, it only counts the rows.
    fn without_header(&mut self) {
        self.by_content(|_| true);
        // "Red" and "Group 1" are teams, but "Good" and "present" repeat just as they do.
        let is_a_team = |team: &str| names_a_group(team) || suggests_an_emblem(team);
        let are_teams = |index: usize| match self.roles[index] {
            Role::Team => self.column(index).mostly(is_a_team),
            Role::NameAndTeam => self
                .column(index)
                .mostly(|cell| name_and_team(cell).is_some_and(|(_, team)| is_a_team(team))),
            _ => true,
        };
        if !(0..self.roles.len()).all(are_teams) {
            self.doubt.get_or_insert(Doubt::TeamsOrMarks);
        }
        let Some(names) = self.roles.iter().position(|role| role.is_for_names()) else { return };
        let is_of_codes = |&index: &usize| {
            let column = self.column(index);
            self.roles[index] == Role::Unused
                && column.mostly(is_short_code)
                && (index > names || column.has_any_twice())
        };
        let Some(codes) = (0..self.roles.len()).find(is_of_codes) else { return };
        if !self.roles.contains(&Role::Team) {
            if self.column(codes).has_any_twice() {
                self.roles[codes] = Role::Team;
            }
            self.doubt.get_or_insert(Doubt::TeamsOrMarks);
        }
    }

    fn by_content(&mut self, may_be: impl Fn(usize) -> bool) {
        let wordy =
            (0..width(self.body)).filter(|&column| may_be(column) && self.holds_words(column));
        let (mut teams, mut names): (Vec<usize>, Vec<usize>) = wordy.partition(|&index| {
            let column = self.column(index);
            column.repeats() || column.mostly(names_a_group)
        });
        if names.is_empty() && !teams.is_empty() {
            names.push(teams.remove(0));
        }
        self.set(teams.first().copied(), Role::Team);

        let is_whole = |column| self.column(column).mostly(is_whole_name);
        match names[..] {
            [] if width(self.body) == 1 => self.roles[0] = Role::Name,
            [] => {}
            [only] if teams.is_empty() => self.set_only_column(only),
            [only] => self.roles[only] = Role::Name,
            // The columns are joined in the order in which they stand.
            [family, given, ..] if self.column(family).mostly(is_east_asian) => {
                self.set_halves(given, family)
            }
            [first, second, ..] if !is_whole(first) && !is_whole(second) => {
                self.set_halves(first, second)
            }
            [first, second, ..] => {
                let whole = if is_whole(first) { first } else { second };
                self.roles[whole] = Role::Name;
            }
        }
        if names.len() > 1 || teams.len() > 1 {
            self.doubt = Some(Doubt::SeveralColumns);
        }
    }

    /// "Okoro, Imani" is one name, and "Imani Okoro, Red" is a name and a team.
    fn set_only_column(&mut self, column: usize) {
        let body = self.body;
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
        let are_teams = have_repeats(&pairs.iter().map(|(_, team)| *team).collect::<Vec<_>>());
        if are_teams {
            self.roles[column] = Role::NameAndTeam;
        }
        if are_teams != are_whole {
            self.doubt = Some(Doubt::NameOrTeam);
        }
    }

    /// Whether a column could be of names or of groups. "Red team" is not a comment.
    fn holds_words(&self, index: usize) -> bool {
        let column = self.column(index);
        column.is_mostly_filled() && (column.could_be_names() || column.mostly(names_a_group))
    }

    /// Whether, in over half of the rows, one column has the other's first word among its own.
    fn includes(&self, whole: usize, part: usize) -> bool {
        let is_included = |row: &&Row| {
            let first_word = row.cell(part).split(' ').next().unwrap_or_default();
            row.cell(whole).split([' ', ',']).any(|word| word == first_word)
        };
        self.body.iter().filter(is_included).count() * 2 > self.body.len()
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
