//! JSON for scripts, through the same commands and views as the pages.
//!
//! The names and doc comments of the handlers and of their types go into the OpenAPI description.

pub(crate) mod description;
pub(crate) mod export;
pub(crate) mod gradebook;
mod json_body;
mod paths;
pub(crate) mod robots;
pub(crate) mod rooms;
pub(crate) mod rosters;
pub(crate) mod seats;
mod settings;
pub(crate) mod turns;
mod view;
