//! What a seat does at a turn: choose who starts, propose a move, or play one.

use axum::{extract::Path, http::StatusCode};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    json_body::Body,
    paths::{InGame, InRoom, find_check, find_game},
};
use crate::{
    nim::Amounts,
    room::{Choice, Rejection, SeatCommand, TurnRef},
    text::Language,
    web::{
        access::room::{TokenSeat, send_as_seat},
        app::AppState,
        problem::Problem,
    },
};

#[derive(Deserialize, ToSchema)]
pub(crate) struct Order {
    first: bool,
    ply: Option<u32>,
}

/// Chooses to go first or second. In a team with a captain, a seat's first choice is a proposal.
#[utoipa::path(
    post, path = "/rooms/{code}/games/{game}/order", params(InRoom, InGame),
    security(("seat" = [])),
    request_body = Order,
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn order(
    app: AppState,
    seat: TokenSeat,
    Path(InGame { game: id }): Path<InGame>,
    Body(Order { first, ply }): Body<Order>,
) -> Result<StatusCode, Problem> {
    let game = find_game(&seat.live, &id)?;
    let current = seat.live.view(|views| views.current_turn(game, seat.seat));
    let turn = TurnRef { game, ply: ply.unwrap_or(current.ply) };
    let choice = Choice::First(first);
    let command = if current.asks_for_suggestion {
        SeatCommand::Suggest(turn, choice)
    } else {
        SeatCommand::Play(turn, choice)
    };
    send(&app, &seat, command).await
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct AtTurn {
    ply: u32,
    take: Option<Amounts>,
    /// In place of `take`, while the game waits for the order.
    first: Option<bool>,
}

impl AtTurn {
    fn into_choice(self) -> Result<Choice, Problem> {
        match (self.take, self.first) {
            (Some(take), _) => Ok(Choice::Take(take.try_into()?)),
            (None, Some(first)) => Ok(Choice::First(first)),
            (None, None) => Err(Problem::Malformed("missing field `take`".to_owned())),
        }
    }
}

/// Proposes a move to the team, or answers while watching, in a debrief or in a check.
#[utoipa::path(
    post, path = "/rooms/{code}/games/{game}/proposals", params(InRoom, InGame),
    security(("seat" = [])),
    request_body = AtTurn,
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn propose(
    app: AppState,
    seat: TokenSeat,
    Path(InGame { game: id }): Path<InGame>,
    Body(body): Body<AtTurn>,
) -> Result<StatusCode, Problem> {
    if let Some(check) = find_check(&seat.live, &id) {
        let number = body.ply as usize;
        let take = body.into_choice()?.take().ok_or(Rejection::Stale)?;
        return send(&app, &seat, SeatCommand::AnswerCheck { check, number, take }).await;
    }
    let turn = TurnRef { game: find_game(&seat.live, &id)?, ply: body.ply };
    let choice = body.into_choice()?;
    send(&app, &seat, SeatCommand::Suggest(turn, choice)).await
}

/// Plays a move.
#[utoipa::path(
    post, path = "/rooms/{code}/games/{game}/moves", params(InRoom, InGame),
    security(("seat" = [])),
    request_body = AtTurn,
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn play(
    app: AppState,
    seat: TokenSeat,
    Path(InGame { game: id }): Path<InGame>,
    Body(body): Body<AtTurn>,
) -> Result<StatusCode, Problem> {
    let turn = TurnRef { game: find_game(&seat.live, &id)?, ply: body.ply };
    let choice = body.into_choice()?;
    send(&app, &seat, SeatCommand::Play(turn, choice)).await
}

async fn send(
    app: &AppState,
    seat: &TokenSeat,
    command: SeatCommand,
) -> Result<StatusCode, Problem> {
    send_as_seat(app, Language::english(), &seat.live, (seat.seat, seat.origin), command).await?;
    Ok(StatusCode::NO_CONTENT)
}
