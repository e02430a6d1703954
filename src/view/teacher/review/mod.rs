//! The teacher's review of a room. All of it is secret from the class.

mod accuracy;
mod class;
mod games;
mod line_up;
mod name;
mod period;
mod room;
mod students;
mod summary;

pub(crate) use accuracy::Band;
pub(crate) use class::{Beginning, ClassReview, ComparedRoom, TeamLine};
pub(crate) use games::{ReviewedGame, StarredMoment};
pub(crate) use line_up::{LineUp, LineUpMember};
pub(crate) use name::RecordedName;
pub(crate) use period::{Period, PeriodKind};
pub(crate) use room::{NextInReview, Review, Subject};
pub(crate) use students::{DecisionLine, LeftOut, StudentLine, StudentReview, StudentRuleSet};
pub(crate) use summary::{StudentNow, Summary};
