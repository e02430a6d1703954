//! A game's record as the teacher's API gives it.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    insight::{SolverSet, judge_move},
    nim::{Amounts, Board, BoardSpec, Move, Verdict},
    room::{Ending, Game, Played, Player, Room, SeatId, SetAside, Side, Spell, TeamId},
    view::Badge,
};

/// One game. `first`, `winner` and each `side` index `sides`.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Record {
    id: Uuid,
    /// `match`, `final`, `practice` or `pairs`.
    stage: &'static str,
    #[schema(value_type = BoardSpec)]
    board: Board,
    sides: [RecordSide; 2],
    #[schema(value_type = Option<u8>, required)]
    first: Option<Side>,
    #[schema(value_type = Option<u8>, required)]
    winner: Option<Side>,
    ending: Option<Ending>,
    set_aside: Option<SetAside>,
    moves: Vec<RecordMove>,
    /// Who played on each of `sides`. Empty for the teacher and the computer.
    line_ups: [Vec<RecordSpell>; 2],
}

/// One student's unbroken time on a side. Turns are numbered as moves are, and the order is turn 0.
#[derive(Debug, Serialize, ToSchema)]
struct RecordSpell {
    #[schema(value_type = u32)]
    seat: SeatId,
    name: String,
    /// The teacher has removed the seat, so the name may not be its student's own.
    removed: bool,
    first_turn: u32,
    /// Null if they stayed.
    #[schema(required)]
    left_in_turn: Option<u32>,
}

#[derive(Debug, Serialize, ToSchema)]
struct RecordSide {
    /// `team`, `seat`, `teacher` or `computer`.
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>)]
    team: Option<TeamId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>)]
    seat: Option<SeatId>,
    name: String,
}

#[derive(Debug, Serialize, ToSchema)]
struct RecordMove {
    #[schema(value_type = u8)]
    side: Side,
    #[schema(value_type = Amounts)]
    take: Move,
    verdict: Verdict,
    /// `seat`, `vote`, `teacher`, `clock` or `computer`.
    by: &'static str,
}

impl Record {
    pub fn of(room: &Room, game: &Game, solvers: &SolverSet) -> Self {
        let solver = solvers.of(game.board());
        let side = |player: Player| RecordSide {
            kind: player.kind(),
            team: player.public_team(),
            seat: player.seat(),
            name: Badge::of(room, player).recorded_name(),
        };
        let judged = |played: &Played| RecordMove {
            side: played.made.side,
            take: played.made.take,
            verdict: judge_move(played, solver).verdict,
            by: played.made.by.kind(),
        };
        Self {
            id: game.uuid,
            stage: game.stage.public_name(),
            board: game.board().clone(),
            sides: game.players.0.map(side),
            first: game.first(),
            winner: game.winner(),
            ending: game.result.map(|(_, ending)| ending),
            set_aside: game.set_aside,
            moves: game.moves.iter().map(judged).collect(),
            line_ups: Side::BOTH.map(|side| line_up(room, game, side)),
        }
    }
}

fn line_up(room: &Room, game: &Game, side: Side) -> Vec<RecordSpell> {
    let recorded = |spell: &Spell| RecordSpell {
        seat: spell.seat,
        name: room[spell.seat].name.clone(),
        removed: room[spell.seat].removed,
        first_turn: spell.first_turn,
        left_in_turn: spell.left_in_turn,
    };
    game.line_ups.spells().iter().filter(|spell| spell.side == side).map(recorded).collect()
}

impl Badge {
    /// The name in JSON and exports. Scripts rely on it, so it is never translated.
    pub(in crate::view) fn recorded_name(self) -> String {
        match self.player {
            Player::Class => "The class".to_owned(),
            Player::Teacher => "Teacher".to_owned(),
            Player::Computer => "Computer".to_owned(),
            Player::Team(_) | Player::Seat(_) => self.name,
        }
    }
}
