//! What the record shows about who understood, and when.

mod solver_set;

pub(crate) use solver_set::SolverSet;
