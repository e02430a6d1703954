mod against_python;
mod games;
mod random_programs;
mod reading;
mod steps;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::{heat::Score, language::Value, *};
use crate::nim::{Board, Move, Solver};

pub(crate) const TAKES_ONE: &str = "def take(coins):\n    return 1";
pub(crate) const PERFECT: &str = "def take(coins):\n    return max(1, coins % 4)";
const NIM_SUM: &str = "
def take(piles):
    total = 0
    for pile in piles:
        total ^= pile
    for i in range(len(piles)):
        if piles[i] ^ total < piles[i]:
            return i, piles[i] - (piles[i] ^ total)
    for i in range(len(piles)):
        if piles[i] > 0:
            return i, 1
";

fn board(piles: &str, take: &str) -> Board {
    Board::parse(piles, take).unwrap()
}

fn program(text: &str) -> Program {
    Program::parse(text).unwrap()
}

/// A program whose body is these lines.
fn with_body(lines: &str) -> String {
    format!("def take(coins, piles, they_took):\n    {}", lines.replace('\n', "\n    "))
}
