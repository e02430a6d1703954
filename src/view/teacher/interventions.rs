//! The record of what the teacher corrected or announced.

use super::game_line::GameLine;
use crate::room::{Ending, Event, GameId, Millis, Room, SeatId, SetAside, TeamId};

const MOST_LISTED: usize = 100;

#[derive(Debug, Hash)]
pub(crate) struct Interventions {
    /// The latest first, and at most [`MOST_LISTED`].
    pub latest: Vec<Intervention>,
    pub count: usize,
}

#[derive(Debug, Hash)]
pub(crate) struct Intervention {
    pub at: Millis,
    pub deed: Deed,
}

/// What was done. Each string is the name of the student or team concerned.
#[derive(Debug, Hash)]
pub(crate) enum Deed {
    RecoveredSeat(String),
    UndidTakingBack(String),
    Renamed(String),
    MovedStudent(String),
    RemovedStudent(String),
    StudentCameBack(String),
    IdentifiedStudent(String),
    MergedSeats(String),
    ShuffledTeams,
    WithdrewTeam(String),
    ReinstatedTeam(String),
    EndedActivity,
    AnnouncedStrategy,
    RevealedStrategy,
    ErasedName,
    AnonymisedRoom,
    AwardedGame(GameLine),
    UndidAward(GameLine),
    UndidMove(GameLine),
    RestartedGame(GameLine),
    SetGameAside(GameLine),
    StoppedGame(GameLine),
}

impl Interventions {
    pub(super) fn of(room: &Room) -> Self {
        let mut latest = Vec::new();
        for (at, event) in room.interventions.iter().rev().take(MOST_LISTED) {
            if let Some(deed) = Deed::of(room, event) {
                latest.push(Intervention { at: *at, deed });
            }
        }
        Self { latest, count: room.interventions.len() }
    }
}

impl Deed {
    /// `None` for an event that is part of the ordinary run of a lesson.
    fn of(room: &Room, event: &Event) -> Option<Self> {
        let student_name = |seat: SeatId| room[seat].name.clone();
        let team_name = |team: TeamId| room[team].name.clone();
        let line = |game: GameId| GameLine::of(room, &room[game]);
        Some(match *event {
            Event::SeatRecovered { seat } | Event::SeatTakenBack { seat } => {
                Self::RecoveredSeat(student_name(seat))
            }
            Event::TakingBackUndone { seat } => Self::UndidTakingBack(student_name(seat)),
            Event::SeatRenamed { seat } => Self::Renamed(student_name(seat)),
            Event::SeatMoved { seat, .. } => Self::MovedStudent(student_name(seat)),
            Event::SeatRemoved { seat } => Self::RemovedStudent(student_name(seat)),
            Event::SeatRestored { seat, .. } => Self::StudentCameBack(student_name(seat)),
            Event::SeatLinked { seat, .. } => Self::IdentifiedStudent(student_name(seat)),
            Event::SeatsMerged { into, .. } => Self::MergedSeats(student_name(into)),
            Event::TeamsShuffled { .. } => Self::ShuffledTeams,
            Event::TeamRenamed { team } => Self::Renamed(team_name(team)),
            Event::TeamWithdrew { team } | Event::WithdrawalSet { team, withdrawn: true } => {
                Self::WithdrewTeam(team_name(team))
            }
            Event::WithdrawalSet { team, withdrawn: false } => {
                Self::ReinstatedTeam(team_name(team))
            }
            Event::ActivityEnded => Self::EndedActivity,
            Event::StrategyAnnounced => Self::AnnouncedStrategy,
            Event::Revealed { .. } | Event::VerdictsShown { .. } => Self::RevealedStrategy,
            Event::Erased { everyone: false } => Self::ErasedName,
            Event::Erased { everyone: true } => Self::AnonymisedRoom,
            Event::GameEnded { game, ending: Ending::Awarded, .. } => Self::AwardedGame(line(game)),
            Event::AwardUndone { game, .. } => Self::UndidAward(line(game)),
            Event::Undone { game, .. } => Self::UndidMove(line(game)),
            Event::GameSetAside { game, why } => match why {
                SetAside::Replayed => Self::RestartedGame(line(game)),
                SetAside::Superseded => Self::SetGameAside(line(game)),
                SetAside::Stopped => Self::StoppedGame(line(game)),
            },
            Event::RoomOpened { .. }
            | Event::LockSet { .. }
            | Event::LanguageSet { .. }
            | Event::ReseatingOpened { .. }
            | Event::ReseatingClosed
            | Event::Paused { .. }
            | Event::Resumed
            | Event::SeatTaken { .. }
            | Event::ListAttached { .. }
            | Event::Replied { .. }
            | Event::CheckBegun { .. }
            | Event::DueDateSet { .. }
            | Event::SeatErased { .. }
            | Event::Redacted
            | Event::TeamMissed { .. }
            | Event::SeatSetAside { .. }
            | Event::PlaceSet { .. }
            | Event::PlaceAdded { .. }
            | Event::PlaceTaken { .. }
            | Event::ActivityOpened { .. }
            | Event::SlideShown { .. }
            | Event::DebriefPlanned(_)
            | Event::Screened(_)
            | Event::ScreeningClosed
            | Event::DebriefClosed
            | Event::CheckOpened { .. }
            | Event::CheckAnswered { .. }
            | Event::CheckMovedOn { .. }
            | Event::RulesShown
            | Event::TalkStarted
            | Event::Drawn { .. }
            | Event::RoundStarted { .. }
            | Event::ChallengeOpened
            | Event::TurnRulesSet { .. }
            | Event::Begun
            | Event::PracticeSetFor { .. }
            | Event::ComputerLevelSet { .. }
            | Event::Paired { .. }
            | Event::AwaySet { .. }
            | Event::HoldSet { .. }
            | Event::ArmsAssigned { .. }
            | Event::ThinkingEnded
            | Event::Wrote { .. }
            | Event::Marked { .. }
            | Event::SpotlightSet { .. }
            | Event::ResultsSet { .. }
            | Event::GameStarted(_)
            | Event::Decided(_)
            | Event::CaptainNamed { .. }
            | Event::TurnThrownOpen { .. }
            | Event::OrderChosen { .. }
            | Event::Moved(_)
            | Event::GameEnded { .. } => return None,
        })
    }
}
