//! Rules that a student states in a form that a machine can follow, tried against every opponent.

use std::collections::{BTreeSet, HashSet, VecDeque};

use super::{Board, Move, Position, Solver};

/// Where a rule does not name a pile, it takes from the biggest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Recipe {
    /// What to take at each size, from 1 upwards.
    Table(Vec<Option<u16>>),
    AlwaysTake(u16),
    /// The same amount, from a pile of the size that they took from if there is one.
    Copy,
    AddUpTo(u16),
    LeaveMultiple {
        of: u16,
        plus: u16,
    },
    /// Brings the biggest pile down to the next biggest.
    MakeEqual,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    Loses,
    /// It asks for this amount, which the rules do not allow.
    Illegal(i32),
    /// The table has no entry for this size.
    Silent,
}

/// The smallest game in which a recipe fails.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Counterexample {
    pub start: Position,
    pub recipe_starts: bool,
    pub moves: Vec<Move>,
    pub failure: Failure,
}

impl Recipe {
    /// It answers a move, so it has no opening and is tried only where going second wins.
    pub fn only_replies(&self) -> bool {
        matches!(self, Self::Copy | Self::AddUpTo(_))
    }

    fn follow(
        &self,
        board: &Board,
        position: &Position,
        theirs: Option<Move>,
    ) -> Result<Move, Failure> {
        let piles = position.piles();
        let biggest = (0..piles.len()).rev().max_by_key(|&pile| piles[pile]).unwrap_or(0);
        let (size, taken) = (i32::from(piles[biggest]), theirs.map_or(0, Move::amount));
        let (pile, amount) = match *self {
            Self::Table(ref takes) => {
                let entry = takes.get(usize::from(piles[biggest]) - 1).copied().flatten();
                (biggest, entry.ok_or(Failure::Silent)?.into())
            }
            Self::AlwaysTake(amount) => (biggest, amount.into()),
            Self::Copy => {
                let before = theirs.map(|take| piles[take.first_pile()] + taken);
                (
                    piles.iter().position(|&twin| Some(twin) == before).unwrap_or(biggest),
                    taken.into(),
                )
            }
            Self::AddUpTo(sum) => (biggest, i32::from(sum) - i32::from(taken)),
            Self::LeaveMultiple { of, plus } => {
                (biggest, (position.coins() as i32 - i32::from(plus)).rem_euclid(of.max(1).into()))
            }
            Self::MakeEqual => {
                let others = piles.iter().enumerate().filter(|&(pile, _)| pile != biggest);
                (biggest, size - others.map(|(_, &other)| i32::from(other)).max().unwrap_or(0))
            }
        };
        let take =
            u16::try_from(amount).ok().map(|amount| Move::new(amount, 1 << pile, piles.len()));
        take.filter(|&take| board.check(position, take).is_ok()).ok_or(Failure::Illegal(amount))
    }
}

impl Solver {
    /// Tries a recipe from every start up to this small board's own, taking the seat that can
    /// win. If it always wins, gives the number of starts.
    pub(crate) fn test(&self, recipe: &Recipe) -> Result<usize, Counterexample> {
        let mut tried = 0;
        for start in self.smaller_starts() {
            let recipe_starts = self.win_chance(&start) > 0.5;
            if recipe_starts && recipe.only_replies() {
                continue;
            }
            if let Some((moves, failure)) = self.shortest_failure(recipe, &start, recipe_starts) {
                return Err(Counterexample { start, recipe_starts, moves, failure });
            }
            tried += 1;
        }
        Ok(tried)
    }

    /// With no pile empty, and the fewest coins first.
    fn smaller_starts(&self) -> impl Iterator<Item = Position> {
        let mut limits = self.board().piles().to_vec();
        limits.sort_unstable();
        let grow = |starts: Vec<Vec<u16>>, limit: u16| {
            let longer = |piles: Vec<u16>| {
                (piles.last().copied().unwrap_or(1)..=limit)
                    .map(move |size| [&piles[..], &[size]].concat())
            };
            starts.into_iter().flat_map(longer).collect()
        };
        let starts = limits.into_iter().fold(vec![Vec::new()], grow).into_iter();
        let by_coins: BTreeSet<(u16, Vec<u16>)> =
            starts.map(|piles| (piles.iter().sum(), piles)).collect();
        by_coins.into_iter().map(|(_, piles)| Position { piles, ..self.board().start() })
    }

    fn shortest_failure(
        &self,
        recipe: &Recipe,
        start: &Position,
        recipe_starts: bool,
    ) -> Option<(Vec<Move>, Failure)> {
        let (board, mut seen) = (self.board(), HashSet::new());
        let mut games = VecDeque::from([(start.clone(), Vec::<Move>::new())]);
        while let Some((position, moves)) = games.pop_front() {
            let own_turn = moves.len().is_multiple_of(2) == recipe_starts;
            let options = match (board.is_over(&position), own_turn) {
                (true, _) if own_turn != board.last_loses() => {
                    return Some((moves, Failure::Loses));
                }
                (true, _) => Vec::new(),
                (false, false) => board.legal_moves(&position).collect(),
                (false, true) => match recipe.follow(board, &position, moves.last().copied()) {
                    Ok(take) => vec![take],
                    Err(failure) => return Some((moves, failure)),
                },
            };
            for take in options {
                let next = board.after(&position, take);
                if seen.insert((next.clone(), take, own_turn)) {
                    games.push_back((next, [&moves[..], &[take]].concat()));
                }
            }
        }
        None
    }
}
