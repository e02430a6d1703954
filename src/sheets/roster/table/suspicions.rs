//! What looks wrong in the students that have been read.

use std::collections::HashSet;

use super::{
    entries::{Entry, Why},
    header::Header,
    headings::{Heading, is_surely_a_heading},
    layout::Layout,
};
use crate::{
    room::{comparable, without_number},
    sheets::roster::{doubt::Doubt, row::Row},
};

/// Gradebooks have a few rows of titles, points and averages.
const USUAL_OTHER_ROWS: usize = 5;
const MOST_WORDS_IN_A_NAME: usize = 6;

pub(crate) fn about_entries(entries: &[Entry]) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    let names = || entries.iter().filter(|entry| entry.is_kept()).map(|entry| &entry.name);
    let mut seen = HashSet::new();
    if let Some(name) = names().find(|name| !seen.insert(comparable(name))) {
        doubts.push(Doubt::Repeated { name: name.clone() });
    }
    let mut teams = entries.iter().filter(|entry| entry.is_kept()).map(|entry| &entry.group);
    if let Some(name) = names().find(|name| is_odd(name)).or(teams.find(|team| team.contains(',')))
    {
        doubts.push(Doubt::OddName { name: name.clone() });
    }

    let left_out = |why: Why| entries.iter().filter(move |entry| entry.left_out == Some(why));
    let hidden = left_out(Why::Hidden).count();
    if hidden > 0 {
        doubts.push(Doubt::Hidden { rows: hidden });
    }
    let people =
        entries.iter().filter(|entry| !entry.is_kept() && entry.could_be_a_student).count();
    let others = left_out(Why::Title).chain(left_out(Why::NotAStudent));
    let others = others.filter(|entry| !entry.could_be_a_student && !entry.is_in_export).count();
    if people > 0 || others > USUAL_OTHER_ROWS {
        doubts.push(Doubt::Dropped { rows: people + others });
    }
    doubts
}

/// It looks like a heading, like several cells that have run together, or like text in the wrong encoding.
fn is_odd(name: &str) -> bool {
    name.contains([';', '|', ':', '=', '<', '\u{fffd}'])
        || name.matches('"').count() % 2 == 1
        || is_surely_a_heading(name)
        || has_a_note(name)
        || name.matches(',').count() > 1
        || name.split(' ').count() > MOST_WORDS_IN_A_NAME
}

/// "Dee Fox (dyslexic)", or "Ben Okoro, nut allergy" once it has been turned round.
fn has_a_note(name: &str) -> bool {
    without_number(name).contains('(')
        || (name.starts_with(char::is_lowercase) && name.contains(char::is_uppercase))
}

pub(crate) fn about_classes(rows: &[Row], layout: &Layout, entries: &[Entry]) -> Option<Doubt> {
    let column = Header::at(rows, layout.top)?.columns(Heading::Class).next()?;
    let kept = entries.iter().filter(|entry| entry.is_kept());
    let classes: HashSet<&str> = kept.map(|entry| rows[entry.row].cell(column)).collect();
    (classes.len() > 1).then_some(Doubt::SeveralClasses)
}
