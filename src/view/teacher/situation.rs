//! Where the lesson has got to, which decides what the teacher is told and offered next.

use super::grid::Grid;
use crate::{
    nim::Setup,
    room::{ActivityType, Countdown, Overlay, Room, Scope, Step, Writing},
    view::{BracketView, Champion, CheckOffer, CheckProgress, DebriefControls, FinalResult},
};

#[derive(Debug, Hash)]
pub(crate) enum Situation {
    Paused,
    /// The server paused the room itself, on finding that it had been asleep or stopped.
    Interrupted,
    Debrief(DebriefControls),
    Check(CheckProgress),
    /// A recorded game is on the projector.
    Screening,
    ShowingRobots,
    Recap,
    Over(WrapUp),
    OwnPace(OwnPaceControls),
    /// A tournament that is waiting for the teacher's next step.
    Waiting(Interlude),
    /// A tournament with games in play.
    Playing,
}

impl Situation {
    pub(super) fn of(room: &Room, grid: Option<&Grid>, bracket: Option<&BracketView>) -> Self {
        if room.time.is_paused() {
            if room.time.interrupted { Self::Interrupted } else { Self::Paused }
        } else if let Some(overlaid) = Self::overlay(room) {
            overlaid
        } else if room.activity().is_over(room) {
            Self::Over(WrapUp::of(room))
        } else if let Some(grid) = grid {
            Self::OwnPace(OwnPaceControls::of(room, grid))
        } else if let Some(step) =
            room.next_step().filter(|step| !matches!(step, Step::CloseVote(_)))
        {
            Self::Waiting(Interlude::before(step, bracket))
        } else {
            Self::Playing
        }
    }

    /// `None` for an overlay that leaves the activity's controls as they are.
    fn overlay(room: &Room) -> Option<Self> {
        Some(match room.overlay()? {
            Overlay::Debrief(debrief) => Self::Debrief(DebriefControls::of(room, debrief)),
            Overlay::Replay(_) => Self::Screening,
            Overlay::Check { .. } => Self::Check(CheckProgress::of(room, room.open_check()?)),
            Overlay::Recap(_) => Self::Recap,
            Overlay::Robots(_) => Self::ShowingRobots,
            Overlay::Spotlight(_) | Overlay::Results => return None,
        })
    }

    /// Nothing has begun, and students are being asked to join.
    pub fn is_joining(&self) -> bool {
        match self {
            Self::Waiting(interlude) => matches!(interlude, Interlude::Joining),
            Self::OwnPace(controls) => {
                matches!(controls.class, ClassState::Joining | ClassState::ChoosingPartners)
            }
            _ => false,
        }
    }
}

#[derive(Debug, Hash)]
pub(crate) enum Interlude {
    Joining,
    BeforeHuddle,
    BeforeDraw,
    /// The whole room is about to play together.
    BeforeClassGame,
    BeforeRound,
    BeforeFinal(Champion),
}

impl Interlude {
    pub fn is_before_final(&self) -> bool {
        matches!(self, Self::BeforeFinal(_) | Self::BeforeClassGame)
    }

    fn before(step: Step, bracket: Option<&BracketView>) -> Self {
        let champion = bracket.and_then(|bracket| bracket.champion.clone());
        match (step, champion) {
            (Step::ShowRules, _) => Self::Joining,
            (Step::StartHuddle, _) => Self::BeforeHuddle,
            (Step::Draw { .. }, _) => Self::BeforeDraw,
            (Step::StartFinal { .. }, Some(champion)) => Self::BeforeFinal(champion),
            (Step::StartFinal { .. }, None) => Self::BeforeClassGame,
            _ => Self::BeforeRound,
        }
    }
}

/// How an activity ended, and what is left to do.
#[derive(Debug, Hash)]
pub(crate) struct WrapUp {
    pub conclusion: Conclusion,
    pub follow_up: FollowUp,
    pub debrief_due: Option<Scope>,
    /// Once the strategy has been revealed.
    pub check: Option<CheckOffer>,
    pub was_checked: bool,
    pub next_board: Option<Setup>,
    pub can_reopen: bool,
}

#[derive(Debug, Hash)]
pub(crate) enum Conclusion {
    Final(FinalResult),
    TournamentCutShort,
    OwnPaceEnded,
}

/// The most useful thing to do once an activity is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum FollowUp {
    MarkExplanations { unmarked: usize },
    SeeResults,
    Debrief,
    Check,
    LessonStep,
    Review,
}

impl WrapUp {
    fn of(room: &Room) -> Self {
        let activity = room.activity();
        let conclusion = match FinalResult::of(room, activity) {
            Some(result) => Conclusion::Final(result),
            None if activity.tournament().is_some() => Conclusion::TournamentCutShort,
            None => Conclusion::OwnPaceEnded,
        };
        let debrief_due = room.debrief_due();
        let follow_up = if activity.experiment().is_some() {
            match explanations(room).filter(|writing| writing.sound.is_none()).count() {
                0 => FollowUp::SeeResults,
                unmarked => FollowUp::MarkExplanations { unmarked },
            }
        } else if debrief_due.is_some() {
            FollowUp::Debrief
        } else if room.check_due().is_some() {
            FollowUp::Check
        } else if room.step_to_come().is_some() {
            FollowUp::LessonStep
        } else {
            FollowUp::Review
        };
        let scope = room.latest_scope();
        let check = CheckOffer::of(room, scope).filter(|_| room.is_revealed(scope));
        Self {
            conclusion,
            follow_up,
            debrief_due,
            check,
            was_checked: room.all_checks().any(|check| check.plan.scope == scope),
            can_reopen: room.can_reopen_homework(),
            next_board: room.next_board().filter(|_| room.lesson().is_none()),
        }
    }
}

#[derive(Debug, Hash)]
pub(crate) struct OwnPaceControls {
    pub class: ClassState,
    pub hold: Hold,
    pub can_change_hold: bool,
    /// Ending the activity is the teacher's next step.
    pub is_end_next: bool,
}

#[derive(Debug, Hash)]
pub(crate) enum ClassState {
    Joining,
    ChoosingPartners,
    Thinking(Countdown),
    HeldInFirstPart {
        finished: usize,
    },
    Mapping {
        finished: usize,
    },
    /// It counts only the students who were set the path.
    OnPath {
        finished: usize,
        set: usize,
        stuck: usize,
    },
    /// `written` counts the entrants that have a robot.
    League {
        written: usize,
        entrants: usize,
        heats: usize,
    },
    /// `explained` counts the written explanations, which only an experiment asks for.
    Playing {
        finished: usize,
        explained: Option<usize>,
        latecomers_thinking: usize,
    },
}

/// Whether pairs have to wait for the teacher after the first part.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Hold {
    Off,
    On,
    /// It is on, and opening the next part is the teacher's next step.
    ReadyToLift,
}

impl OwnPaceControls {
    fn of(room: &Room, grid: &Grid) -> Self {
        let class = &grid.class;
        let students = room.seat_count();
        let hold = if !class.held {
            Hold::Off
        } else if class.begun && room.next_step().is_some() {
            Hold::ReadyToLift
        } else {
            Hold::On
        };
        let has_second_part = grid.is_in_pairs() && grid.keys.len() > 1;
        let first_part_is_done = class.begun && grid.past_first_part == students;
        Self {
            class: ClassState::of(room, grid),
            hold,
            can_change_hold: has_second_part && !first_part_is_done,
            is_end_next: room.is_end_next(),
        }
    }
}

impl ClassState {
    fn of(room: &Room, grid: &Grid) -> Self {
        let class = &grid.class;
        if !class.begun {
            if grid.is_in_pairs() { Self::ChoosingPartners } else { Self::Joining }
        } else if let Some(countdown) = class.thinking {
            Self::Thinking(countdown)
        } else if let Some(league) = room.activity().league() {
            let entries = league.entries(room, room.latest_scope());
            let written = entries.iter().filter(|entry| entry.program.is_some()).count();
            Self::League { written, entrants: entries.len(), heats: league.heats.len() }
        } else if let Some(plan) = room.activity().path() {
            let excused = room.seats().filter(|seat| !plan.is_set_for(seat.id)).count();
            Self::OnPath {
                finished: class.finished - excused,
                set: room.seat_count() - excused,
                stuck: grid.stuck().count(),
            }
        } else if grid.is_of_maps() {
            Self::Mapping { finished: class.finished }
        } else if class.held {
            Self::HeldInFirstPart { finished: grid.past_first_part }
        } else {
            let by_those_here = explanations(room).filter(|writing| !room[writing.seat].removed);
            let explained =
                (class.lesson == ActivityType::Experiment).then(|| by_those_here.count());
            let latecomers_thinking = students_thinking(room);
            Self::Playing { finished: class.finished, explained, latecomers_thinking }
        }
    }
}

fn students_thinking(room: &Room) -> usize {
    let Some(experiment) = room.activity().experiment() else { return 0 };
    room.seats().filter(|seat| experiment.thinking(room, seat.id).is_some()).count()
}

/// The explanations that the current activity's results count.
fn explanations(room: &Room) -> impl Iterator<Item = &Writing> {
    let activity = room.activity().id;
    let writings = room.writings().iter();
    writings.filter(move |writing| writing.activity == activity && room.is_in_results(writing))
}
