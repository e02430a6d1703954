//! A league's games. Every two robots play from the same unseen starts, and from both sides.

use std::{cmp::Reverse, collections::BTreeSet};

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{Bout, Loss, LostGame, Program, Robot, Trial, arena::Arena};
use crate::nim::{Board, MAX_PILE, Move, Position, Solver};

const STARTS: usize = 40;
const TRIES_AT_A_START: usize = 50;
/// How much bigger than on the lesson's board a pile can be, where it is the only one and where it is not.
const GROWTH_OF_ONE_PILE: u16 = 60;
const GROWTH_OF_SEVERAL: u16 = 4;
/// The scores are kept after each of so many shares of the starts, so that the wall's table can move.
pub(crate) const ROUNDS: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heat {
    /// Those with the fewest coins come first.
    pub starts: Vec<Vec<u16>>,
    /// One for each robot, in the order in which they were given.
    pub scores: Vec<Score>,
    /// The games for the wall.
    pub shown: Vec<Bout>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// The games that it had won by the end of each round.
    pub wins: [usize; ROUNDS],
    /// The one of its lost games that has the most to teach.
    pub lost: Option<LostGame>,
}

/// The leaders of a heat against the perfect computer, from one more unseen start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Final {
    /// Each is a robot's place in the heat.
    pub finalists: Vec<usize>,
    pub winners: Vec<usize>,
    pub shown: Bout,
}

impl Score {
    pub fn total(&self) -> usize {
        self.wins[ROUNDS - 1]
    }
}

impl Heat {
    /// A robot that is `None` is missing or cannot be read. It loses every game, even to another such.
    pub fn play(board: &Board, programs: &[Option<Program>], rng: &mut impl Rng) -> Self {
        let solver = Solver::new(&grown(board));
        let starts = unseen_starts(board, solver.board(), rng);
        let mut arena = Arena::new(board, programs);
        let mut scores = vec![Score::default(); programs.len()];
        let mut lessons = vec![None; programs.len()];
        for (number, start) in starts.iter().enumerate() {
            let opening = arena.turn(board.position_of(start), 0);
            let first_can_win = solver.win_chance(&board.position_of(start)) > 0.5;
            for players in ordered_pairs(programs.len()) {
                let Some((winner, loss)) = arena.play(players, opening, |_| {}) else { continue };
                let loser = players[1 - winner];
                scores[players[winner]].wins[number % ROUNDS..]
                    .iter_mut()
                    .for_each(|wins| *wins += 1);
                // A game that it could have won teaches most, and then one in which it broke down.
                let worth = Some((first_can_win == (winner == 1), loss != Loss::Outplayed));
                if programs[loser].is_some() && worth > lessons[loser] {
                    lessons[loser] = worth;
                    scores[loser].lost = arena.record(players, start).map(Bout::into_lost_game);
                }
            }
        }
        let shown = games_to_show(&mut arena, &scores, &starts, rng);
        Self { starts, scores, shown }
    }

    /// How many games each robot had.
    pub fn games_each(&self) -> usize {
        2 * self.starts.len() * self.scores.len().saturating_sub(1)
    }

    /// A robot's place in the table, counted from 1. Equal scores share a place.
    pub fn rank(&self, robot: usize) -> usize {
        let own = self.scores[robot].total();
        1 + self.scores.iter().filter(|other| other.total() > own).count()
    }
}

impl Bout {
    fn into_lost_game(self) -> LostGame {
        LostGame {
            start: self.start,
            robot_starts: !self.first_won,
            moves: self.moves,
            loss: self.loss,
        }
    }
}

impl Final {
    /// Each finalist comes with its place in the heat, and gets the side that can win. The computer
    /// finds any way to beat it that there is, so nobody is lucky.
    pub fn play(board: &Board, finalists: &[(usize, Program)], rng: &mut impl Rng) -> Option<Self> {
        let solver = Solver::new(&grown(board));
        let starts = unseen_starts(board, solver.board(), rng);
        let start = board.position_of(starts[..starts.len().div_ceil(4)].choose(rng)?);
        let mut games: Vec<(usize, bool, Bout)> = Vec::new();
        for (place, program) in finalists {
            let (has_won, game) = against_computer(*place, program, &solver, &start, rng);
            games.push((*place, has_won, game));
        }
        let winners =
            games.iter().filter(|(_, has_won, _)| *has_won).map(|(place, ..)| *place).collect();
        let (.., shown) = games.into_iter().min_by_key(|(_, has_won, _)| !has_won)?;
        Some(Self {
            finalists: finalists.iter().map(|(place, _)| *place).collect(),
            winners,
            shown,
        })
    }
}

/// Says whether the robot won, and gives the game.
fn against_computer(
    place: usize,
    program: &Program,
    solver: &Solver,
    start: &Position,
    rng: &mut impl Rng,
) -> (bool, Bout) {
    let board = solver.board();
    let robot_starts = solver.win_chance(start) > 0.5;
    let bout = |moves, has_won, loss| Bout {
        players: if robot_starts { [Some(place), None] } else { [None, Some(place)] },
        start: start.piles().to_vec(),
        moves,
        first_won: has_won == robot_starts,
        loss,
    };
    if let Some(lost) = Trial::new(program, solver).refute(start) {
        return (false, bout(lost.moves, false, lost.loss));
    }
    let (mut robot, mut position) = (Robot::new(program, board), start.clone());
    let mut moves: Vec<Move> = Vec::new();
    while !board.is_over(&position) {
        let take = if moves.len().is_multiple_of(2) == robot_starts {
            robot.choose(&position, moves.last().map_or(0, |last| last.amount())).ok()
        } else {
            solver.choose(&position, rng)
        };
        let Some(take) = take else { break };
        position = board.after(&position, take);
        moves.push(take);
    }
    (true, bout(moves, true, Loss::Outplayed))
}

/// The board with bigger piles, unless that would be too big to solve.
fn grown(board: &Board) -> Board {
    let growth = if board.piles().len() == 1 { GROWTH_OF_ONE_PILE } else { GROWTH_OF_SEVERAL };
    let piles: Vec<u16> = board.piles().iter().map(|pile| (pile + growth).min(MAX_PILE)).collect();
    board.resized(&piles).unwrap_or_else(|_| board.clone())
}

/// Starts that no trial on `board` has, so that remembered answers do not help. There is at least one.
fn unseen_starts(board: &Board, grown: &Board, rng: &mut impl Rng) -> Vec<Vec<u16>> {
    let is_unseen = |piles: &[u16]| {
        grown == board || piles.iter().zip(board.piles()).any(|(new, own)| new > own)
    };
    let mut starts = BTreeSet::new();
    for _ in 0..STARTS * TRIES_AT_A_START {
        let piles: Vec<u16> =
            grown.piles().iter().map(|&most| rng.random_range(most.min(1)..=most)).collect();
        if starts.len() < STARTS && is_unseen(&piles) && !board.is_over(&board.position_of(&piles))
        {
            starts.insert(piles);
        }
    }
    if starts.is_empty() {
        starts.insert(grown.piles().to_vec());
    }
    let mut starts = Vec::from_iter(starts);
    starts.sort_by_key(|piles| piles.iter().sum::<u16>());
    starts
}

fn ordered_pairs(robots: usize) -> impl Iterator<Item = [usize; 2]> {
    let all = (0..robots).flat_map(move |first| (0..robots).map(move |second| [first, second]));
    all.filter(|[first, second]| first != second)
}

/// First two robots from down the table, if there are that many, and then the two that lead it.
fn games_to_show(
    arena: &mut Arena<'_>,
    scores: &[Score],
    starts: &[Vec<u16>],
    rng: &mut impl Rng,
) -> Vec<Bout> {
    let mut ranked: Vec<usize> = (0..scores.len()).filter(|&robot| arena.has(robot)).collect();
    ranked.sort_by_key(|&robot| Reverse(scores[robot].total()));
    let (leaders, others) = ranked.split_at(ranked.len().min(2));
    let pairs = [others.sample(rng, 2).copied().collect(), leaders.to_vec()];
    let pairs = pairs.into_iter().filter_map(|pair: Vec<usize>| <[usize; 2]>::try_from(pair).ok());
    pairs
        .zip(starts.iter().cycle())
        .filter_map(|(players, start)| arena.record(players, start))
        .collect()
}
