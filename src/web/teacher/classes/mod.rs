//! The teacher's class lists.

pub(crate) mod list;
pub(crate) mod upload;
