//! What concerns the whole server, and so is its owner's alone.

pub(crate) mod addresses;
pub(crate) mod backups;
pub(crate) mod colleagues;
pub(crate) mod names;
