//! A game's record as the teacher's API gives it.

use serde::Serialize;
use uuid::Uuid;

use super::Badge;
use crate::{
    insight::SolverSet,
    nim::{Board, Move, Verdict},
    room::{Ending, Game, Played, Player, Room, SeatId, SetAside, Side, TeamId},
};

#[derive(Debug, Serialize)]
pub(crate) struct Record {
    id: Uuid,
    stage: &'static str,
    board: Board,
    sides: [RecordSide; 2],
    first: Option<Side>,
    winner: Option<Side>,
    ending: Option<Ending>,
    set_aside: Option<SetAside>,
    moves: Vec<RecordMove>,
}

#[derive(Debug, Serialize)]
struct RecordSide {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<TeamId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<SeatId>,
    name: String,
}

#[derive(Debug, Serialize)]
struct RecordMove {
    side: Side,
    take: Move,
    verdict: Verdict,
    by: &'static str,
}

impl Record {
    pub fn of(room: &Room, game: &Game, solvers: &SolverSet) -> Self {
        let solver = solvers.of(game.board());
        let side = |player: Player| RecordSide {
            kind: player.key(),
            team: player.team(),
            seat: player.seat(),
            name: Badge::of(room, player).recorded_name(),
        };
        let judged = |played: &Played| RecordMove {
            side: played.made.side,
            take: played.made.take,
            verdict: solver.judge(&played.before, played.made.take).verdict,
            by: played.made.by.key(),
        };
        Self {
            id: game.uuid,
            stage: game.stage.key(),
            board: game.board().clone(),
            sides: game.players.0.map(side),
            first: game.first(),
            winner: game.winner(),
            ending: game.result.map(|(_, ending)| ending),
            set_aside: game.set_aside,
            moves: game.moves.iter().map(judged).collect(),
        }
    }
}

impl Badge {
    /// The name in JSON and exports, which is fixed for scripts and so is not a page's to word.
    pub(super) fn recorded_name(self) -> String {
        match self.player {
            Player::Teacher => "Teacher".to_owned(),
            Player::Computer => "Computer".to_owned(),
            Player::Team(_) | Player::Seat(_) => self.name,
        }
    }
}
