//! Robots: students' programs that choose moves, in a small part of Python.
//!
//! Whatever is accepted means what it means in CPython. It is only ever run by this module, within
//! a budget of steps, so no program can take much time or memory.

mod arena;
mod game;
mod heat;
mod language;
mod steps;
#[cfg(test)]
pub(crate) mod tests;
mod trial;

pub(crate) use arena::Bout;
pub(crate) use game::{Blunder, Loss, LostGame, Robot, Thought, Unfit, check_board};
pub(crate) use heat::{Final, Heat, ROUNDS};
pub(crate) use language::{
    Comparison, Fault, Flaw, MAX_CHARACTERS, Operator, Program, Refusal, tidy,
};
pub(crate) use steps::{Condition, MAX_STEPS, MAX_TERMS, Source, Step, Steps, Sum, Taking, Term};
pub(crate) use trial::{Grade, Trial, Verdict};
