//! One class meeting: its people, activities and games.
//!
//! A room changes in two steps. [`Room::decide`] turns a command into a [`Change`] or a refusal,
//! and may use the time, chance and solvers that its [`Context`] brings. [`Room::apply`] takes a
//! change that has been saved, uses none of those, and cannot fail.

mod activities;
mod apply;
mod audience;
mod automatic;
mod code;
mod command;
mod course;
mod decide;
mod event;
mod games;
mod ids;
mod intervention;
mod lookups;
mod name;
mod people;
mod private_record;
mod rejection;
mod teaching;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod typed_text;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub(crate) use activities::{
    activity::{Activity, ActivityKind},
    board_names::BoardNames,
    choices::PlanChoices,
    events::RoomEvent,
    experiment::{Arm, Design, Experiment, ExperimentPlan, Hint, events::ExperimentEvent},
    homework::{
        CHECK_TRIES, Goal, Homework, HomeworkPlan, HomeworkState, HomeworkTally,
        events::HomeworkEvent,
    },
    league::{League, LeaguePlan, RecordedHeat, events::RobotEvent, robots::SavedProgram},
    mapping::{
        MapPlan,
        events::MapEvent,
        maps::{Maker, MapOf, RecordedMap},
    },
    pairs::{Pairs, PairsPlan, events::PairsEvent, pair_code},
    path::{PathPlan, events::PathEvent},
    plan::{ActivityType, Plan},
    practice::{
        MAX_INVENTED_PILE, MAX_INVENTED_PILES, PracticePlan, check_invention, events::PracticeEvent,
    },
    status::Status,
    step::Step,
    tournament::{
        Draw, HuddleRef, Length, Tournament, TournamentFormat, TournamentPlan,
        USUAL_HUDDLE_SECONDS, events::TournamentEvent,
    },
};
pub(crate) use audience::Audience;
pub(crate) use automatic::Auto;
pub(crate) use code::Code;
pub(crate) use command::{
    Change, Command, Context, Correction, NewRoom, SeatCommand, TeacherCommand, TurnRef,
};
pub(crate) use course::{
    events::LessonEvent,
    lessons::{Lesson, LessonStep},
};
pub(crate) use event::Event;
pub(crate) use games::{
    asking::Ask,
    decision::{Choice, Decision, DecisionKind, count_choices},
    events::{GameEvent, SetAside},
    game::{Ending, Game, Played},
    line_up::{LineUps, Spell},
    player::{Mover, Player},
    stage::Stage,
    taking_part::{Participation, TIME_TO_ANSWER},
    turn::{Ballot, ClosedVote, Gate, TeamPolicy, TurnClock, TurnRules},
};
pub(crate) use ids::{ActivityId, BySide, GameId, ProgramId, SeatId, Side, TeamId, WritingId};
pub(crate) use intervention::{About, Intervention, InterventionKind};
pub(crate) use name::{comparable, is_east_asian, searchable, sort_key};
pub(crate) use people::{
    access::Proof,
    emblem::suggests_an_emblem,
    erasing::Erasure,
    events::PeopleEvent,
    identity::Identity,
    joining::MAX_SEATS,
    places::{MAX_LISTED, Place, Pupil, Roll, without_number},
    reseating::Reseating,
    seat::Seat,
    team::{DEFAULT_TEAMS, Team},
};
pub(crate) use private_record::{PrivateRecord, TextSlot, TokenHash};
pub(crate) use rejection::{Capped, Rejection};
pub(crate) use teaching::{
    check::{Check, CheckAnswer, CheckOutcome, CheckPhase, CheckPlan, CheckScore, can_be_checked},
    debrief::{Debrief, DebriefPlan, Question, Slide, WhyAsked},
    debrief_map::DebriefMap,
    events::TeachingEvent,
    highlights::{HighlightEvent, Recalled},
    overlay::Overlay,
    puzzle::Puzzle,
    reveal::Scope,
    screening::{Detail, Screening},
    writing::{DraftRef, Topic, Writing},
};
pub(crate) use time::{Countdown, Millis, Presence, RoomTime};
pub(crate) use typed_text::{Field, TextFault, clean_text, shortened};

use self::{
    activities::{
        board_names::StoredNames, league::robots::Robots, mapping::maps::Maps,
        path::learners::Learners, tournament::whiteboard::Whiteboard,
    },
    course::LessonRun,
    games::{Games, taking_part::TakingPart},
    people::People,
    teaching::{highlights::Highlights, reveal::Reveals, writing::Writings},
};
use crate::text::Language;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    #[default]
    Teacher,
    /// Nothing waits on the teacher, and the computer answers at once.
    Instant,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub pace: Pace,
    /// Students are given a nickname instead of typing a name.
    pub nicknames: bool,
    /// The room holds a simulated class, and every page says so.
    pub simulated: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Room {
    pub code: Code,
    pub opened_at: Millis,
    /// When its latest event happened.
    pub changed_at: Millis,
    /// How many events it has had.
    pub log_length: i64,
    /// The number of its class.
    pub class: Option<i64>,
    pub options: Options,
    /// For students and the projector, if the teacher has fixed one.
    pub language: Option<&'static Language>,
    /// The debrief speaks of P-positions and induction, and not of gold numbers.
    pub is_formal: bool,
    pub title: String,
    pub prize: String,
    pub time: RoomTime,
    /// It stays after its time is up, until the teacher has seen who took which seat.
    pub reseating: Option<Reseating>,
    /// What the teacher has mended or announced, oldest first.
    pub interventions: Vec<(Millis, Event)>,
    overlay: Option<Overlay>,
    people: People,
    games: Games,
    activities: Vec<Activity>,
    board_names: StoredNames,
    writings: Writings,
    maps: Maps,
    robots: Robots,
    learners: Learners,
    lesson: Option<LessonRun>,
    highlights: Highlights,
    reveals: Reveals,
    checks: Vec<Check>,
    /// The scope of the latest check that the class sat together, and how many games had been started by then.
    last_check: Option<(Scope, usize)>,
    taking_part: TakingPart,
    whiteboard: Whiteboard,
}

impl Room {
    /// A room to which nothing has happened yet, not even its opening.
    pub fn blank(code: Code) -> Self {
        Self {
            code,
            opened_at: 0,
            changed_at: 0,
            log_length: 0,
            class: None,
            options: Options::default(),
            language: None,
            is_formal: false,
            title: String::new(),
            prize: String::new(),
            time: RoomTime::default(),
            overlay: None,
            reseating: None,
            interventions: Vec::new(),
            people: People::default(),
            games: Games::default(),
            activities: Vec::new(),
            board_names: StoredNames::new(),
            writings: Writings::default(),
            maps: Maps::default(),
            robots: Robots::default(),
            learners: Learners::default(),
            lesson: None,
            highlights: Highlights::default(),
            reveals: Reveals::default(),
            checks: Vec::new(),
            last_check: None,
            taking_part: TakingPart::default(),
            whiteboard: Whiteboard::default(),
        }
    }
}
