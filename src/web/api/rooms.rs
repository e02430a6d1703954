//! What a teacher's script does with a room: open it, start it, check it, and list its games.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{json_body::Body, paths::InRoom, settings::Settings};
use crate::{
    room::Command,
    text::Language,
    view::Record,
    web::{
        access::{auth::Teacher, room::OwnRoom},
        analysis::judge,
        app::AppState,
        problem::Problem,
    },
};

#[derive(Serialize, ToSchema)]
struct OpenedRoom {
    code: String,
}

/// Opens a room.
#[utoipa::path(
    post, path = "/rooms", security(("teacher" = [])),
    request_body = Option<Settings>,
    responses((status = 201, description = "Its code", body = OpenedRoom)),
)]
pub(crate) async fn open_room(
    app: AppState,
    Teacher(teacher): Teacher,
    Body(settings): Body<Settings>,
) -> Result<Response, Problem> {
    let code = app.rooms.create(&teacher, settings.into_new_room()?, Language::english()).await?;
    Ok((StatusCode::CREATED, Json(OpenedRoom { code: code.to_string() })).into_response())
}

/// Starts the activity. In a tournament, that makes the draw.
#[utoipa::path(
    post, path = "/rooms/{code}/start", params(InRoom), security(("teacher" = [])),
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn start(room: OwnRoom) -> Result<StatusCode, Problem> {
    room.live.send(Command::Teacher(room.live.view(|views| views.start()))).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Reveals the latest activity, if it was secret, and starts the check on its board.
#[utoipa::path(
    post, path = "/rooms/{code}/check", params(InRoom), security(("teacher" = [])),
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn check(app: AppState, room: OwnRoom) -> Result<StatusCode, Problem> {
    let (scope, after) = room.live.view(|views| views.next_check());
    let start =
        judge(&app, &room, move |solved| solved.start_check(after, scope, None, &mut rand::rng()));
    room.live.send(Command::Teacher(start.await?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lists every game, the oldest first.
#[utoipa::path(
    get, path = "/rooms/{code}/games", params(InRoom), security(("teacher" = [])),
    responses((status = 200, description = "The records", body = Vec<Record>)),
)]
pub(crate) async fn games(app: AppState, room: OwnRoom) -> Result<Json<Vec<Record>>, Problem> {
    Ok(Json(judge(&app, &room, |solved| Ok(solved.records())).await?))
}
