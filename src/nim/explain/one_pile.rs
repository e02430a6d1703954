//! Pictures of one pile: the lost numbers, the coins in groups, and turns paired into rounds.

use crate::nim::{Board, Position, Solver, Take};

const LINE_LENGTH: u16 = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct NumberLine {
    /// Each size, and whether it is lost, where that has been worked out so far.
    pub sizes: Vec<(u16, Option<bool>)>,
    pub here: u16,
    /// The lost size that has just been found, while they are marked one by one.
    pub newest: Option<u16>,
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
    pub(super) fn round_sum(&self) -> Option<u16> {
        match *self.take() {
            Take::Range { least: 1, most } if most < self.piles()[0] => Some(most + 1),
            _ => None,
        }
    }
}

impl NumberLine {
    pub fn lost(&self) -> Vec<u16> {
        self.sizes.iter().filter(|(_, lost)| *lost == Some(true)).map(|&(size, _)| size).collect()
    }
}

impl Groups {
    pub(super) fn of(board: &Board, position: &Position) -> Self {
        let (size, coins) = (board.round_sum().unwrap_or(1), position.piles[0]);
        let poisoned = board.last_loses() && coins > 0;
        let grouped = coins - u16::from(poisoned);
        Self { size, whole: grouped / size, spare: grouped % size, poisoned }
    }
}

impl Solver {
    pub(super) fn number_line(&self, position: &Position, found: Option<usize>) -> NumberLine {
        let (here, start) = (position.piles[0], self.board().piles()[0]);
        let lost = |size: u16| self.is_lost(&[size], 0);
        let newest = found.and_then(|found| (1..=start).filter(|&size| lost(size)).nth(found - 1));
        let first = newest.unwrap_or(here).saturating_sub(1) / LINE_LENGTH * LINE_LENGTH + 1;
        let known = |size: u16| newest.is_none_or(|newest| size <= newest).then(|| lost(size));
        let sizes = (first..=start.min(first + LINE_LENGTH - 1)).map(|size| (size, known(size)));
        NumberLine { sizes: sizes.collect(), here, newest }
    }

    pub(super) fn chain(&self, takes: &[u16]) -> Vec<Link> {
        let (mut left, mut rest, mut links) = (self.board().piles()[0], takes, Vec::new());
        while !rest.is_empty() {
            let length = if self.is_lost(&[left], 0) { rest.len().min(2) } else { 1 };
            let takes;
            (takes, rest) = rest.split_at(length);
            left -= takes.iter().sum::<u16>();
            links.push(Link {
                takes: takes.to_vec(),
                left,
                left_is_lost: self.is_lost(&[left], 0),
            });
        }
        links
    }

    /// The takes of a game in which the winner plays perfectly and the loser tries each move.
    pub(super) fn model_game(&self) -> Vec<u16> {
        let (board, mut position, mut takes) = (self.board(), self.board().start(), Vec::new());
        loop {
            let legal: Vec<_> = board.legal_moves(&position).collect();
            let varied = legal.iter().cycle().nth(takes.len() / 2).copied();
            let Some(take) = self.best_moves(&position).pop().or(varied) else { return takes };
            takes.push(take.amount());
            position = board.after(&position, take);
        }
    }
}
