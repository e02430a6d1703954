//! Exact answers for any position: a formula where one exists, and a table where none does.

mod fibonacci;
mod grundy;
mod jokers;
mod table;
mod tiles;
mod wythoff;

use std::sync::OnceLock;

pub(crate) use fibonacci::zeckendorf;
pub(super) use table::table_size;

use super::{Board, Last, MAX_PILES, Move, Position, Reach, Take, depth::Depths};

/// Chances that differ by less than this differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-9;

/// With up to this many coins, a board that has a formula is solved in no time.
const SMALL_BOARD: u32 = 120;

/// How a board is solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Method {
    Grundy,
    Fibonacci,
    Wythoff,
    Table,
    Jokers,
    Tiles,
}

impl Board {
    pub(crate) fn needs_table(&self) -> bool {
        matches!(self.method(), Method::Table | Method::Tiles)
    }

    /// It is 0 for a board that has a formula.
    pub(crate) fn positions_in_table(&self) -> u64 {
        if self.method() == Method::Table { table_size(self.piles()) } else { 0 }
    }

    /// Whether solving it and choosing a move are too quick to be worth another thread.
    pub(crate) fn is_small(&self) -> bool {
        !self.needs_table() && self.start().coins() <= SMALL_BOARD
    }

    pub(crate) fn method(&self) -> Method {
        if self.has_tiles() {
            return Method::Tiles;
        }
        if self.jokers() > 0 {
            return Method::Jokers;
        }
        match (self.take(), self.reach(), self.piles().len()) {
            (Take::Double, _, 1) => Method::Fibonacci,
            (Take::Any, Reach::Equal, 2) => Method::Wythoff,
            (Take::Double, _, _) | (_, Reach::Equal, _) => Method::Table,
            _ => Method::Grundy,
        }
    }
}

#[derive(Debug)]
enum Engine {
    Grundy(grundy::Values),
    Fibonacci,
    Wythoff,
    Table(table::LookupTable),
    Jokers(jokers::Chances),
    Tiles(tiles::Chances),
}

/// Perfect knowledge of one board.
///
/// Its methods take positions that can arise on that board, and may panic on any other.
#[derive(Debug)]
pub struct Solver {
    board: Board,
    engine: Engine,
    pub(super) depths: OnceLock<Option<Depths>>,
}

impl Solver {
    /// Solves a board. The biggest tables take a noticeable part of a second, so keep the solver.
    #[must_use]
    pub fn new(board: &Board) -> Self {
        let engine = match board.method() {
            Method::Grundy => Engine::Grundy(grundy::Values::new(board)),
            Method::Fibonacci => Engine::Fibonacci,
            Method::Wythoff => Engine::Wythoff,
            Method::Table => Engine::Table(table::LookupTable::new(board)),
            Method::Jokers => Engine::Jokers(jokers::Chances::new(board)),
            Method::Tiles => Engine::Tiles(tiles::Chances::new(board)),
        };
        Self { board: board.clone(), engine, depths: OnceLock::new() }
    }

    /// The chance that the side to move wins, if both sides play perfectly. Without hidden cards
    /// or symbols it is 0 or 1.
    #[must_use]
    pub fn win_chance(&self, position: &Position) -> f64 {
        // The formulas and tables do not know that a doubling game's opening has a rule of its own.
        let is_doubling_opening = *self.board.take() == Take::Double && position.previous.is_none();
        if self.board.has_chance() || is_doubling_opening {
            let best = self.chances(position).map(|(_, chance)| chance).reduce(f64::max);
            best.unwrap_or(1.0 - last_mover_chance(self.board.last()))
        } else {
            f64::from(!self.is_lost(&position.piles, position.previous.unwrap_or(0)))
        }
    }

    /// Every move that keeps [`Solver::win_chance`]. It is empty where that chance is 0.
    ///
    /// ```
    /// use lastcoin::nim::{Board, Solver};
    ///
    /// let board = Board::parse("2,4,6", "any")?;
    /// assert!(Solver::new(&board).best_moves(&board.start()).is_empty());
    /// # Ok::<(), lastcoin::nim::BoardError>(())
    /// ```
    #[must_use]
    pub fn best_moves(&self, position: &Position) -> Vec<Move> {
        let best = self.win_chance(position);
        if best < ROUNDING {
            return Vec::new();
        }
        let keeping = self.chances(position).filter(|(_, chance)| best - chance < ROUNDING);
        keeping.map(|(take, _)| take).collect()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// Whether it also answers for the start of `other`, which saves building its table again.
    pub(crate) fn covers(&self, other: &Board) -> bool {
        if self.board == *other {
            return true;
        }
        let own_piles = self.board.piles();
        let fits_within = own_piles.len() == other.piles().len()
            && own_piles.iter().zip(other.piles()).all(|(own, theirs)| own >= theirs);
        fits_within && self.board.rule_set() == other.rule_set() && !other.has_chance()
    }

    /// Each legal move, with the mover's chance of winning after it.
    pub(crate) fn chances(
        &self,
        position: &Position,
    ) -> impl DoubleEndedIterator<Item = (Move, f64)> {
        let sum = match &self.engine {
            Engine::Grundy(values) => values.sum(&position.piles),
            _ => grundy::Sum::default(),
        };
        self.board.legal_moves(position).map(move |take| {
            let chance = match &self.engine {
                Engine::Jokers(chances) => chances.of_take(position, take.amount()),
                Engine::Tiles(chances) => chances.of_take(position, take.amount()),
                Engine::Grundy(values) => {
                    let pile = position.piles[take.first_pile()];
                    let sum = values.replace(sum, pile, pile - take.amount());
                    f64::from(sum.is_lost(self.board.last()))
                }
                Engine::Fibonacci | Engine::Wythoff | Engine::Table(_) => {
                    // On the stack, since this runs for every legal move.
                    let mut piles = [0; MAX_PILES];
                    for (pile, coins) in position.piles.iter().enumerate() {
                        piles[pile] = coins - take.taken_from(pile);
                    }
                    f64::from(self.is_lost(&piles[..take.width()], take.amount()))
                }
            };
            (take, chance)
        })
    }

    /// A pile's Grundy value, on the boards that are solved by them.
    pub(crate) fn grundy(&self, pile: u16) -> Option<u16> {
        match &self.engine {
            Engine::Grundy(values) => Some(values.of(pile)),
            _ => None,
        }
    }

    /// Whether these piles are lost for certain, after an opening and a take of `previous`.
    pub(crate) fn is_lost(&self, piles: &[u16], previous: u16) -> bool {
        let last = self.board.last();
        match &self.engine {
            Engine::Grundy(values) => values.sum(piles).is_lost(last),
            Engine::Fibonacci => fibonacci::is_lost(piles[0], previous, last),
            Engine::Wythoff => wythoff::is_lost(piles[0], piles[1], last),
            Engine::Table(table) => table.is_lost(piles, previous),
            Engine::Jokers(_) | Engine::Tiles(_) => false,
        }
    }
}

/// The chance of winning for the side that has just ended the game.
fn last_mover_chance(last: Last) -> f64 {
    f64::from(last == Last::Wins)
}

/// `hidden` jokers or symbols lie at random among `all` cards. This is the chance that a draw of
/// `group` cards holds `inside` particular ones, and none of the others.
fn chance_of_split(all: usize, group: usize, hidden: usize, inside: usize) -> f64 {
    let ways_inside = arrangements(group, inside);
    let ways_outside = arrangements(all - group, hidden - inside);
    ways_inside * ways_outside / arrangements(all, hidden)
}

/// The ways to put `things` different things in `places` places, at most one in each.
fn arrangements(places: usize, things: usize) -> f64 {
    (0..things).map(|placed| places.saturating_sub(placed) as f64).product()
}
