//! The path: small games that teach one learner, with a room or without one.
//!
//! As in a room, judging an [`Act`] gives an [`Entry`], and only an entry changes a [`Learner`].

mod hints;
mod learner;
mod level;
mod play;
mod star;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use hints::Hint;
pub(crate) use learner::{Entry, Learner, MOST_STARS, Stars};
pub(crate) use level::{Goal, Level, Series, World};
pub(crate) use play::{Act, PathFault, Play, Run, Stage};
