//! How far a class has got, in the lessons that go at each student's pace.

use crate::{
    nim::Setup,
    room::{Countdown, Lesson, Room, SeatId},
};

/// Counts alone, so that the projector may show it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ClassProgress {
    pub lesson: Lesson,
    pub begun: bool,
    /// Pairs have to wait for the teacher after the first part.
    pub held: bool,
    /// The whole class's time to think. A latecomer's is their own affair.
    pub thinking: Option<Countdown>,
    /// Empty if the boards differ between an experiment's arms, which must not see each other's.
    pub boards: Vec<BoardProgress>,
    pub finished: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BoardProgress {
    pub setup: Setup,
    /// How many students have finished a game on it.
    pub played: usize,
}

impl ClassProgress {
    /// `None` in a tournament.
    pub(super) fn of(room: &Room) -> Option<Self> {
        let activity = room.activity();
        if activity.tournament().is_some() {
            return None;
        }
        let plan = activity.plan();
        let setups = plan.boards();
        let differs_by_arm = activity.experiment().is_some() && setups.len() > 1;
        let mut boards = Vec::new();
        if !differs_by_arm {
            for (board, setup) in setups.into_iter().enumerate() {
                let played = students_who_played(room, board);
                boards.push(BoardProgress { setup: setup.clone(), played });
            }
        }
        let has_games = room.games().last().is_some_and(|game| game.activity == activity.id);
        Some(Self {
            lesson: activity.lesson(),
            begun: activity.begun,
            held: activity.pairs().is_some_and(|pairs| pairs.held),
            thinking: if has_games { None } else { activity.countdown(room) },
            boards,
            finished: room.seats().filter(|seat| activity.is_over_for(room, seat.id)).count(),
        })
    }
}

fn students_who_played(room: &Room, board: usize) -> usize {
    let has_played = |seat: SeatId| room.finished_on(seat, board).next().is_some();
    room.seats().filter(|seat| has_played(seat.id)).count()
}
