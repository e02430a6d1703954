//! How far ahead a won position asks a player to see.

use std::collections::{HashMap, HashSet};

use super::{Board, Position, Solver};

/// The search stops being worth its cost beyond this many moves tried.
const MOVE_BUDGET: usize = 300_000;

/// For each position, the moves that the winner still has to make against the longest defence.
#[derive(Debug)]
pub(super) struct Depths(HashMap<Position, u16>);

impl Solver {
    /// The winner's own moves needed to force the win against the longest defence. It is `None`
    /// throughout a board that has chance or is too big to search.
    pub(crate) fn depth(&self, position: &Position) -> Option<u16> {
        let depths = self.depths.get_or_init(|| Depths::search(self)).as_ref()?;
        depths.0.get(&sorted(position.clone())).copied()
    }
}

impl Depths {
    fn search(solver: &Solver) -> Option<Self> {
        let board = solver.board();
        if board.has_chance() {
            return None;
        }
        let mut positions = reachable(board)?;
        // Every move leads to fewer coins, and so to a position that is already done.
        positions.sort_unstable_by_key(Position::coins);
        let mut depths = HashMap::new();
        for position in positions {
            let depth_after = |take| -> u16 { depths[&sorted(board.after(&position, take))] };
            let quickest_win = solver.best_moves(&position).into_iter().map(depth_after).min();
            let depth = match quickest_win {
                Some(depth) => depth + 1,
                None => board.legal_moves(&position).map(depth_after).max().unwrap_or(0),
            };
            depths.insert(position, depth);
        }
        Some(Self(depths))
    }
}

/// `None` if there are too many to search.
fn reachable(board: &Board) -> Option<Vec<Position>> {
    let mut open = vec![sorted(board.start())];
    let mut seen: HashSet<Position> = open.iter().cloned().collect();
    let mut budget = MOVE_BUDGET;
    while let Some(position) = open.pop() {
        for take in board.legal_moves(&position) {
            budget = budget.checked_sub(1)?;
            let next = sorted(board.after(&position, take));
            if seen.insert(next.clone()) {
                open.push(next);
            }
        }
    }
    Some(seen.into_iter().collect())
}

fn sorted(mut position: Position) -> Position {
    position.piles.sort_unstable();
    position
}
