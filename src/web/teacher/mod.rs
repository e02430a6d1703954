//! The teacher's pages. All but the sign-in link need the teacher's sign-in.

pub(crate) mod classes;
pub(crate) mod dashboard;
pub(crate) mod passwords;
pub(crate) mod review;
pub(crate) mod room;
pub(crate) mod set_up;
pub(crate) mod sign_in;

use super::problem::Problem;
use crate::room::Rejection;

/// Of each of these: saved boards, class lists, invited teachers.
const MAX_SAVED: usize = 500;

pub(crate) fn check_room_for_more(saved: usize) -> Result<(), Problem> {
    (saved < MAX_SAVED).then_some(()).ok_or(Rejection::TooMany { most: MAX_SAVED }.into())
}
