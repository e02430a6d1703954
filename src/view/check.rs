//! The check, as each audience may see it. A student gets no verdict until they have finished.

use uuid::Uuid;

use super::Tabletop;
use crate::{
    nim::Setup,
    room::{Check, CheckScore, Room, Scope, SeatId, can_be_checked},
};

/// The check on a student's own phone.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum OwnCheck {
    Question(Box<CheckQuestionView>),
    /// They have finished, or the teacher has stopped the check.
    Over(CheckScore),
    /// It is over, on a device whose other students must not see the result.
    OverInPrivate,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct CheckQuestionView {
    pub uuid: Uuid,
    /// Counted from 0.
    pub number: usize,
    pub at_most: usize,
    /// The position, with the imagined opponent's last move.
    pub table: Tabletop,
}

impl OwnCheck {
    pub(super) fn of(room: &Room, check: &Check, seat: SeatId) -> Self {
        let Some((number, question)) =
            room.check_asking(seat).and_then(|_| check.question_for(seat))
        else {
            return Self::Over(check.score(seat));
        };
        Self::Question(Box::new(CheckQuestionView {
            uuid: check.uuid,
            number,
            at_most: check.length(),
            table: Tabletop::of_puzzle(question),
        }))
    }
}

/// A check that the teacher could start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CheckOffer {
    pub scope: Scope,
    /// Its place in the scope.
    pub board: usize,
    /// The index that it would have.
    pub index: usize,
}

impl CheckOffer {
    /// `None` if the scope has nothing to ask, or there is nobody to ask, or games are in the way.
    pub(super) fn of(room: &Room, scope: Scope) -> Option<Self> {
        Self::on(room, scope, room.board_to_check(scope)?)
    }

    pub(super) fn on(room: &Room, scope: Scope, board: usize) -> Option<Self> {
        let has_questions = room.setups_in(scope).get(board).is_some_and(can_be_checked);
        let is_possible = has_questions && room.can_overlay() && room.seat_count() > 0;
        is_possible.then_some(Self { scope, board, index: room.checks().len() })
    }
}

/// For the projector and the teacher. It has counts, and no names.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct CheckProgress {
    pub index: usize,
    pub setup: Setup,
    pub shows_results: bool,
    pub finished: usize,
    pub started: usize,
    pub students: usize,
}

impl CheckProgress {
    pub(super) fn of(room: &Room, check: &Check) -> Self {
        let present = || check.seats().filter(|&seat| !room[seat].removed);
        Self {
            index: check.index,
            setup: check.plan.setup.clone(),
            shows_results: room.running_check().is_none(),
            finished: present().filter(|&seat| check.has_finished(seat)).count(),
            started: present().count(),
            students: room.seat_count(),
        }
    }
}
