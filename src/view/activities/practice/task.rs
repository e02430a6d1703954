//! The boards of a practice, as a student sees them between their games.

use crate::{
    nim::Setup,
    room::{Room, SeatId},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PracticeBoard {
    pub setup: Setup,
    pub record: BoardRecord,
}

impl PracticeBoard {
    pub(in crate::view) fn all(room: &Room, boards: &[Setup], seat: SeatId) -> Vec<Self> {
        let with_record = |(board, setup): (usize, &Setup)| Self {
            setup: setup.clone(),
            record: BoardRecord::of(room, seat, board),
        };
        boards.iter().enumerate().map(with_record).collect()
    }
}

/// How one student has done on one board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct BoardRecord {
    pub played: usize,
    pub won: usize,
    /// How many of those played the teacher awarded, to either side.
    pub awarded: usize,
}

impl BoardRecord {
    pub(in crate::view) fn of(room: &Room, seat: SeatId, board: usize) -> Self {
        let mut record = Self::default();
        for game in room.finished_on(seat, board) {
            record.played += 1;
            record.awarded += usize::from(game.is_awarded());
            if game.winner() == room.side_of(game, seat) {
                record.won += 1;
            }
        }
        record
    }
}
