//! Games that no room records.

pub(crate) mod any_game;
pub(crate) mod table;
mod table_address;
pub(crate) mod table_page;
