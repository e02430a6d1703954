//! What a seat, the projector and the teacher may each see.
//!
//! This is the one gate for secrets. Pages and JSON are made from these types and never from a
//! room, so a best move, a hidden card or another team's tally that is not here cannot be sent.

mod answers;
mod bracket;
mod debrief;
mod export;
mod game;
mod join;
mod own_review;
mod pair_sheet;
mod progress;
mod record;
mod replay;
mod review;
mod sandbox;
mod screen;
mod seat;
mod solution;
mod station;
mod teacher;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use answers::Answer;
pub(crate) use bracket::{BracketView, Champion, PlaceView, Why};
pub(crate) use debrief::{DebriefControls, Explanation, QuestionView, SlideView};
pub(crate) use export::{Cell, Sheet, WholeRoom};
pub(crate) use game::{Badge, GameView, Round, Table};
pub(crate) use join::{JoinView, TeamSize};
pub(crate) use own_review::{OwnReview, Retry};
pub(crate) use pair_sheet::{BrokenRule, PairSheet};
pub(crate) use progress::{ClassProgress, Grid};
pub(crate) use record::Record;
pub(crate) use replay::{Hand, ReplayView};
pub(crate) use review::{ClassReview, Period, Review, StudentLine, StudentReview, TeamLine};
pub(crate) use sandbox::Sandbox;
pub(crate) use screen::{FinalResult, NextStep, ScreenGame, ScreenView, Show};
pub(crate) use seat::{Access, Outlook, Scene, SeatGame, SeatView};
pub(crate) use solution::Solution;
pub(crate) use station::{BoardRecord, Station, Task};
pub(crate) use teacher::{GameLine, TeacherView, TeamView};
