//! The team of each row: from its own cell, or from a name that stands above it.

use std::collections::{HashMap, HashSet};

use super::{
    headings::names_a_group,
    layout::{Layout, Role},
    shape::is_whole_name,
};
use crate::{room::searchable, sheets::roster::row::Row};

#[derive(Debug, Default)]
pub(crate) struct Teams<'a> {
    by_row: Vec<&'a str>,
    /// The rows that hold a team's name and nothing else.
    labels: Vec<usize>,
    pub is_guess: bool,
}

impl<'a> Teams<'a> {
    pub fn read(rows: &'a [Row], layout: &Layout) -> Self {
        match layout.columns(Role::Team).next() {
            Some(column) => Self::in_column(rows, layout.top.body_starts(), column),
            None => Self::under_labels(rows),
        }
    }

    pub fn of(&self, row: usize) -> &'a str {
        self.by_row.get(row).copied().unwrap_or_default()
    }

    pub fn is_label(&self, row: usize) -> bool {
        self.labels.contains(&row)
    }

    /// Merged cells that were saved as text name each team once, beside its first member.
    fn in_column(rows: &'a [Row], body_starts: usize, column: usize) -> Self {
        let mut by_row: Vec<&str> = rows.iter().map(|row| row.cell(column)).collect();
        let body = by_row.get_mut(body_starts..).unwrap_or_default();
        for index in 0..body.len() {
            match body[index] {
                "\"" | "〃" if index > 0 => body[index] = body[index - 1],
                team if is_no_team(team) => body[index] = "",
                _ => {}
            }
        }
        let named: Vec<&str> = body.iter().copied().filter(|team| !team.is_empty()).collect();
        let is_each_named_once = named.iter().collect::<HashSet<_>>().len() == named.len();
        let is_guess = is_each_named_once
            && (2..=body.len() / 2).contains(&named.len())
            && !body[0].is_empty()
            && rows[body_starts..]
                .iter()
                .all(|row| row.cell(column).is_empty() || !is_no_team(row.cell(column)));
        for index in (1..body.len()).filter(|_| is_guess) {
            if body[index].is_empty() {
                body[index] = body[index - 1];
            }
        }
        Self { by_row, labels: Vec::new(), is_guess }
    }

    fn under_labels(rows: &'a [Row]) -> Self {
        let alone = || (0..rows.len()).filter(|&index| rows[index].filled() == 1);
        let is_marked = |&index: &usize| {
            let text = rows[index].first_text();
            text.ends_with(':') || names_a_group(text)
        };
        let mut labels: Vec<usize> = alone().filter(is_marked).collect();
        let is_guess = labels.len() < 2;
        if is_guess {
            labels = single_words_that_open_blocks(rows);
        }
        if labels.len() < 2 || labels.len() * 2 > rows.len() {
            return Self::default();
        }
        let team_of = |row: usize| {
            let label = labels.iter().rfind(|&&label| label <= row);
            label.map_or("", |&label| rows[label].first_text().trim_end_matches(':'))
        };
        Self { by_row: (0..rows.len()).map(team_of).collect(), labels, is_guess }
    }
}

fn is_no_team(cell: &str) -> bool {
    cell.chars().all(|c| c.is_ascii_punctuation() || "–—".contains(c))
        || ["none", "n/a"].contains(&cell.to_lowercase().as_str())
}

/// Empty unless every block, between blank lines, is one word above whole names.
fn single_words_that_open_blocks(rows: &[Row]) -> Vec<usize> {
    let opens_block = |&index: &usize| index == 0 || rows[index].line > rows[index - 1].line + 1;
    let fits = |index: usize| opens_block(&index) != is_whole_name(rows[index].first_text());
    let openers = (0..rows.len()).filter(opens_block);
    if (0..rows.len()).all(fits) { openers.collect() } else { Vec::new() }
}

/// Makes "Red.", "red" and "Red team" one team, under the shortest of its commonest spellings.
pub(crate) fn spell_alike(teams: Vec<&mut String>) {
    let key = |team: &str| {
        let words = team.trim_matches(['.', ',', ';', ':', '!', ' ']).split(' ').map(searchable);
        words.filter(|word| !["TEAM", "GROUP"].contains(&word.as_str())).collect::<String>()
    };
    let mut uses: HashMap<String, usize> = HashMap::new();
    for team in &teams {
        *uses.entry((*team).clone()).or_default() += 1;
    }
    let mut spellings: Vec<&String> = uses.keys().collect();
    // The best comes last, and so is the one that the map keeps.
    spellings.sort_by_key(|&team| (uses[team], std::cmp::Reverse((team.len(), team))));
    let best: HashMap<String, &String> =
        spellings.into_iter().map(|team| (key(team), team)).collect();
    for team in teams.into_iter().filter(|team| !key(team).is_empty()) {
        *team = best[&key(team)].clone();
    }
}
