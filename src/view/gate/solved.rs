//! The views that judge a room's games.

use crate::{
    class::RoomResults,
    insight::{BeforeAndNow, Participant, Results, SolverSet},
    nim::Board,
    room::TokenHash,
    room::{ActivityId, Choice, GameId, Rejection, Room, SeatId},
    view::student::named_seat::NamedSeat,
    view::{
        AnswerId, CheckProgress, ComparedRoom, NameGame, OwnReview, OwnStep, PairSheet,
        PodiumPlace, Record, Retry, Review, RobotList, StudentReview, Tables,
        projector::OpenPodium,
    },
};

/// A copy of a room, with a solver for each of its boards. Its views can take long, and hold up no move.
pub(crate) struct SolvedRoom {
    pub(super) room: Room,
    pub(super) solvers: SolverSet,
}

/// What the teacher may know.
impl SolvedRoom {
    pub fn new(room: Room, solvers: SolverSet) -> Self {
        Self { room, solvers }
    }

    pub fn title(&self) -> &str {
        &self.room.title
    }

    pub fn review(&self) -> Review {
        Review::of(&self.room, &self.solvers)
    }

    pub fn student_review(&self, seat: SeatId) -> Result<StudentReview, Rejection> {
        StudentReview::of(&self.room, seat, &self.solvers)
    }

    pub fn pupil_review(&self, pupil: i64) -> Option<StudentReview> {
        StudentReview::of_pupil(&self.room, pupil, &self.solvers)
    }

    pub fn compared_on(&self, board: &Board) -> Option<ComparedRoom> {
        ComparedRoom::of(&self.room, board, &self.solvers)
    }

    pub fn participants(&self, experiment: ActivityId) -> Vec<Participant> {
        Participant::all(&self.room, experiment, &self.solvers)
    }

    pub fn robots(&self) -> Vec<RobotList> {
        RobotList::all(&self.room)
    }

    /// Every game, the oldest first.
    pub fn records(&self) -> Vec<Record> {
        self.room.games().iter().map(|game| Record::of(&self.room, game, &self.solvers)).collect()
    }

    pub fn tables(&self, name_game: NameGame) -> Tables<'_> {
        Tables::of(&self.room, &self.solvers, name_game)
    }

    /// What the room's class keeps of it, and the number of events that this takes in.
    pub fn results(&self) -> (i64, RoomResults) {
        (self.room.log_length, RoomResults::of(&self.room, &self.solvers))
    }
}

/// What the projector may show. Each needs a view that exists only when it may be shown.
impl SolvedRoom {
    pub fn podium(&self, podium: &OpenPodium) -> Vec<PodiumPlace> {
        podium.rank(&self.room, &self.solvers)
    }

    /// It has no names. The wall shows it with a check's results, and the teacher sees it sooner.
    pub fn before_and_now(&self, check: &CheckProgress) -> BeforeAndNow {
        Results::on(&self.room, &check.setup, &self.solvers).before_and_now()
    }
}

/// What a seat may know of its own games.
impl SolvedRoom {
    /// Whoever shares a device can open each of its seats, so it is not told a check's result.
    pub fn own_review(&self, seat: SeatId, token: TokenHash) -> OwnReview {
        let mut review = OwnReview::of(&self.room, seat, &self.solvers);
        if !NamedSeat::held_by(&self.room, token, Some(seat)).is_empty() {
            review.hide_check_results();
        }
        review
    }

    pub fn own_step(&self, seat: SeatId, game: GameId, step: usize) -> Result<OwnStep, Rejection> {
        OwnStep::of(&self.room, seat, game, step, &self.solvers)
    }

    pub fn retry(
        &self,
        seat: SeatId,
        answer: AnswerId,
        choice: Option<Choice>,
    ) -> Result<Retry, Rejection> {
        Retry::of(&self.room, seat, answer, choice, &self.solvers)
    }

    pub fn pair_sheet(&self, seat: SeatId) -> Result<PairSheet, Rejection> {
        PairSheet::of(&self.room, seat, &self.solvers)
    }
}
