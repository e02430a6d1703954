//! Class lists as teachers bring them. A file is read by its content, never by its name.
//!
//! It takes three steps, and a teacher can overrule each: bytes to rows ([`Source`]), what the rows
//! and columns are ([`Layout`]), and which are students ([`Entry`]). Any guess raises a [`Doubt`].

mod doubt;
mod files;
mod row;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use doubt::Doubt;
pub(super) use files::delimited::separator;
pub(crate) use files::workbook::MAX_UNPACKED;
pub(crate) use row::{MAX_FILE, Row, Source};
pub(crate) use table::columns::{Layout, Role, width};
pub(crate) use table::entries::{Entry, Why};
pub(crate) use table::top::Top;
use utoipa::ToSchema;

use self::table::teams::Teams;
use crate::room::MAX_LISTED;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum RosterError {
    TooLarge,
    UnpacksTooLarge,
    WrongKind(FileKind),
    BadWorkbook,
    TooLong,
    NoNames,
}

/// The sorts of file that cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// An old document, or any Office file with a password.
    OldOffice,
    Pdf,
    Binary,
    /// A web page, or rich text.
    Formatted,
}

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
    /// Reads a file with no help from a teacher.
    pub fn read(file: &[u8]) -> Result<Self, RosterError> {
        let roster = Self::of(Source::read(file, None)?, None);
        roster.check_size()?;
        Ok(roster)
    }

    /// Works out the layout, unless the teacher has `chosen` one.
    pub fn of(Source { rows, mut doubts, .. }: Source, chosen: Option<Layout>) -> Self {
        let (guessed, doubt) = Layout::guess(&rows, Top::of(&rows));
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
        self.doubts.extend(doubt::about_classes(&self.rows, &self.layout, &self.entries));
        self.doubts.extend(doubt::about_entries(&self.entries));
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
