//! The limit on how many boards, class lists or invited teachers can be saved.

use crate::{
    room::{Capped, Rejection},
    web::problem::Problem,
};

/// A teacher may save this many boards, and this many classes.
const MAX_SAVED: usize = 500;

/// Refuses one more of a kind that has reached the limit.
pub(crate) fn check_quota(already_saved: usize) -> Result<(), Problem> {
    if already_saved >= MAX_SAVED {
        return Err(Rejection::TooMany { of: Capped::Saved, most: MAX_SAVED }.into());
    }
    Ok(())
}
