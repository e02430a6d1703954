//! The teacher's commands whose details come from the room, and not from the form.

use std::collections::BTreeSet;

use rand::{Rng, RngExt};

use super::{SolvedRoom, Views};
use crate::{
    insight::{Results, StudentResult, plan_check, plan_debrief, plan_debrief_of_game, plan_poll},
    path::Series,
    room::Hint,
    room::{
        ActivityId, GameId, PathPlan, Plan, PracticePlan, Rejection, Scope, SeatId, TeacherCommand,
    },
};

/// In each of these, `after` is the activity that the teacher saw.
impl Views<'_> {
    /// Begins the activity. In a tournament, that makes the draw.
    pub fn start(self) -> TeacherCommand {
        TeacherCommand::Advance(self.room.starting_step())
    }

    pub fn play_again(self, after: ActivityId) -> TeacherCommand {
        let activity = self.room.activity();
        let plan = Box::new(activity.plan());
        TeacherCommand::OpenActivity { after, plan, hint: activity.hint.clone() }
    }

    /// The same activity on the next board of its series.
    pub fn play_sequel(self, after: ActivityId) -> Result<TeacherCommand, Rejection> {
        Ok(open(after, self.room.sequel().ok_or(Rejection::NotNow)?))
    }

    /// What a new check would be about, and how many checks there have been.
    pub fn next_check(self) -> (Scope, usize) {
        (self.room.latest_scope(), self.room.checks().len())
    }

    /// Whether the room is still on its first activity, and that is over.
    pub fn has_finished_first_activity(self) -> bool {
        self.room.activities().len() == 1 && self.room.activity().is_over(self.room)
    }

    /// The number of the check that students are answering.
    pub fn running_check(self) -> Option<usize> {
        self.room.running_check().map(|check| check.index)
    }
}

fn open(after: ActivityId, plan: Plan) -> TeacherCommand {
    TeacherCommand::OpenActivity { after, plan: Box::new(plan), hint: Hint::BuiltIn }
}

impl SolvedRoom {
    /// Sets fresh papers. `after` is the number of checks that the teacher saw.
    pub fn start_check(
        &self,
        after: usize,
        scope: Scope,
        board: Option<usize>,
        rng: &mut impl Rng,
    ) -> Result<TeacherCommand, Rejection> {
        let plan = Box::new(plan_check(&self.room, scope, board, rng)?);
        Ok(TeacherCommand::StartCheck { after, plan })
    }

    /// Sets these seats the path for one of the scope's boards, each from the level that their answers
    /// call for. Where the path has no levels with its rules, they get games against the computer.
    pub fn set_practice(
        &self,
        after: ActivityId,
        (scope, board): (Scope, usize),
        seats: BTreeSet<SeatId>,
        rng: &mut impl Rng,
    ) -> Result<TeacherCommand, Rejection> {
        let setups = self.room.setups_in(self.room.check_scope(scope)?);
        let setup = setups.into_iter().nth(board).ok_or(Rejection::NotNow)?;
        let Some(series) = Series::for_board(&setup.board) else {
            return Ok(open(after, Plan::Practice(PracticePlan::for_some(setup, seats, rng))));
        };
        let results = Results::on(&self.room, &setup, &self.solvers);
        let start = |seat| {
            let (shown, missed) =
                results.of_seat(seat).map(StudentResult::reach).unwrap_or_default();
            (seat, series.level_for(shown, missed).id.clone())
        };
        let starts = seats.into_iter().map(start).collect();
        let check = plan_check(&self.room, scope, Some(board), rng)?;
        let id = uuid::Builder::from_random_bytes(rng.random()).into_uuid();
        Ok(open(after, Plan::Path(PathPlan::for_some(series, starts, check, id))))
    }

    pub fn debrief(&self, scope: Scope, board: Option<usize>) -> Result<TeacherCommand, Rejection> {
        let plan = plan_debrief(&self.room, self.room.check_scope(scope)?, board, &self.solvers);
        Ok(TeacherCommand::OpenDebrief(Box::new(plan)))
    }

    /// It opens with a question about this move.
    pub fn debrief_of_game(
        &self,
        game: GameId,
        move_number: usize,
    ) -> Result<TeacherCommand, Rejection> {
        let plan = plan_debrief_of_game(self.room.find_game(game)?, move_number, &self.solvers)?;
        Ok(TeacherCommand::OpenDebrief(Box::new(plan)))
    }

    /// Asks the phones about a position of the replay that is on the projector.
    pub fn ask_phones(&self, game: GameId, step: usize) -> Result<TeacherCommand, Rejection> {
        let plan = plan_poll(self.room.find_game(game)?, step, &self.solvers)?;
        Ok(TeacherCommand::OpenDebrief(Box::new(plan)))
    }
}
