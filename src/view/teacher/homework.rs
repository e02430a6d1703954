//! A homework, on its room's page.

use crate::room::{CHECK_TRIES, Goal, Homework, Millis, Room, SeatId};

#[derive(Debug, Hash)]
pub(crate) struct HomeworkOverview {
    pub due: Millis,
    pub is_overdue: bool,
    pub instructions: String,
    pub done: usize,
    pub begun: usize,
    /// Listed students who have no seat are among these.
    pub not_started: usize,
}

/// How one student stands with a goal that is not a board.
#[derive(Debug, Hash)]
pub(crate) enum GoalCell {
    Met,
    /// They have begun the check, and have not passed it.
    Trying {
        tries_left: usize,
    },
    Untouched,
}

impl HomeworkOverview {
    pub(super) fn of(room: &Room, homework: &Homework, now: Millis) -> Self {
        let mut overview = Self {
            due: homework.due,
            is_overdue: homework.due < now,
            instructions: homework.instructions.clone(),
            done: 0,
            begun: 0,
            not_started: room.free_places().count(),
        };
        for seat in room.seats() {
            let state = homework.state(room, seat.id);
            if state.is_done() {
                overview.done += 1;
            } else if state.has_begun {
                overview.begun += 1;
            } else {
                overview.not_started += 1;
            }
        }
        overview
    }
}

impl GoalCell {
    pub(super) fn of(room: &Room, seat: SeatId, goal: Goal) -> Self {
        let tried = room.tries_at_check(seat).count();
        if goal.met_at(room, seat).is_some() {
            Self::Met
        } else if goal == Goal::PassCheck && tried > 0 {
            Self::Trying { tries_left: CHECK_TRIES - tried }
        } else {
            Self::Untouched
        }
    }
}
