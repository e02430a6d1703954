//! Trying a robot out.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::json_body::Body;
use crate::{
    nim::{Amounts, Board, BoardSpec},
    robot::{self, Loss, LostGame, Program, Trial},
    room::Rejection,
    web::{access::auth::Teacher, app::AppState, problem::Problem},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TrialRequest {
    board: BoardSpec,
    /// One Python function, called `take`.
    program: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct TrialResult {
    /// How many were tried. A trial stops at the first number of coins from which the robot fails.
    starts: usize,
    /// It is null if the robot always wins.
    counterexample: Option<Counterexample>,
}

#[derive(Serialize, ToSchema)]
struct Counterexample {
    start: Vec<u16>,
    robot_starts: bool,
    /// They stop before a move that the robot could not make.
    moves: Vec<Amounts>,
    why: Failure,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Failure {
    Loses,
    Illegal,
    Error,
}

impl From<LostGame> for Counterexample {
    fn from(LostGame { start, robot_starts, moves, loss }: LostGame) -> Self {
        let why = match loss {
            Loss::Outplayed => Failure::Loses,
            Loss::IllegalMove => Failure::Illegal,
            Loss::Fault | Loss::TooSlow => Failure::Error,
        };
        Self { start, robot_starts, moves: moves.into_iter().map(Amounts::from).collect(), why }
    }
}

/// Tries a robot against every opponent, and stores nothing.
#[utoipa::path(
    post,
    path = "/robots/trial",
    security(("teacher" = [])),
    request_body = TrialRequest,
    responses((status = 200, description = "Its smallest failure, if it has one", body = TrialResult)),
)]
pub(crate) async fn trial(
    app: AppState,
    _: Teacher,
    Body(asked): Body<TrialRequest>,
) -> Result<Json<TrialResult>, Problem> {
    let board = Board::try_from(asked.board)?;
    robot::check_board(&board).map_err(Rejection::Unfit)?;
    board.check_playable()?;
    let program = Program::parse(&asked.program).map_err(Problem::Program)?;
    let solver = app.rooms.solvers.get(&board).await;
    let (starts, lost) = app.robots.run(move || Trial::new(&program, &solver).run()).await?;
    Ok(Json(TrialResult { starts, counterexample: lost.map(Counterexample::from) }))
}
