//! Words for people: the messages in `locales`, and dates, lists and numbers in each language.
//!
//! Every message is a method of [`Language`], which code and templates call `t`. So the message
//! `join-title` is `t.join_title()`. docs/developers/text.md says how to write one.

mod argument;
mod formats;
mod html;
mod language;
mod pseudo;
mod recent;
#[cfg(test)]
mod tests;
mod zone;

pub(crate) use argument::{Argument, HasKind, Keyword, Number, Phrase, Value};
pub(crate) use html::Text;
pub(crate) use language::Language;
pub(crate) use recent::Recent;
pub(crate) use zone::Zone;

/// The methods that `build.rs` writes.
#[allow(clippy::too_many_arguments, clippy::wrong_self_convention)]
mod messages {
    use super::{Argument, HasKind, Keyword, Language, Number, Text};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
