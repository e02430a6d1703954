//! Parts that several pages share. Each is a function for templates to call, with a template of
//! its own in `templates/ui`. A part that has words takes the language first.

mod board;
mod bracket;
pub(crate) mod chart;
mod countdown;
mod drawing;
mod explanation;
mod fields;
mod game_line;
mod layout;
mod map;
mod marks;
mod pager;
mod program;
mod qr;
mod so_far;
mod status;
mod turn;

pub(crate) use board::{board, board_lifting, is_tall, picture, piece_shape};
pub(crate) use bracket::{bracket, tie_rule};
pub(crate) use countdown::{countdown, huddle_progress};
pub(crate) use drawing::drawing;
pub(crate) use explanation::explanation;
pub(crate) use fields::{check_fields, rule_fields, scope_fields, step_fields};
pub(crate) use game_line::{game_line, lead_strip};
pub(crate) use map::{MOST_BRANCHES, MapCells, place_name, tree};
pub(crate) use marks::{badge, brand, mascot, verdict};
pub(crate) use pager::{PageNumber, pager};
pub(crate) use program::{listing, robot_name, term_class};
pub(crate) use qr::qr;
pub(crate) use so_far::{ChainOfTakes, chain, votes};
pub(crate) use status::{count, previous};
pub(crate) use turn::{TurnForm, Verb, gap};
