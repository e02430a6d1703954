//! Pictures of one pile: the lost numbers, the coins in groups, and turns paired into rounds.

use crate::nim::{Board, Position, Solver, Take};

const LINE_LENGTH: u16 = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct NumberLine {
    /// Each size, and whether it is lost.
    pub sizes: Vec<(u16, bool)>,
    pub here: u16,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Groups {
    pub size: u16,
    pub whole: u16,
    pub spare: u16,
    /// The last coin is set apart, because it loses.
    pub poisoned: bool,
}

/// One take, or a take from a lost position together with its reply.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Link {
    pub takes: Vec<u16>,
    pub left: u16,
    pub left_is_lost: bool,
}

impl Board {
    /// What two turns can always be made to add up to, where moves take from 1 to some number.
    pub(crate) fn round_sum(&self) -> Option<u16> {
        match *self.take() {
            Take::Range { least: 1, most } if most < self.piles()[0] => Some(most + 1),
            _ => None,
        }
    }
}

impl NumberLine {
    pub fn lost(&self) -> Vec<u16> {
        self.sizes.iter().filter(|(_, lost)| *lost).map(|&(size, _)| size).collect()
    }
}

impl Groups {
    pub(super) fn of(board: &Board, position: &Position) -> Self {
        let size = board.round_sum().unwrap_or(1);
        let coins = position.piles[0];
        let poisoned = board.last_loses() && coins > 0;
        let grouped = coins - u16::from(poisoned);
        Self { size, whole: grouped / size, spare: grouped % size, poisoned }
    }
}

impl Solver {
    pub(super) fn number_line(&self, position: &Position) -> NumberLine {
        let here = position.piles[0];
        // A long line is cut into stretches, and only the one with the size of interest is shown.
        let first = here.saturating_sub(1) / LINE_LENGTH * LINE_LENGTH + 1;
        let last = self.board().piles()[0].min(first + LINE_LENGTH - 1);
        NumberLine {
            sizes: (first..=last).map(|size| (size, self.is_lost_size(size))).collect(),
            here,
        }
    }

    fn is_lost_size(&self, size: u16) -> bool {
        self.is_lost(&[size], 0)
    }

    pub(super) fn chain(&self, takes: &[u16]) -> Vec<Link> {
        let mut left = self.board().piles()[0];
        let mut rest = takes;
        let mut links = Vec::new();
        while !rest.is_empty() {
            let length = if self.is_lost_size(left) { rest.len().min(2) } else { 1 };
            let (linked, later) = rest.split_at(length);
            left -= linked.iter().sum::<u16>();
            links.push(Link {
                takes: linked.to_vec(),
                left,
                left_is_lost: self.is_lost_size(left),
            });
            rest = later;
        }
        links
    }

    /// The takes of a game in which the winner plays perfectly and the loser tries each move.
    pub(super) fn model_game(&self) -> Vec<u16> {
        let board = self.board();
        let mut position = board.start();
        let mut takes = Vec::new();
        loop {
            let legal: Vec<_> = board.legal_moves(&position).collect();
            let round = takes.len() / 2;
            let varied = legal.iter().cycle().nth(round).copied();
            let Some(take) = self.best_moves(&position).pop().or(varied) else { return takes };
            takes.push(take.amount());
            position = board.after(&position, take);
        }
    }
}
