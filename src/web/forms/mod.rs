//! Forms and query strings, read into typed structs. The fields that several pages share are here.

pub(crate) mod board;
pub(crate) mod due;
mod form;
pub(crate) mod room;
pub(crate) mod turn;
mod upload;
mod values;

pub(crate) use form::Form;
pub(crate) use serde_html_form::de::empty_as_none;
pub(crate) use upload::Upload;
pub(crate) use values::{Entered, Flag};
