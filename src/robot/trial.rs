//! Tries a robot against every opponent, from every start, on the side that can win.

use std::collections::VecDeque;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::{Loss, LostGame, Program, Robot};
use crate::nim::{Move, Position, Solver};

/// What came of a program's trial.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    /// The program could not be read.
    Refused,
    Fails(LostGame),
    NeverLoses {
        starts: usize,
        size: usize,
    },
}

/// A verdict without its details.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Grade {
    CannotRun,
    CanLose,
    NeverLoses,
}

impl Verdict {
    pub fn of(text: &str, solver: &Solver) -> Self {
        let Ok(program) = Program::parse(text) else { return Self::Refused };
        match Trial::new(&program, solver).run() {
            (_, Some(game)) => Self::Fails(game),
            (starts, None) => Self::NeverLoses { starts, size: program.size },
        }
    }

    pub fn grade(&self) -> Grade {
        match self {
            Self::Refused => Grade::CannotRun,
            Self::Fails(_) => Grade::CanLose,
            Self::NeverLoses { .. } => Grade::NeverLoses,
        }
    }

    /// The program's size, if it never loses.
    pub fn perfect_size(&self) -> Option<usize> {
        if let Self::NeverLoses { size, .. } = self { Some(*size) } else { None }
    }
}

/// A moment of a game, with all that the rest of it can depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Turn {
    position: Position,
    is_robots: bool,
    they_took: u16,
}

pub(crate) struct Trial<'a> {
    robot: Robot<'a>,
    solver: &'a Solver,
    /// From these the robot is known to win, so no later start has to try them again.
    safe: HashSet<Turn>,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, solver: &'a Solver) -> Self {
        Self { robot: Robot::new(program, solver.board()), solver, safe: HashSet::default() }
    }

    /// Gives the number of starts that were tried, and the shortest game that the robot loses from
    /// a start with the fewest coins.
    pub fn run(mut self) -> (usize, Option<LostGame>) {
        let starts = self.starts();
        let mut tried = 0;
        for alike in starts.chunk_by(|one, other| one.coins() == other.coins()) {
            tried += alike.len();
            let lost = alike.iter().filter_map(|start| self.refute(start));
            let shortest = lost.min_by_key(|game| (game.loss == Loss::TooSlow, game.moves.len()));
            if shortest.is_some() {
                return (tried, shortest);
            }
        }
        (tried, None)
    }

    /// Whether it always wins, for each of the smallest starts in turn.
    pub fn each_start(mut self, most: usize) -> Vec<bool> {
        self.starts().iter().take(most).map(|start| self.refute(start).is_none()).collect()
    }

    /// Each pile runs from 1 to the board's own size. Those with the fewest coins come first.
    fn starts(&self) -> Vec<Position> {
        let board = self.solver.board();
        let mut starts: Vec<Vec<u16>> = vec![Vec::new()];
        for &most in board.piles() {
            let sizes = most.min(1)..=most;
            let extend =
                |piles: Vec<u16>| sizes.clone().map(move |size| [&piles[..], &[size]].concat());
            starts = starts.into_iter().flat_map(extend).collect();
        }
        let mut starts: Vec<Position> =
            starts.iter().map(|piles| board.position_of(piles)).collect();
        starts.sort_by_key(Position::coins);
        starts
    }

    /// Searches breadth first, so that the game which it finds is the shortest.
    pub(super) fn refute(&mut self, start: &Position) -> Option<LostGame> {
        let board = self.solver.board();
        let robot_starts = self.solver.win_chance(start) > 0.5;
        let mut seen = HashSet::default();
        let mut paths = Paths::default();
        let opening = Turn { position: start.clone(), is_robots: robot_starts, they_took: 0 };
        let mut waiting = VecDeque::from([(opening, None)]);
        while let Some((turn, path)) = waiting.pop_front() {
            let options = match self.options(&turn) {
                Ok(options) => options,
                Err(loss) => {
                    let (start, moves) = (start.piles().to_vec(), paths.moves(path));
                    return Some(LostGame { start, robot_starts, moves, loss });
                }
            };
            for take in options {
                let they_took = if turn.is_robots { 0 } else { self.robot.notices(take.amount()) };
                let position = board.after(&turn.position, take);
                let next = Turn { position, is_robots: !turn.is_robots, they_took };
                if !self.safe.contains(&next) && seen.insert(next.clone()) {
                    waiting.push_back((next, paths.extend(path, take)));
                }
            }
        }
        self.safe.extend(seen);
        None
    }

    /// The moves that have to be followed from here. There are none once the robot has won.
    fn options(&mut self, turn: &Turn) -> Result<Vec<Move>, Loss> {
        let board = self.solver.board();
        if board.is_over(&turn.position) {
            let has_won = turn.is_robots == board.last_loses();
            if has_won { Ok(Vec::new()) } else { Err(Loss::Outplayed) }
        } else if turn.is_robots {
            Ok(vec![self.robot.choose(&turn.position, turn.they_took)?])
        } else {
            Ok(board.legal_moves(&turn.position).collect())
        }
    }
}

/// Games that share their beginnings. Each is named by its last move's place, or `None` if it has no move.
#[derive(Default)]
struct Paths(Vec<(Option<usize>, Move)>);

impl Paths {
    fn extend(&mut self, path: Option<usize>, take: Move) -> Option<usize> {
        self.0.push((path, take));
        Some(self.0.len() - 1)
    }

    fn moves(&self, path: Option<usize>) -> Vec<Move> {
        let backwards = std::iter::successors(path, |&last| self.0[last].0);
        let mut moves: Vec<Move> = backwards.map(|place| self.0[place].1).collect();
        moves.reverse();
        moves
    }
}
