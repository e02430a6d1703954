//! Running a room: the next step, who is here, and every way to mend things.

pub(crate) mod answers;
pub(crate) mod commands;
pub(crate) mod edit;
pub(crate) mod erase;

use askama::Template;
use axum::{
    extract::Path,
    http::HeaderMap,
    response::{IntoResponse, Response},
};

use self::commands::run_command;
use crate::{
    live::{self, Tagged, Viewer},
    room::{
        Code, Event, GameId, Lesson, Player, Rejection, Room, SetAside, Slide, Step, TeamPolicy,
    },
    view::{GameLine, GameView, Solution, TeacherView},
    web::{
        access::{auth::Device, room::OwnRoom},
        app::AppState,
        forms::Fields,
        http::network::{Doubt, PhoneAddress},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
    words,
};

#[derive(Template)]
#[template(path = "teacher/room/page.html")]
struct RoomPage {
    page: Page,
    here: String,
    view: TeacherView,
    address: PhoneAddress,
    visited: bool,
    wants_hints: bool,
    hint: Option<Solution>,
}

impl RoomPage {
    fn clock_seconds(&self) -> String {
        self.view.turn_rules.clock.map(|clock| clock.seconds.to_string()).unwrap_or_default()
    }

    fn clock_is_strict(&self) -> bool {
        self.view.turn_rules.clock.is_some_and(|clock| clock.strict)
    }

    fn form<'a>(&self, game: &'a GameView) -> TurnForm<'a> {
        TurnForm::for_game(self.page.t, game, self.here.clone(), Some(Verb::Play))
    }
}

#[derive(Template)]
#[template(path = "teacher/room/confirm.html")]
struct ConfirmPage {
    page: Page,
    here: String,
    fields: Fields,
    games: Vec<GameLine>,
}

#[derive(Template)]
#[template(path = "teacher/room/unreadable.html")]
struct UnreadablePage {
    page: Page,
    code: Code,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    device: Device,
    Path(code): Path<String>,
    room: Result<OwnRoom, Problem>,
    headers: HeaderMap,
    query: Fields,
) -> Result<Response, Problem> {
    let room = match room {
        Err(Problem::Unreadable) => {
            let code = code.parse()?;
            return Ok(page
                .refused(Problem::Unreadable)?
                .show(|page| UnreadablePage { page, code }));
        }
        other => other?,
    };
    app.network.note_teacher(&headers);
    Ok(present(&app, page, device, &room, &query).await)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    device: Device,
    room: OwnRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    Ok(match run_command(&app, &room, &fields).await {
        Ok(()) => page.done(room.path() + &origin_of(&fields)),
        Err(Problem::Refused(Rejection::Unconfirmed(games))) => {
            let line = |room: &Room, game: &GameId| GameLine::of(room, &room[*game]);
            let games = room.live.read(|room| games.iter().map(|game| line(room, game)).collect());
            page.show(|page| ConfirmPage { here: page.url(room.path()), page, fields, games })
        }
        Err(problem) => {
            present(&app, page.refused(problem)?, device, &room, &Fields::default()).await
        }
    })
}

/// Where in the room's pages to go back to, if not to the main one.
fn origin_of(fields: &Fields) -> String {
    match (fields.text("do"), fields.optional::<u32>("answer").ok().flatten()) {
        ("reveal", _) if fields.has("reviewing") => "/review#secret".to_owned(),
        (_, Some(answer)) => format!("/answers#answer-{answer}"),
        _ => String::new(),
    }
}

async fn present(
    app: &AppState,
    page: Page,
    device: Device,
    room: &OwnRoom,
    query: &Fields,
) -> Response {
    let build = |state: &Room| {
        let view = TeacherView::of(state, &room.live.presence(), live::now());
        Tagged::new((view, app.network.phone_address(), app.network.is_visited()))
    };
    let next = match app
        .held
        .next_view(device.0, page.t, &room.live, Viewer::Overview, query.get("seen"), build)
        .await
    {
        Ok(next) => next,
        Err(unchanged) => return unchanged.into_response(),
    };
    let (view, address, visited) = next.view;

    // Best moves are sent only for the teacher's own turn, and only once asked for.
    let wants_hints = query.has("hints");
    let games = view.running.iter().map(|running| &running.shown.game);
    let mut own_turn = games.filter(|game| wants_hints && game.actor().player == Player::Teacher);
    let hint = match own_turn.next().map(|game| &game.table) {
        Some(table) => {
            let solver = app.rooms.solvers.get(&table.setup.board).await;
            Some(Solution::of(&table.setup, &table.position, &solver))
        }
        None => None,
    };

    let polled = room.path() + if wants_hints { "?hints" } else { "" };
    let here = page.url(room.path());
    page.polling(polled, next.tag).show(|page| RoomPage {
        page,
        here,
        view,
        address,
        visited,
        wants_hints,
        hint,
    })
}
