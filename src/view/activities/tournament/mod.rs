//! A tournament, as each audience may see it.

pub(in crate::view) mod between_rounds;
pub(in crate::view) mod bracket;
pub(in crate::view) mod final_result;
pub(in crate::view) mod huddle;
pub(in crate::view) mod plans;
pub(in crate::view) mod podium;
pub(in crate::view) mod readiness;
pub(in crate::view) mod team_status;
pub(in crate::view) mod upset;
