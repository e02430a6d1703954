//! A homework, on its room's page.

use crate::{
    room::{CHECK_TRIES, Goal, Homework, HomeworkState, HomeworkTally, Millis, Room, SeatId},
    view::PathProgress,
};

#[derive(Debug, Hash)]
pub(crate) struct HomeworkOverview {
    pub due: Millis,
    pub is_overdue: bool,
    pub needs_cards: bool,
    pub instructions: String,
    /// Listed students who have no seat have not started.
    pub tally: HomeworkTally,
}

/// How one student stands with a goal that is not a board.
#[derive(Debug, Hash)]
pub(crate) enum GoalCell {
    Met,
    /// They have begun the check, and have not passed it.
    Trying {
        tries_left: usize,
    },
    OnPath(PathProgress),
    Untouched,
}

impl HomeworkOverview {
    pub(in crate::view) fn of(room: &Room, homework: &Homework, now: Millis) -> Self {
        let seated = room.students().map(|seat| homework.state(room, seat.id));
        let unseated = room.absentees().map(|_| HomeworkState::default());
        Self {
            due: homework.plan.due,
            needs_cards: room.needs_cards(),
            is_overdue: homework.plan.due < now,
            instructions: homework.instructions.clone(),
            tally: HomeworkTally::of(seated.chain(unseated)),
        }
    }
}

impl GoalCell {
    pub(in crate::view) fn of(room: &Room, seat: SeatId, goal: Goal, now: Option<Millis>) -> Self {
        if goal == Goal::Path {
            return PathProgress::of(room, seat, now).map_or(Self::Untouched, Self::OnPath);
        }
        let Some(homework) = room.homework() else { return Self::Untouched };
        let tried = homework.tries_of(seat).count();
        if homework.met_at(goal, room, seat).is_some() {
            Self::Met
        } else if goal == Goal::PassCheck && tried > 0 {
            Self::Trying { tries_left: CHECK_TRIES - tried }
        } else {
            Self::Untouched
        }
    }
}
