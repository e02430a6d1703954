//! What the reader is unsure of. A plain list raises none of these.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Entry, Layout, Row, Why, table::headings::Heading};
use crate::room::comparable;

/// Gradebooks have a few rows of titles, points and averages.
const USUAL_OTHER_ROWS: usize = 5;
const MOST_WORDS_IN_A_NAME: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Doubt {
    GuessedEncoding,
    StrayQuote {
        line: usize,
    },
    /// Another sheet has names too. This is the name of the one that was read.
    OtherSheets {
        read: String,
    },
    UnknownHeader {
        line: usize,
    },
    SeveralColumns,
    /// What follows each comma could be a first name or a team.
    NameOrTeam,
    /// Students were put in the team that is named above them.
    TeamsFromAbove,
    SeveralClasses,
    Repeated {
        name: String,
    },
    OddName {
        name: String,
    },
    Hidden {
        rows: usize,
    },
    Dropped {
        rows: usize,
    },
}

pub(super) fn about_entries(entries: &[Entry]) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    let names = || entries.iter().filter(|entry| entry.is_kept()).map(|entry| &entry.name);
    let mut seen = HashSet::new();
    if let Some(name) = names().find(|name| !seen.insert(comparable(name))) {
        doubts.push(Doubt::Repeated { name: name.clone() });
    }
    if let Some(name) = names().find(|name| is_odd(name)) {
        doubts.push(Doubt::OddName { name: name.clone() });
    }

    let left_out = |why: Why| entries.iter().filter(move |entry| entry.left_out == Some(why));
    let hidden = left_out(Why::Hidden).count();
    if hidden > 0 {
        doubts.push(Doubt::Hidden { rows: hidden });
    }
    // A register numbers its spare rows, and those hold nobody.
    let nameless = left_out(Why::NoName).filter(|entry| entry.row_has_letters).count();
    let people = [Why::TooLong, Why::Repeated, Why::NotInClass].into_iter().flat_map(left_out);
    let people = people.count() + nameless;
    let others = left_out(Why::Title).chain(left_out(Why::NotAStudent)).count();
    if people > 0 || others > USUAL_OTHER_ROWS {
        doubts.push(Doubt::Dropped { rows: people + others });
    }
    doubts
}

/// It looks like several cells that have run together, or like text in the wrong encoding.
fn is_odd(name: &str) -> bool {
    name.contains([';', '|', ':', '=', '<', '\u{fffd}'])
        || name.matches('"').count() % 2 == 1
        || name.matches(',').count() > 1
        || name.split(' ').count() > MOST_WORDS_IN_A_NAME
}

pub(super) fn about_classes(rows: &[Row], layout: &Layout, entries: &[Entry]) -> Option<Doubt> {
    let column = Heading::Class.columns(layout.top.header(rows)?).next()?;
    let kept = entries.iter().filter(|entry| entry.is_kept());
    let classes: HashSet<&str> = kept.map(|entry| rows[entry.row].cell(column)).collect();
    (classes.len() > 1).then_some(Doubt::SeveralClasses)
}
