//! The positions that a board's map has, and the moves between them.

use super::{Marks, Piles};
use crate::nim::{Board, Move, Setup, Take};

/// A bigger board's map covers only the part that is nearest the end.
const LONGEST_STRIP: u16 = 200;
const LONGEST_SIDE: u16 = 15;
const LONGEST_LIST: usize = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// One pile.
    Strip,
    /// Two piles, with the size of each at the far corner.
    Grid { across: u16, up: u16 },
    /// More piles, whose order makes no difference.
    List,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BlankMap {
    pub setup: Setup,
    pub shape: Shape,
    /// The fewest coins come first, so every move leads to an earlier one.
    pub positions: Vec<Piles>,
}

impl BlankMap {
    /// Under chance or doubling, the piles alone do not say who wins.
    pub fn exists_for(board: &Board) -> bool {
        !board.has_chance() && *board.take() != Take::Double
    }

    pub fn of(setup: &Setup) -> Option<Self> {
        let board = &setup.board;
        if !Self::exists_for(board) {
            return None;
        }
        let (shape, positions) = match *board.piles() {
            [pile] => {
                (Shape::Strip, (0..=pile.min(LONGEST_STRIP)).map(|size| vec![size]).collect())
            }
            [across, up] => {
                let (across, up) = (across.min(LONGEST_SIDE), up.min(LONGEST_SIDE));
                (Shape::Grid { across, up }, squares(across, up))
            }
            _ => (Shape::List, board.sorted_positions().take(LONGEST_LIST).collect()),
        };
        Some(Self { setup: setup.showing_what_is_left(), shape, positions })
    }

    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// Where the board's own start is, unless it lies beyond the map.
    pub fn start(&self) -> Option<Piles> {
        self.find(self.board().piles())
    }

    /// The position that stands for these piles, if the map has it.
    pub fn find(&self, piles: &[u16]) -> Option<Piles> {
        let piles = self.in_order(piles.to_vec());
        self.place_of(&piles).map(|_| piles)
    }

    /// Its index among the positions.
    pub fn place_of(&self, piles: &Piles) -> Option<usize> {
        let wanted = (coins(piles), piles);
        self.positions.binary_search_by(|other| (coins(other), other).cmp(&wanted)).ok()
    }

    fn in_order(&self, mut piles: Piles) -> Piles {
        if self.shape == Shape::List {
            piles.sort_unstable();
        }
        piles
    }

    /// Each legal move with what it leaves, the smallest move first. `piles` may lie beyond the map.
    pub fn moves_from(&self, piles: &[u16]) -> Vec<(Move, Piles)> {
        let position = self.board().position_of(piles);
        let with_what_is_left = |take| (take, self.in_order(position.piles_after(take)));
        self.board().legal_moves(&position).map(with_what_is_left).collect()
    }

    /// What a move leaves. It is `None` if the move is against the rules.
    pub fn after(&self, piles: &[u16], take: Move) -> Option<Piles> {
        let position = self.board().position_of(piles);
        self.board().check(&position, take).ok()?;
        Some(self.in_order(position.piles_after(take)))
    }

    /// The true marks, worked back from the end. They are the secret.
    pub fn answer(&self) -> Marks {
        let mut marks = Marks::new();
        for piles in &self.positions {
            let moves = self.moves_from(piles);
            let is_gold = if moves.is_empty() {
                !self.board().last_loses()
            } else {
                moves.iter().all(|(_, left)| !marks[left])
            };
            marks.insert(piles.clone(), is_gold);
        }
        marks
    }

    /// The gold positions that still have a move, in groups with the same number of coins.
    pub fn gold_by_size(&self, marks: &Marks) -> Vec<Vec<Piles>> {
        let gold = self.positions.iter().filter(|piles| marks.get(*piles) == Some(&true));
        let playable: Vec<Piles> =
            gold.filter(|piles| !self.moves_from(piles).is_empty()).cloned().collect();
        playable.chunk_by(|one, next| coins(one) == coins(next)).map(<[Piles]>::to_vec).collect()
    }

    /// The smallest position that has no mark.
    pub fn first_unmarked(&self, marks: &Marks) -> Option<&Piles> {
        self.positions.iter().find(|piles| !marks.contains_key(*piles))
    }

    /// Where marking goes on after `at`: the next position with no mark, or else the smallest.
    pub fn next_unmarked(&self, marks: &Marks, at: &Piles) -> Option<&Piles> {
        let mut later = self.positions.iter().skip(self.place_of(at)? + 1);
        later.find(|piles| !marks.contains_key(*piles)).or_else(|| self.first_unmarked(marks))
    }
}

fn coins(piles: &[u16]) -> u32 {
    piles.iter().copied().map(u32::from).sum()
}

/// Every pair of piles up to these sizes, with the fewest coins first.
pub(super) fn squares(across: u16, up: u16) -> Vec<Piles> {
    let mut squares: Vec<Piles> =
        (0..=across).flat_map(|first| (0..=up).map(move |second| vec![first, second])).collect();
    squares.sort_by_key(|piles| coins(piles));
    squares
}
