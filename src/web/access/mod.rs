//! Who is asking. A handler gets its permission by naming one of these extractors.

pub(crate) mod auth;
pub(crate) mod class;
pub(crate) mod client;
pub(crate) mod language;
pub(crate) mod phone_links;
pub(crate) mod room;
pub(crate) mod secret;
pub(crate) mod token;
