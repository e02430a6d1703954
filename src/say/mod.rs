//! Chooses the messages for things that several pages, or the command line, have to describe.
//!
//! The words themselves are in `locales`. Nothing here joins anything but whole sentences and
//! the items of a list.

mod board;
pub(crate) mod course;
mod explanation;
pub(crate) mod induction;
mod lesson;
pub(crate) mod map;
mod moves;
pub(crate) mod path;
mod refusal;
mod replay;
mod review;
pub(crate) mod robot;
mod score;
mod solution;
pub(crate) mod story;

pub(crate) use board::{board_name, board_name_in, list_of_boards, rules, size, size_and_rules};
pub(crate) use explanation::{caption, heading, lens, reason, reply};
pub(crate) use lesson::{
    about_lesson, champion_reason, final_result, hint, homework_news, lesson, next_step, readiness,
    room_name, round, round_heading, side_step, tournament_result,
};
pub(crate) use moves::{
    as_seen, choice, last_move, move_kind, move_label, order_by_clock, pile_letter, position,
    positions, question, standing, surprises, take, takes,
};
pub(crate) use refusal::{board_error, doubt, gradebook_error, refusal, roster_error};
pub(crate) use replay::{recorded_step, step_of_game, verdict};
pub(crate) use review::{findings, habit, period, range, since_reveal};
pub(crate) use score::score;
pub(crate) use solution::{outlook, strategy};
