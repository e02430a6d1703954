//! What a student sees of an experiment between their games.

use crate::room::{Countdown, Experiment, Room, Scope, SeatId};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ExperimentTask {
    /// The time left to think before the first game.
    pub thinking: Option<Countdown>,
    pub played: usize,
    pub out_of: usize,
    /// What the student's explanation is filed under.
    pub scope: Scope,
    pub has_explained: bool,
}

impl ExperimentTask {
    pub(in crate::view) fn of(room: &Room, experiment: &Experiment, seat: SeatId) -> Self {
        let scope = Scope { activity: room.activity().id, part: 0 };
        Self {
            thinking: experiment.thinking(room, seat),
            played: room.own_games(seat).count(),
            out_of: experiment.plan.games * experiment.plan.boards.len(),
            scope,
            has_explained: room.written(seat, scope).is_some(),
        }
    }
}
