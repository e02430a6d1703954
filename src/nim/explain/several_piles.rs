//! Pictures of several piles: mirrored pairs, binary columns, and the queen's safe squares.

use crate::nim::{Position, Solver};

const LONGEST_SIDE: u16 = 14;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mirror {
    /// Each size with the one or two piles that have it. A pile alone has no mirror.
    pub lines: Vec<(u16, Vec<usize>)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Columns {
    /// Each pile's size and its Grundy value.
    pub piles: Vec<(u16, u16)>,
    pub sum: u16,
    pub lost: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Squares {
    /// From the corner upwards: whether each square is lost for the side to move.
    pub safe: Vec<Vec<bool>>,
    pub here: [u16; 2],
}

impl Mirror {
    pub fn of(position: &Position) -> Self {
        let mut lines: Vec<(u16, Vec<usize>)> = Vec::new();
        for (pile, &size) in position.piles.iter().enumerate() {
            if size == 0 {
                continue;
            }
            let lone_twin =
                lines.iter_mut().find(|(known, piles)| *known == size && piles.len() == 1);
            match lone_twin {
                Some((_, piles)) => piles.push(pile),
                None => lines.push((size, vec![pile])),
            }
        }
        Self { lines }
    }

    pub fn is_whole(&self) -> bool {
        self.lines.iter().all(|(_, piles)| piles.len() == 2)
    }
}

impl Squares {
    pub fn is_cropped(&self) -> bool {
        let [across, up] = self.here.map(usize::from);
        across >= self.safe[0].len() || up >= self.safe.len()
    }
}

impl Solver {
    pub(super) fn columns(&self, position: &Position) -> Columns {
        let valued = |&size: &u16| (size, self.grundy(size).unwrap_or(0));
        let piles: Vec<(u16, u16)> = position.piles.iter().map(valued).collect();
        let sum = piles.iter().fold(0, |sum, (_, value)| sum ^ value);
        Columns { piles, sum, lost: self.is_lost(&position.piles, 0) }
    }

    pub(super) fn squares(&self, position: &Position) -> Squares {
        let [wide, high] = [0, 1].map(|pile| self.board().piles()[pile].min(LONGEST_SIDE - 1));
        let row = |up| (0..=wide).map(|across| self.is_lost(&[across, up], 0)).collect();
        Squares {
            safe: (0..=high).map(row).collect(),
            here: [position.piles[0], position.piles[1]],
        }
    }
}
