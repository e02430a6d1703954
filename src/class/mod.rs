//! A teacher's class, which outlives its rooms: who is in it, and how each has done.

mod changes;
mod matching;
mod progress;
mod results;

pub(crate) use changes::{Edit, Member, Newcomer, NewerList};
pub(crate) use progress::{Column, Progress, Standing};
pub(crate) use results::{ClassRoom, Outcome, PupilResult, RoomResults};
