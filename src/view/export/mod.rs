//! A room as tables, for spreadsheets and scripts. docs/research/exports.md describes every column.

mod record;
mod results;
mod sheet;
mod students;
mod tables;
mod whole_room;

pub(crate) use record::Record;
pub(crate) use sheet::{Cell, Sheet};
pub(crate) use tables::{NameGame, Tables};
pub(crate) use whole_room::WholeRoom;
