//! Games that no room records.

pub(crate) mod free_play;
pub(crate) mod table;
mod table_address;
pub(crate) mod table_page;
