//! Class lists as teachers bring them. A file is read by its content, never by its name.
//!
//! It takes three steps, and a teacher can overrule each: bytes to rows ([`Source`]), what the rows
//! and columns are ([`Layout`]), and which are students ([`Entry`]). Any guess raises a [`Doubt`].

mod doubt;
mod error;
mod files;
mod row;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use doubt::Doubt;
pub(crate) use error::{FileKind, RosterError};
pub(super) use files::delimited::separator;
pub(crate) use files::{archive::MAX_UNPACKED, read};
pub(crate) use row::{MAX_FILE, Row, Source, width};
pub(super) use table::exports::{Export, NewColumn};
pub(crate) use table::{
    entries::{Entry, Why},
    layout::{Layout, Role},
    reading::{Roster, Skipped},
    top::Top,
};

use super::encoding::Region;

impl Roster {
    /// Reads a file with no help from a teacher.
    pub fn read(file: &[u8], region: Region) -> Result<Self, RosterError> {
        let roster = Self::of(read(file, region, None)?, None);
        roster.check_size()?;
        Ok(roster)
    }
}
