//! What concerns the whole server, and so is its owner's alone.

pub(super) mod addresses;
pub(super) mod backups;
pub(super) mod colleagues;
