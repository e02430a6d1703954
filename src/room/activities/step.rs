//! The one thing that the teacher would do next.

use crate::room::{
    ActivityId, Ballot, Change, CheckPhase, Context, Design, Event, ExperimentEvent, GameId,
    PairsEvent, Rejection, Room, RoomEvent, Screening, TeachingEvent, Tournament, TournamentEvent,
    activities::{
        experiment::results,
        league::{self, robots},
    },
    course,
    games::play,
    teaching::{check, debrief, highlights, screening},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    ShowRules,
    StartHuddle,
    /// Teams that nobody joined are left out unless they are kept.
    Draw {
        keep_empty: bool,
    },
    StartRound(usize),
    StartFinal {
        against_teacher: bool,
    },
    OpenChallenge,
    /// Plays the leading vote of a class that plays together, without waiting for the rest.
    CloseVote(Ballot),
    /// Gives that class another game after this one.
    Rematch {
        after: GameId,
    },
    /// Starts an activity in which students go at their own pace.
    Begin,
    EndThinking,
    OpenNextPart,
    /// Runs the league's heat with this number.
    RunHeat(usize),
    PlayRobotFinal,
    ShowShortestRobots,
    TakeRobotsDown,
    /// Puts an experiment's results on the projector. If its design has a hint, that goes up too.
    ShowResults {
        activity: ActivityId,
        design: Design,
    },
    CloseResults,
    ShowSlide(usize),
    CloseDebrief,
    /// Stops the check with this index taking answers, and shows how the class did.
    ShowCheckResults(usize),
    CloseCheck(usize),
    /// Puts one step of a recorded game on the projector.
    Screen(Screening),
    CloseScreening,
    /// Shows the recap's moment with this place. A place beyond the last closes it.
    ShowRecap(usize),
    /// Ends the activity, and opens the lesson's step with this place.
    OpenStepOfLesson(usize),
}

impl Room {
    /// The step that gets the current activity going, past any showing of the rules.
    pub fn starting_step(&self) -> Step {
        self.activity().tournament().map_or(Step::Begin, Tournament::starting_step)
    }

    /// Whether the teacher should end an activity that goes at each student's pace. A lesson goes by the
    /// clock, and does not wait for everyone.
    pub fn is_end_next(&self) -> bool {
        self.has_everyone_finished() || (self.lesson_step().is_some() && self.next_step().is_none())
    }

    /// It is `None` while there are games to wait for.
    pub fn next_step(&self) -> Option<Step> {
        if let Some(step) = self.overlay().and_then(|overlay| overlay.next_step(self)) {
            return Some(step);
        }
        if self.are_results_due() {
            return self.results_step();
        }
        let of_lesson = self.step_to_come().filter(|_| self.is_between_steps());
        of_lesson.map(Step::OpenStepOfLesson).or_else(|| self.activity().next_step(self))
    }
}

pub(in crate::room) fn advance(
    room: &Room,
    step: Step,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let event: Event = match step {
        Step::ShowSlide(slide) => return debrief::show_slide(room, slide),
        Step::CloseDebrief => {
            return Ok(Change::unless(room.debrief().is_none(), TeachingEvent::DebriefClosed));
        }
        Step::ShowCheckResults(index) => return check::move_on(room, index, CheckPhase::Results),
        Step::CloseCheck(index) => return check::move_on(room, index, CheckPhase::Closed),
        Step::ShowResults { activity, design } => return results::show(room, activity, design),
        Step::Screen(screening) => return screening::show(room, screening),
        Step::CloseScreening => {
            return Ok(Change::unless(room.screening().is_none(), TeachingEvent::ScreeningClosed));
        }
        Step::ShowRecap(place) => return highlights::show_recap(room, place),
        Step::OpenStepOfLesson(place) => return course::open_step(room, place),
        Step::CloseResults => return Ok(results::close(room)),
        Step::RunHeat(number) => return league::run_heat(room, number, context),
        Step::PlayRobotFinal => return league::play_final(room, context),
        Step::ShowShortestRobots => return robots::show_shortest(room),
        Step::TakeRobotsDown => return Ok(robots::take_down(room)),
        Step::Draw { keep_empty } => {
            return room.running_tournament()?.make_draw(room, keep_empty, context);
        }
        Step::StartFinal { against_teacher } => {
            return room.running_tournament()?.start_final(room, against_teacher, context);
        }
        Step::Rematch { after } => {
            return room.running_tournament()?.start_rematch(room, after, context);
        }
        Step::CloseVote(ballot) => return play::close_vote(room, ballot, context),
        Step::ShowRules => TournamentEvent::RulesShown.into(),
        Step::StartHuddle => TournamentEvent::HuddleStarted.into(),
        Step::StartRound(round) => TournamentEvent::RoundStarted { round }.into(),
        Step::OpenChallenge => TournamentEvent::ChallengeOpened.into(),
        Step::Begin => RoomEvent::Begun.into(),
        Step::EndThinking => ExperimentEvent::ThinkingEnded.into(),
        Step::OpenNextPart => PairsEvent::HoldSet { held: false }.into(),
    };
    if room.activity().next_step(room) != Some(step) {
        return Err(Rejection::NotNow);
    }
    Ok(event.into())
}
