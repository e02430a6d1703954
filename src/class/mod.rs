//! A teacher's class, which outlives its rooms: who is in it, and how each has done.

mod card;
mod changes;
mod marks;
mod matching;
mod progress;
mod results;

pub(crate) use card::CardCode;
pub(crate) use changes::{Edit, Member, Newcomer, NewerList};
pub(crate) use marks::{MAX_POINTS, MarkFor, mark, taking_part};
pub(crate) use matching::{is_near_match, match_names};
pub(crate) use progress::{Column, Entry, Progress, Subject, number_namesakes, numbered_name};
pub(crate) use results::{ClassRoom, PupilResult, RoomResults};
