//! The fields of the teacher's forms, for each action that has any.

use serde::Deserialize;

use crate::{
    room::{ActivityId, Design, Detail, GameId, ProgramId, SeatId, Side, TeamId, WritingId},
    web::forms::{Flag, empty_as_none},
};

#[derive(Deserialize)]
pub(super) struct DrawFields {
    #[serde(default)]
    pub keep_empty: Flag,
}

#[derive(Deserialize)]
pub(super) struct RedrawFields {
    /// The number of the draw that the teacher saw.
    pub draw: usize,
    #[serde(default)]
    pub keep_empty: Flag,
}

#[derive(Deserialize)]
pub(super) struct RoundFields {
    pub round: usize,
}

#[derive(Deserialize)]
pub(super) struct HeatFields {
    pub heat: usize,
}

#[derive(Deserialize)]
pub(super) struct RobotFields {
    #[serde(default)]
    pub robot: Vec<ProgramId>,
}

#[derive(Deserialize)]
pub(super) struct FinalFields {
    /// The teacher plays the champions, in place of the computer.
    #[serde(default)]
    pub teacher: Flag,
}

#[derive(Deserialize)]
pub(super) struct BallotFields {
    /// The vote was on who starts.
    pub order: bool,
}

#[derive(Deserialize)]
pub(super) struct ActivityFields {
    pub activity: ActivityId,
}

#[derive(Deserialize)]
pub(super) struct PracticeFields {
    /// The latest activity that the teacher knew of.
    pub after: ActivityId,
    /// Its place in the scope that the form names.
    pub board: usize,
    pub for_seat: Vec<SeatId>,
}

#[derive(Deserialize)]
pub(super) struct DebriefFields {
    /// Its place in the scope.
    pub board: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct GameDebriefFields {
    pub game: GameId,
    #[serde(rename = "move")]
    pub move_number: usize,
}

#[derive(Deserialize)]
pub(super) struct WordingFields {
    pub formal: bool,
}

#[derive(Deserialize)]
pub(super) struct ScreenFields {
    pub game: GameId,
    #[serde(default, rename = "move")]
    pub step: usize,
    #[serde(default)]
    pub detail: Detail,
}

#[derive(Deserialize)]
pub(super) struct SlideFields {
    pub slide: usize,
}

#[derive(Deserialize)]
pub(super) struct CheckFields {
    /// The index that the check has, or will have.
    pub check: usize,
    /// Its place in the scope.
    pub board: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct MarkFields {
    pub writing: WritingId,
    /// The one that the teacher has read.
    pub draft: Option<usize>,
    pub sound: bool,
}

#[derive(Deserialize)]
pub(super) struct ReplyFields {
    pub answer: WritingId,
    #[serde(default)]
    pub reply: String,
    pub sound: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct SpotlightFields {
    /// Left out to clear the projector.
    #[serde(default, deserialize_with = "empty_as_none")]
    pub writing: Option<WritingId>,
    pub draft: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct ResultsFields {
    pub activity: ActivityId,
    pub design: Design,
}

#[derive(Deserialize)]
pub(super) struct SeatFields {
    pub seat: SeatId,
}

#[derive(Deserialize)]
pub(super) struct ClaimFields {
    pub seat: SeatId,
    /// The check number on the phone that is asking.
    pub number: u8,
}

#[derive(Deserialize)]
pub(super) struct GameFields {
    pub game: GameId,
}

#[derive(Deserialize)]
pub(super) struct AwardFields {
    pub side: Side,
    pub game: GameId,
}

#[derive(Deserialize)]
pub(super) struct TeamFields {
    pub team: TeamId,
}

#[derive(Deserialize)]
pub(super) struct ConfirmFields {
    /// The other games that the teacher has agreed to set aside.
    #[serde(default)]
    pub confirm: Vec<GameId>,
}

#[derive(Deserialize)]
pub(super) struct PlaceFields {
    pub place: usize,
}

#[derive(Deserialize)]
pub(super) struct StarFields {
    pub game: GameId,
    #[serde(rename = "move")]
    pub step: usize,
    #[serde(default)]
    pub note: String,
}
