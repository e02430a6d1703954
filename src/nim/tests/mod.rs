mod chance;
mod exhaustive;
mod explain;
mod input;
mod judge;
mod known;

use serde_json::Value;

use super::{Board, Move, Solver};

fn board(json: Value) -> Board {
    serde_json::from_value(json).unwrap()
}

fn take(amounts: &[u16]) -> Move {
    Move::from_amounts(amounts).unwrap()
}

fn opening(board: &Board) -> (f64, Vec<Vec<u16>>) {
    let solver = Solver::new(board);
    let mut best: Vec<_> =
        solver.best_moves(&board.start()).into_iter().map(Move::amounts).collect();
    best.sort();
    (solver.win_chance(&board.start()), best)
}
