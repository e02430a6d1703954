//! Rules that a student states in a form that a machine can follow, tried against every opponent.

use std::collections::{HashSet, VecDeque};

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
        let pile = self.pile(position.piles(), theirs);
        let wanted = self.amount(position, pile, theirs)?;
        let amount = u16::try_from(wanted).map_err(|_| Failure::Illegal(wanted))?;
        let take = Move::new(amount, 1 << pile, position.piles().len());
        board.check(position, take).map_err(|_| Failure::Illegal(wanted))?;
        Ok(take)
    }

    fn pile(&self, piles: &[u16], theirs: Option<Move>) -> usize {
        if let (Self::Copy, Some(theirs)) = (self, theirs) {
            let size_before = piles[theirs.first_pile()] + theirs.amount();
            if let Some(twin) = piles.iter().position(|&size| size == size_before) {
                return twin;
            }
        }
        let biggest = piles.iter().max();
        piles.iter().position(|size| Some(size) == biggest).unwrap_or(0)
    }

    /// The amount that the recipe asks to take from `pile`. It may be zero or negative, which
    /// `follow` reports as illegal.
    fn amount(
        &self,
        position: &Position,
        pile: usize,
        theirs: Option<Move>,
    ) -> Result<i32, Failure> {
        let piles = position.piles();
        let they_took = i32::from(theirs.map_or(0, Move::amount));
        Ok(match *self {
            Self::Table(ref takes) => {
                let entry = takes.get(usize::from(piles[pile]) - 1).copied().flatten();
                entry.ok_or(Failure::Silent)?.into()
            }
            Self::AlwaysTake(amount) => amount.into(),
            Self::Copy => they_took,
            Self::AddUpTo(sum) => i32::from(sum) - they_took,
            Self::LeaveMultiple { of, plus } => {
                let beyond_extra = position.coins() as i32 - i32::from(plus);
                beyond_extra.rem_euclid(of.max(1).into())
            }
            Self::MakeEqual => {
                let others = (0..piles.len()).filter(|&other| other != pile);
                let next_biggest = others.map(|other| piles[other]).max().unwrap_or(0);
                i32::from(piles[pile]) - i32::from(next_biggest)
            }
        })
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
            self.try_every_opponent(recipe, start, recipe_starts)?;
            tried += 1;
        }
        Ok(tried)
    }

    /// Each with its piles in ascending order and none empty, and the fewest coins first.
    fn smaller_starts(&self) -> impl Iterator<Item = Position> {
        let mut limits = self.board().piles().to_vec();
        limits.sort_unstable();
        let mut starts: Vec<Vec<u16>> = vec![Vec::new()];
        for limit in limits {
            let mut with_another_pile = Vec::new();
            for piles in &starts {
                let least = piles.last().copied().unwrap_or(1);
                with_another_pile.extend((least..=limit).map(|size| followed_by(piles, size)));
            }
            starts = with_another_pile;
        }
        starts.sort_by_key(|piles| piles.iter().sum::<u16>());
        starts.into_iter().map(|piles| Position { piles, ..self.board().start() })
    }

    /// Searches breadth first, so that the failure that it finds is the shortest.
    fn try_every_opponent(
        &self,
        recipe: &Recipe,
        start: Position,
        recipe_starts: bool,
    ) -> Result<(), Counterexample> {
        let board = self.board();
        let mut seen = HashSet::new();
        let mut games = VecDeque::from([(start.clone(), Vec::<Move>::new())]);
        while let Some((position, moves)) = games.pop_front() {
            let own_turn = moves.len().is_multiple_of(2) == recipe_starts;
            if board.is_over(&position) {
                let side_to_move_won = board.last_loses();
                if own_turn == side_to_move_won {
                    continue;
                }
                return Err(Counterexample {
                    start,
                    recipe_starts,
                    moves,
                    failure: Failure::Loses,
                });
            }
            let options = if own_turn {
                match recipe.follow(board, &position, moves.last().copied()) {
                    Ok(take) => vec![take],
                    Err(failure) => {
                        return Err(Counterexample { start, recipe_starts, moves, failure });
                    }
                }
            } else {
                board.legal_moves(&position).collect()
            };
            for take in options {
                let next = board.after(&position, take);
                if seen.insert((next.clone(), take, own_turn)) {
                    games.push_back((next, followed_by(&moves, take)));
                }
            }
        }
        Ok(())
    }
}

fn followed_by<T: Copy>(items: &[T], last: T) -> Vec<T> {
    [items, &[last]].concat()
}
