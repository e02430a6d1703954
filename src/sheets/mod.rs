//! Spreadsheet files: class lists in, tables out.

mod encoding;
mod export;
pub(crate) mod gradebook;
pub(crate) mod roster;
mod text;

pub(crate) use encoding::Region;
pub(crate) use export::{csv, xlsx};
