//! What the teacher may see.

pub(super) mod answers;
pub(super) mod experiment;
pub(super) mod replay;
pub(super) mod review;
pub(super) mod room;
pub(super) mod set_up;
