//! All that a page can learn about a room.
//!
//! A handler is never given a [`Room`]. It is given one of the two types here, which keep theirs
//! private and hand out views.

mod commands;
mod seats;
mod solved;

pub(crate) use seats::Meeting;
pub(crate) use solved::SolvedRoom;
use uuid::Uuid;

use super::{
    Answer, ExperimentView, GameLine, Loss, ProjectorView, ReplayView, RobotList, RoomSoFar,
    SeatDetails, TableStart, TeacherView, TeachersWishes, TeamPlans, TeamView,
};
use crate::{
    class::taking_part,
    nim::{Board, Solver},
    room::{
        ActivityId, Code, GameId, Millis, Pace, Presence, Recalled, Rejection, Room, SeatId,
        TeacherCommand, TeamId,
    },
    text::Language,
};

/// The views that need no table of a solver, and so are quick enough to make under the room's lock.
#[derive(Clone, Copy)]
pub(crate) struct Views<'a> {
    room: &'a Room,
}

/// What anybody who knows the room's code may know.
impl<'a> Views<'a> {
    pub fn of(room: &'a Room) -> Self {
        Self { room }
    }

    pub fn code(self) -> Code {
        self.room.code
    }

    /// The language that the teacher has set for everyone.
    pub fn language(self) -> Option<&'static Language> {
        self.room.language
    }

    pub fn pace(self) -> Pace {
        self.room.options.pace
    }

    pub fn is_homework(self) -> bool {
        self.room.current_homework().is_some()
    }

    /// When the teacher let students take their seats back, if they still can.
    pub fn reseating_since(self) -> Option<Millis> {
        self.room.reseating.as_ref().map(|reseating| reseating.opened_at)
    }

    pub fn game_with_uuid(self, uuid: Uuid) -> Result<GameId, Rejection> {
        Ok(self.room.find_game_by_uuid(uuid)?.id)
    }

    pub fn has_check(self, uuid: Uuid) -> bool {
        self.room.all_checks().any(|check| check.uuid == uuid)
    }

    /// `wishes` come with a projector on which the teacher is signed in.
    pub fn projector(self, wishes: Option<&TeachersWishes>) -> ProjectorView {
        match wishes {
            Some(wishes) => ProjectorView::for_teacher(self.room, wishes),
            None => ProjectorView::of(self.room),
        }
    }
}

/// What the room's teacher may know.
impl Views<'_> {
    /// The class that the room belongs to.
    pub fn class(self) -> Option<i64> {
        self.room.class
    }

    pub fn teacher(self, presence: &Presence, now: Millis) -> TeacherView {
        TeacherView::of(self.room, presence, now)
    }

    pub fn so_far(self) -> RoomSoFar {
        RoomSoFar::of(self.room)
    }

    pub fn teams(self, presence: &Presence, now: Millis) -> Vec<TeamView> {
        TeamView::all(self.room, presence, now)
    }

    pub fn team(
        self,
        team: TeamId,
        presence: &Presence,
        now: Millis,
    ) -> Result<TeamView, Rejection> {
        TeamView::find(self.room, team, presence, now)
    }

    pub fn seat_details(self, seat: SeatId) -> Result<SeatDetails, Rejection> {
        SeatDetails::of(self.room, seat)
    }

    /// The student on the class list whom erasing this seat would erase too.
    pub fn pupil_erased_with(self, seat: SeatId) -> Option<i64> {
        self.room.pupil_erased_with(seat)
    }

    pub fn written_answers(self) -> Vec<Answer> {
        Answer::all(self.room)
    }

    pub fn robots(self) -> Vec<RobotList> {
        RobotList::all(self.room)
    }

    /// What would be lost for good if the command were sent.
    pub fn losses(self, command: &TeacherCommand) -> Vec<Loss> {
        Loss::all(self.room, command)
    }

    pub fn game_lines(self, games: &[GameId]) -> Vec<GameLine> {
        GameLine::of_each(self.room, games)
    }

    pub fn board_of(self, game: GameId) -> Result<Board, Rejection> {
        Ok(self.room.find_game(game)?.board().clone())
    }

    pub fn is_revealed(self, game: GameId) -> bool {
        self.room.find_game(game).is_ok_and(|game| self.room.is_revealed(game.scope()))
    }

    pub fn moments_to_recall(self) -> Vec<Recalled> {
        self.room.moments_to_recall()
    }

    /// It has verdicts if it is given the solver of the game's board.
    pub fn replay(
        self,
        game: GameId,
        step: usize,
        solver: Option<&Solver>,
        lens: Option<usize>,
    ) -> Result<ReplayView, Rejection> {
        Ok(ReplayView::of(self.room, self.room.find_game(game)?, step, solver, lens))
    }

    /// A recorded game as it stood before one of its moves, to be played on from.
    pub fn table_before(self, game: GameId, number: usize) -> Result<TableStart, Rejection> {
        TableStart::before_move(self.room, game, number)
    }

    /// The board that the room is playing.
    pub fn own_table(self) -> TableStart {
        TableStart::fresh(self.room.activity().plan().setup())
    }

    pub fn team_plans(self) -> Vec<TeamPlans> {
        TeamPlans::of_room(self.room)
    }

    /// The latest experiment, unless another is asked for.
    pub fn experiment(self, asked: Option<ActivityId>) -> Result<ExperimentView, Rejection> {
        ExperimentView::find(self.room, asked)
    }

    pub fn taking_part(self) -> Vec<(String, f64)> {
        taking_part(self.room)
    }
}
