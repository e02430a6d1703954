//! The solvers for every board that a room has played.

use std::{collections::HashMap, sync::Arc};

use crate::nim::{Board, Solver};

#[derive(Debug, Clone, Default)]
pub(crate) struct SolverSet(HashMap<Board, Arc<Solver>>);

impl SolverSet {
    pub fn insert(&mut self, solver: Arc<Solver>) {
        self.0.insert(solver.board().clone(), solver);
    }

    /// The set must have been made from [`crate::room::Room::boards`] of the same room.
    pub fn of(&self, board: &Board) -> &Solver {
        &self.0[board]
    }
}
