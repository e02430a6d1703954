//! The part of Python that robots are written in: reading it, and running it.

mod cursor;
mod expressions;
mod interpreter;
mod lexer;
mod names;
mod refusal;
mod statements;
mod syntax;
mod tidy;
mod value;

pub(super) use interpreter::Machine;
pub(crate) use refusal::{Flaw, Refusal};
pub(super) use syntax::{Branch, Expression, Function, Parameter, Statement, StatementKind};
pub(crate) use syntax::{Comparison, Operator, Program};
pub(crate) use tidy::tidy;
pub(crate) use value::{Fault, Value};

pub(crate) const MAX_CHARACTERS: usize = 2000;
