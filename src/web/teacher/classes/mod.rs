//! The teacher's class lists.

pub(crate) mod draft;
pub(crate) mod list;
pub(crate) mod upload;
