//! Taking a seat, and following what it sees.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    json_body::Body,
    paths::{InRoom, find_game},
    view::ApiView,
};
use crate::{
    live::{Tagged, Viewer},
    room::{Command, SeatId, TeamId},
    text::Language,
    view::SeatIdentity,
    view::Views,
    web::{
        access::{
            client::Visit,
            room::{AnyRoom, TokenSeat},
            token::Token,
        },
        app::AppState,
        forms::Form,
        problem::Problem,
    },
};

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewSeat {
    #[serde(default)]
    name: String,
    /// Counted from 0. Without it, the smallest.
    #[schema(value_type = Option<u32>)]
    team: Option<TeamId>,
}

#[derive(Serialize, ToSchema)]
struct TakenSeat {
    token: String,
    #[schema(value_type = u32)]
    team: TeamId,
    #[schema(value_type = u32)]
    seat: SeatId,
    name: String,
}

/// Takes a seat.
#[utoipa::path(
    post, path = "/rooms/{code}/seats", params(InRoom),
    request_body = NewSeat,
    responses((status = 201, description = "The seat, and its token", body = TakenSeat)),
)]
pub(crate) async fn take_seat(
    app: AppState,
    _: Visit,
    room: AnyRoom,
    Body(NewSeat { name, team }): Body<NewSeat>,
) -> Result<Response, Problem> {
    let token = Token::random();
    let seat = room.live.send(Command::Join { name, team, token: token.hash() }).await?;
    let seat = seat.ok_or(Problem::Internal)?;
    room.live.hear(seat);
    room.seat_used(&app, token.hash());
    let SeatIdentity { team, name } = room.live.view(|views| views.identity(seat));
    Ok((StatusCode::CREATED, Json(TakenSeat { token: token.0, team, seat, name })).into_response())
}

#[derive(Deserialize)]
struct ViewQuery {
    seen: Option<String>,
    watch: Option<String>,
}

/// Gives a seat's view, as soon as it differs from the one seen.
#[utoipa::path(
    get, path = "/rooms/{code}/view", security(("seat" = [])),
    params(
        InRoom,
        ("seen" = Option<String>, Query, description = "The tag of the last view"),
        ("watch" = Option<String>, Query, description = "The id of a game to follow"),
    ),
    responses(
        (status = 200, description = "The view", body = ApiView),
        (status = 204, description = "Nothing has changed, after about 20 seconds"),
    ),
)]
pub(crate) async fn view(
    app: AppState,
    TokenSeat { live, seat, origin }: TokenSeat,
    query: Form,
) -> Result<Response, Problem> {
    let ViewQuery { seen, watch } = query.read_verbatim()?;
    let watch = watch.map(|id| find_game(&live, &id)).transpose()?;
    let build = |views: Views<'_>| {
        let view = views.seat(seat, watch);
        Tagged { game: view.game(), ..Tagged::new(ApiView::of(&view, views.last_result(seat))) }
    };
    let viewer = Viewer::Seat(seat);
    let poll = app.held.next_view(
        origin.device,
        Language::english(),
        &live,
        viewer,
        seen.as_deref(),
        build,
    );
    let next = match poll.await {
        Ok(next) => next,
        Err(unchanged) => return Ok(unchanged.into_response()),
    };
    // The seat may have been removed while the request was held.
    live.view(|views| views.check_seat(seat))?;
    Ok(Json(ApiView { tag: next.tag.of_view_alone().to_string(), ..next.view }).into_response())
}
