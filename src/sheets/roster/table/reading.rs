//! A table, and all that has been made of it.

use utoipa::ToSchema;

use super::{
    columns,
    entries::{self, Entry, Why},
    exports::Export,
    header::Header,
    layout::Layout,
    names, suspicions,
    teams::Teams,
    top::Top,
};
use crate::{
    room::MAX_LISTED,
    sheets::roster::{
        doubt::Doubt,
        error::RosterError,
        row::{Row, Source},
    },
};

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, ToSchema)]
pub(crate) struct Skipped {
    pub line: usize,
    pub text: String,
    pub why: Why,
}

#[derive(Debug, Clone)]
pub(crate) struct Roster {
    pub rows: Vec<Row>,
    pub layout: Layout,
    /// Those that are left out too.
    pub entries: Vec<Entry>,
    pub doubts: Vec<Doubt>,
    /// So many of those are about the file and its layout, and come first.
    layout_doubts: usize,
}

impl Roster {
    /// Works out the layout, unless the teacher has `chosen` one.
    pub fn of(Source { rows, mut doubts, .. }: Source, chosen: Option<Layout>) -> Self {
        let (guessed, doubt) = columns::guess(&rows, Top::of(&rows));
        let layout = chosen.unwrap_or_else(|| guessed.clone());
        let teams = Teams::read(&rows, &layout);
        let entries = entries::entries(&rows, &layout, &teams);
        if teams.is_guess {
            doubts.push(Doubt::TeamsFromAbove);
        }
        doubts.extend(doubt.filter(|_| layout == guessed));
        let mut roster = Self { rows, layout, entries, layout_doubts: doubts.len(), doubts };
        roster.reconsider();
        roster
    }

    /// Brings the doubts up to date, after the entries have been changed.
    pub fn reconsider(&mut self) {
        self.doubts.truncate(self.layout_doubts);
        self.doubts.extend(suspicions::about_classes(&self.rows, &self.layout, &self.entries));
        self.doubts.extend(suspicions::about_entries(&self.entries));
    }

    /// The system whose export it is, if its columns say so.
    pub fn export(&self) -> Option<&'static Export> {
        Header::at(&self.rows, self.layout.top)?.export
    }

    pub fn students(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_kept())
    }

    pub fn check_size(&self) -> Result<(), RosterError> {
        match self.students().count() {
            0 => Err(RosterError::NoNames),
            1..=MAX_LISTED => Ok(()),
            _ => Err(RosterError::TooLong),
        }
    }

    pub fn skipped(&self) -> Vec<Skipped> {
        const MOST_QUOTED: usize = 60;
        let skipped = |entry: &Entry| {
            let row = &self.rows[entry.row];
            let text = names::without_emails(row.first_text()).chars().take(MOST_QUOTED).collect();
            Some(Skipped { line: row.line, text, why: entry.left_out? })
        };
        self.entries.iter().filter_map(skipped).collect()
    }
}
