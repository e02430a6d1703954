//! The path's pages, which a visitor and a seat share.

mod cookies;
pub(in crate::web) mod fields;
pub(in crate::web) mod level;
mod picture;
pub(in crate::web) mod trail;
pub(crate) mod visitor;
