//! The log. Events record outcomes, never intentions, and hold nothing that a person typed.
//!
//! These shapes are stored, with every type that they hold. Add to them, and never change them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    ActivityId, Arm, BySide, CheckPhase, CheckPlan, Choice, DebriefPlan, DecisionKind, Ending,
    GameId, Millis, Mover, Options, Plan, Player, Scope, Screening, SeatId, Side, Stage, TeamId,
    Topic, TurnRules, WritingId,
};
use crate::{
    bracket::Schedule,
    nim::{ComputerLevel, Deal, Move, Setup},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub(crate) enum Event {
    #[serde(rename = "room_opened")]
    RoomOpened { teams: usize, options: Options },
    #[serde(rename = "lock_set")]
    LockSet { locked: bool },
    /// The tag of the language for students and the projector, if the teacher has fixed one.
    #[serde(rename = "language_set")]
    LanguageSet { tag: Option<String> },
    /// `since` is earlier than the event where the server was away.
    #[serde(rename = "paused")]
    Paused { since: Millis, interrupted: bool },
    #[serde(rename = "resumed")]
    Resumed,

    #[serde(rename = "seat_taken")]
    SeatTaken { seat: SeatId, team: TeamId },
    /// The student had picked this team, which can no longer play.
    #[serde(rename = "team_missed")]
    TeamMissed { seat: SeatId, team: TeamId },
    /// The team, if any, of each place on the class list.
    #[serde(rename = "list_attached")]
    ListAttached { place_teams: Vec<Option<TeamId>> },
    /// A student has joined the class since the room opened.
    #[serde(rename = "place_added")]
    PlaceAdded { team: Option<TeamId> },
    /// A place that is not `offered` is that of a student who has left the class.
    #[serde(rename = "place_set")]
    PlaceSet { place: usize, team: Option<TeamId>, offered: bool },
    #[serde(rename = "place_taken")]
    PlaceTaken { seat: SeatId, place: usize },
    /// Names or words were taken out of the tables beside the log.
    #[serde(rename = "erased")]
    Erased { everyone: bool },
    /// It is nobody's now, and the name that it had tapped is free again.
    #[serde(rename = "seat_erased")]
    SeatErased { seat: SeatId },
    /// It stands where an event said which listed student had a seat that has since been erased.
    #[serde(rename = "redacted")]
    Redacted,
    #[serde(rename = "seat_recovered")]
    SeatRecovered { seat: SeatId },
    /// Students may take their seats back by name.
    #[serde(rename = "reseating_opened")]
    ReseatingOpened { until: Millis },
    #[serde(rename = "reseating_closed")]
    ReseatingClosed,
    #[serde(rename = "seat_taken_back")]
    SeatTakenBack { seat: SeatId },
    #[serde(rename = "taking_back_undone")]
    TakingBackUndone { seat: SeatId },
    #[serde(rename = "seat_renamed")]
    SeatRenamed { seat: SeatId },
    #[serde(rename = "seat_moved")]
    SeatMoved { seat: SeatId, team: TeamId },
    #[serde(rename = "seat_removed")]
    SeatRemoved { seat: SeatId },
    /// The work of a removed seat is no longer its student's, who starts afresh in another.
    #[serde(rename = "seat_set_aside")]
    SeatSetAside { seat: SeatId },
    /// A student who was removed has joined again.
    #[serde(rename = "seat_restored")]
    SeatRestored { seat: SeatId, team: TeamId },
    /// The teacher says that the seat is really this listed student's, or nobody's on the list.
    #[serde(rename = "seat_linked")]
    SeatLinked { seat: SeatId, place: Option<usize> },
    /// The teacher says that a removed seat was this other student's, who gets all its work.
    #[serde(rename = "seats_merged")]
    SeatsMerged { seat: SeatId, into: SeatId },
    #[serde(rename = "teams_shuffled")]
    TeamsShuffled { seats: Vec<(SeatId, TeamId)> },
    #[serde(rename = "team_renamed")]
    TeamRenamed { team: TeamId },

    #[serde(rename = "activity_opened")]
    ActivityOpened { plan: Box<Plan> },
    #[serde(rename = "activity_ended")]
    ActivityEnded,
    #[serde(rename = "strategy_announced")]
    StrategyAnnounced,

    #[serde(rename = "revealed")]
    Revealed { scope: Scope },
    /// A replay has let the secret out, and nobody has explained it.
    #[serde(rename = "verdicts_shown")]
    VerdictsShown { scope: Scope },
    #[serde(rename = "debrief_planned")]
    DebriefPlanned(Box<DebriefPlan>),
    #[serde(rename = "slide_shown")]
    SlideShown { slide: usize },
    #[serde(rename = "debrief_closed")]
    DebriefClosed,
    #[serde(rename = "screened")]
    Screened(Screening),
    #[serde(rename = "screening_closed")]
    ScreeningClosed,
    #[serde(rename = "check_opened")]
    CheckOpened { uuid: Uuid, plan: Box<CheckPlan> },
    /// To the student's next question, in the check that is asking them.
    #[serde(rename = "check_answered")]
    CheckAnswered { seat: SeatId, take: Move },
    #[serde(rename = "check_moved_on")]
    CheckMovedOn { phase: CheckPhase },

    #[serde(rename = "rules_shown")]
    RulesShown,
    #[serde(rename = "talk_started")]
    TalkStarted,
    /// `setups` has a board for each round, and then one for the final.
    #[serde(rename = "draw_made")]
    Drawn { schedule: Schedule, setups: Vec<Setup> },
    #[serde(rename = "round_started")]
    RoundStarted { round: usize },
    #[serde(rename = "challenge_opened")]
    ChallengeOpened,
    #[serde(rename = "turn_rules_set")]
    TurnRulesSet { rules: TurnRules },
    #[serde(rename = "team_withdrew")]
    TeamWithdrew { team: TeamId },
    /// A team has come back. With `withdrawn`, it is a withdrawal as release 1 had it.
    #[serde(rename = "withdrawal_set")]
    WithdrawalSet { team: TeamId, withdrawn: bool },

    #[serde(rename = "activity_begun")]
    Begun,
    /// For the current practice.
    #[serde(rename = "computer_level_set")]
    ComputerLevelSet { level: ComputerLevel },
    #[serde(rename = "practice_set_for")]
    PracticeSetFor { seats: BTreeSet<SeatId> },
    #[serde(rename = "due_date_set")]
    DueDateSet { due: Millis },
    /// A student has started on one try at a homework's check.
    #[serde(rename = "check_begun")]
    CheckBegun { check: usize, seat: SeatId },
    #[serde(rename = "paired")]
    Paired { seats: [SeatId; 2] },
    /// A student who is away has no partner, and is given none.
    #[serde(rename = "away_set")]
    AwaySet { seat: SeatId, away: bool },
    #[serde(rename = "hold_set")]
    HoldSet { held: bool },
    #[serde(rename = "arms_assigned")]
    ArmsAssigned { seats: Vec<(SeatId, Arm)> },
    #[serde(rename = "thinking_ended")]
    ThinkingEnded,
    #[serde(rename = "writing_saved")]
    Wrote { writing: WritingId, seat: SeatId, activity: ActivityId, topic: Box<Topic> },
    #[serde(rename = "writing_marked")]
    Marked { writing: WritingId, sound: bool },
    #[serde(rename = "writing_replied")]
    Replied { writing: WritingId },
    #[serde(rename = "spotlight_set")]
    SpotlightSet { writing: Option<WritingId> },
    /// Whether the current experiment's results are on the projector.
    #[serde(rename = "results_set")]
    ResultsSet { showing: bool },

    #[serde(rename = "game_started")]
    GameStarted(Box<GameStart>),
    #[serde(rename = "decided")]
    Decided(Decided),
    #[serde(rename = "captain_named")]
    CaptainNamed { game: GameId, seat: SeatId },
    /// The captain has not played, so any member may.
    #[serde(rename = "turn_thrown_open")]
    TurnThrownOpen { game: GameId },
    #[serde(rename = "order_chosen")]
    OrderChosen { game: GameId, first: Side, by: Mover },
    #[serde(rename = "moved")]
    Moved(Moved),
    #[serde(rename = "game_ended")]
    GameEnded { game: GameId, winner: Side, ending: Ending },
    /// The game goes on from after move number `keep`, or from the choice of order. `deal` is a
    /// new shuffle of what is face down again, since the players have seen some of it.
    #[serde(rename = "undone")]
    Undone {
        game: GameId,
        keep: Option<u32>,
        #[serde(with = "letters")]
        deal: Deal,
    },
    /// The game has again the result that an award had replaced.
    #[serde(rename = "award_undone")]
    AwardUndone { game: GameId, winner: Side, ending: Ending },
    #[serde(rename = "game_set_aside")]
    GameSetAside { game: GameId, why: SetAside },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameStart {
    pub game: GameId,
    pub uuid: Uuid,
    pub activity: ActivityId,
    pub stage: Stage,
    pub setup: Setup,
    #[serde(with = "letters")]
    pub deal: Deal,
    pub players: BySide<Player>,
    /// The side that chooses who goes first: the result of the coin toss, where there is one.
    pub chooser: Side,
}

/// A student said "here I would choose this".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decided {
    pub game: GameId,
    pub ply: u32,
    /// The number of the move in question. The choice of order is number 0.
    pub number: u32,
    pub seat: SeatId,
    pub kind: DecisionKind,
    pub choice: Choice,
    /// Their first answer at this turn, given before they could see anyone else's.
    pub first: bool,
    pub thinking: Millis,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moved {
    pub game: GameId,
    pub ply: u32,
    /// Counted from 1. An undo frees a number again, which never happens to a ply.
    pub number: u32,
    pub side: Side,
    pub take: Move,
    pub left: Vec<u16>,
    pub by: Mover,
    pub thinking: Millis,
}

/// Why a game no longer counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SetAside {
    Replayed,
    /// A correction elsewhere means that it should not be played.
    Superseded,
    /// Its activity was ended, or one of its players left.
    Stopped,
}

impl Event {
    /// The format of the events that this program writes, stored beside each.
    pub const VERSION: i64 = 2;

    /// Whether the teacher's record of what was mended or announced lists this.
    pub(super) fn is_intervention(&self) -> bool {
        match self {
            Self::GameEnded { ending, .. } => *ending == Ending::Awarded,
            Self::Erased { .. }
            | Self::SeatRecovered { .. }
            | Self::SeatTakenBack { .. }
            | Self::TakingBackUndone { .. }
            | Self::SeatRenamed { .. }
            | Self::SeatMoved { .. }
            | Self::SeatRemoved { .. }
            | Self::TeamsShuffled { .. }
            | Self::TeamRenamed { .. }
            | Self::ActivityEnded
            | Self::StrategyAnnounced
            | Self::Revealed { .. }
            | Self::VerdictsShown { .. }
            | Self::WithdrawalSet { .. }
            | Self::TeamWithdrew { .. }
            | Self::AwardUndone { .. }
            | Self::SeatRestored { .. }
            | Self::SeatLinked { .. }
            | Self::SeatsMerged { .. }
            | Self::Undone { .. }
            | Self::GameSetAside { .. } => true,
            Self::RoomOpened { .. }
            | Self::LockSet { .. }
            | Self::LanguageSet { .. }
            | Self::ReseatingOpened { .. }
            | Self::ReseatingClosed
            | Self::Paused { .. }
            | Self::Resumed
            | Self::SeatTaken { .. }
            | Self::ListAttached { .. }
            | Self::Replied { .. }
            | Self::CheckBegun { .. }
            | Self::DueDateSet { .. }
            | Self::SeatErased { .. }
            | Self::Redacted
            | Self::TeamMissed { .. }
            | Self::SeatSetAside { .. }
            | Self::PlaceSet { .. }
            | Self::PlaceAdded { .. }
            | Self::PlaceTaken { .. }
            | Self::ActivityOpened { .. }
            | Self::SlideShown { .. }
            | Self::DebriefPlanned(_)
            | Self::Screened(_)
            | Self::ScreeningClosed
            | Self::DebriefClosed
            | Self::CheckOpened { .. }
            | Self::CheckAnswered { .. }
            | Self::CheckMovedOn { .. }
            | Self::RulesShown
            | Self::TalkStarted
            | Self::Drawn { .. }
            | Self::RoundStarted { .. }
            | Self::ChallengeOpened
            | Self::TurnRulesSet { .. }
            | Self::Begun
            | Self::PracticeSetFor { .. }
            | Self::ComputerLevelSet { .. }
            | Self::Paired { .. }
            | Self::AwaySet { .. }
            | Self::HoldSet { .. }
            | Self::ArmsAssigned { .. }
            | Self::ThinkingEnded
            | Self::Wrote { .. }
            | Self::Marked { .. }
            | Self::SpotlightSet { .. }
            | Self::ResultsSet { .. }
            | Self::GameStarted(_)
            | Self::Decided(_)
            | Self::CaptainNamed { .. }
            | Self::TurnThrownOpen { .. }
            | Self::OrderChosen { .. }
            | Self::Moved(_) => false,
        }
    }
}

/// A deal is stored as one letter for each face-down card or tile.
mod letters {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::nim::Deal;

    pub fn serialize<S: Serializer>(deal: &Deal, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&deal.to_letters())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Deal, D::Error> {
        Deal::from_letters(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a deal is made of the letters . J A P S"))
    }
}
