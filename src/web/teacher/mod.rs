//! The teacher's pages. All but the sign-in link need the teacher's sign-in.

pub(super) mod answers;
pub(super) mod boards;
mod commands;
pub(super) mod dashboard;
pub(super) mod edit;
pub(super) mod erase;
pub(super) mod list_upload;
pub(super) mod lists;
pub(super) mod print;
pub(super) mod replay;
pub(super) mod results;
pub(super) mod review;
pub(super) mod room;
pub(super) mod search;
pub(super) mod set_up;
pub(super) mod sign_in;
pub(super) mod try_moves;

pub(super) use commands::obey;
pub(super) use sign_in::PhoneLinks;

use super::problem::Problem;
use crate::room::Rejection;

/// Of each of these: saved boards, class lists, invited teachers.
const MAX_SAVED: usize = 500;

pub(super) fn check_room_for_more(saved: usize) -> Result<(), Problem> {
    (saved < MAX_SAVED).then_some(()).ok_or(Rejection::TooMany { most: MAX_SAVED }.into())
}
