//! JSON for scripts, through the same commands and views as the pages.

pub(crate) mod description;
pub(crate) mod export;
mod paths;
mod settings;
mod view;

use axum::{
    Json,
    extract::{FromRequest, Path, Request},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use utoipa::ToSchema;

use self::{
    paths::{InGame, InRoom},
    settings::Settings,
    view::ApiView,
};
use super::{
    access::{
        auth::Teacher,
        client::Visit,
        room::{AnyRoom, OwnRoom, TokenSeat, send_as_seat},
        token::Token,
    },
    analysis::analyse,
    app::AppState,
    forms::Fields,
    http::body,
    problem::Problem,
};
use crate::{
    live::{Tagged, Viewer},
    nim::Amounts,
    room::{
        Ask, Choice, Command, GameId, Rejection, Room, SeatCommand, SeatId, TeacherCommand, TeamId,
        TurnRef,
    },
    sheets::roster::{Roster, Skipped},
    text::Language,
    view::{Record, SeatView},
};

/// A JSON body, whatever its content type says. An empty one counts as `{}`.
pub(crate) struct Body<T>(T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let bytes = body::read(request).await?;
        let json = if bytes.trim_ascii().is_empty() { b"{}" } else { &bytes[..] };
        serde_json::from_slice(json)
            .map(Self)
            .map_err(|error| Problem::Malformed(error.to_string()))
    }
}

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
    let code = app.rooms.create(&teacher, settings.into_new_room()?).await?;
    Ok((StatusCode::CREATED, Json(OpenedRoom { code: code.to_string() })).into_response())
}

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
    _: Visit,
    room: AnyRoom,
    Body(NewSeat { name, team }): Body<NewSeat>,
) -> Result<Response, Problem> {
    let token = Token::random();
    let seat = room.live.send(Command::Join { name, team, token: token.hash() }).await?;
    let seat = seat.ok_or(Problem::Internal)?;
    room.live.hear(seat);
    let (team, name) = room.live.read(|room| (room[seat].team, room[seat].name.clone()));
    Ok((StatusCode::CREATED, Json(TakenSeat { token: token.0, team, seat, name })).into_response())
}

/// Starts the activity. In a tournament, that makes the draw.
#[utoipa::path(
    post, path = "/rooms/{code}/start", params(InRoom), security(("teacher" = [])),
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn start(room: OwnRoom) -> Result<StatusCode, Problem> {
    let step = room.live.read(Room::starting_step);
    room.live.send(Command::Teacher(TeacherCommand::Advance(step))).await?;
    Ok(StatusCode::NO_CONTENT)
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
    TokenSeat { live, seat, token }: TokenSeat,
    query: Fields,
) -> Result<Response, Problem> {
    let watch = query.get("watch").map(|id| live.read(|room| game_id(room, id))).transpose()?;
    let build = |room: &Room| {
        let view = SeatView::of(room, seat, watch);
        Tagged { game: view.game(), ..Tagged::new(ApiView::of(&view)) }
    };
    let next = match app
        .held
        .next_view(token, Language::english(), &live, Viewer::Seat(seat), query.get("seen"), build)
        .await
    {
        Ok(next) => next,
        Err(unchanged) => return Ok(unchanged.into_response()),
    };
    live.read(|room| room.find_seat(seat).map(drop))?;
    Ok(Json(ApiView { tag: next.tag.to_string(), ..next.view }).into_response())
}

/// Lists every game, the oldest first.
#[utoipa::path(
    get, path = "/rooms/{code}/games", params(InRoom), security(("teacher" = [])),
    responses((status = 200, description = "The records", body = Vec<Record>)),
)]
pub(crate) async fn games(app: AppState, room: OwnRoom) -> Result<Json<Vec<Record>>, Problem> {
    let records = analyse(&app, &room, |room, solvers| {
        Ok(room.games().iter().map(|game| Record::of(room, game, solvers)).collect())
    });
    Ok(Json(records.await?))
}

fn game_id(room: &Room, id: &str) -> Result<GameId, Rejection> {
    Ok(room.find_game_by_uuid(id.parse().map_err(|_| Rejection::NoSuchGame)?)?.id)
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct Order {
    first: bool,
    ply: Option<u32>,
}

/// Chooses to go first or second. In a team with a captain, a seat's first choice is a proposal.
#[utoipa::path(
    post, path = "/rooms/{code}/games/{game}/order", params(InRoom, InGame), security(("seat" = [])),
    request_body = Order,
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn order(
    app: AppState,
    seat: TokenSeat,
    Path(InGame { game: id }): Path<InGame>,
    Body(Order { first, ply }): Body<Order>,
) -> Result<StatusCode, Problem> {
    let command = seat.live.read(|room| -> Result<SeatCommand, Rejection> {
        let game = &room[game_id(room, &id)?];
        let (turn, choice) =
            (TurnRef { game: game.id, ply: ply.unwrap_or(game.ply) }, Choice::First(first));
        Ok(match room.ask(game, seat.seat) {
            Some(Ask::Proposal) => SeatCommand::Propose(turn, choice),
            _ => SeatCommand::Play(turn, choice),
        })
    })?;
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
    fn read(self, seat: &TokenSeat, id: &str) -> Result<(TurnRef, Choice), Problem> {
        let game = seat.live.read(|room| game_id(room, id))?;
        let choice = match (self.take, self.first) {
            (Some(take), _) => Choice::Take(take.try_into()?),
            (None, Some(first)) => Choice::First(first),
            (None, None) => return Err(Problem::Malformed("missing field `take`".to_owned())),
        };
        Ok((TurnRef { game, ply: self.ply }, choice))
    }
}

/// Proposes a move to the team, or answers while watching or in a debrief.
#[utoipa::path(
    post, path = "/rooms/{code}/games/{game}/proposals", params(InRoom, InGame), security(("seat" = [])),
    request_body = AtTurn,
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn propose(
    app: AppState,
    seat: TokenSeat,
    Path(InGame { game: id }): Path<InGame>,
    Body(body): Body<AtTurn>,
) -> Result<StatusCode, Problem> {
    let (turn, choice) = body.read(&seat, &id)?;
    send(&app, &seat, SeatCommand::Propose(turn, choice)).await
}

/// Plays a move.
#[utoipa::path(
    post, path = "/rooms/{code}/games/{game}/moves", params(InRoom, InGame), security(("seat" = [])),
    request_body = AtTurn,
    responses((status = 204, description = "Done, and saved")),
)]
pub(crate) async fn play(
    app: AppState,
    seat: TokenSeat,
    Path(InGame { game: id }): Path<InGame>,
    Body(body): Body<AtTurn>,
) -> Result<StatusCode, Problem> {
    let (turn, choice) = body.read(&seat, &id)?;
    send(&app, &seat, SeatCommand::Play(turn, choice)).await
}

async fn send(
    app: &AppState,
    seat: &TokenSeat,
    command: SeatCommand,
) -> Result<StatusCode, Problem> {
    send_as_seat(app, &seat.live, seat.seat, command).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RosterPreview {
    names: Vec<String>,
    groups: Vec<String>,
    skipped: Vec<Skipped>,
}

/// Reads the names in a class list, and stores nothing.
#[utoipa::path(
    post, path = "/rosters/preview", security(("teacher" = [])),
    request_body(description = "A text or xlsx file", content(("application/octet-stream"))),
    responses((status = 200, description = "The names", body = RosterPreview)),
)]
pub(crate) async fn preview_roster(
    app: AppState,
    _: Teacher,
    request: Request,
) -> Result<Json<RosterPreview>, Problem> {
    let file = body::read(request).await?;
    let Roster { entries, skipped, .. } = app.offload(move || Roster::read(&file)).await??;
    let (names, groups) = entries.into_iter().map(|entry| (entry.name, entry.group)).unzip();
    Ok(Json(RosterPreview { names, groups, skipped }))
}
