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
use serde::Deserialize;

use self::commands::{Action, run_command};
use crate::{
    live::{self, Tagged, Viewer},
    room::{
        Code, Event, GameId, Lesson, Player, Rejection, Room, SetAside, Slide, Step, TeamPolicy,
    },
    view::{GameLine, GameView, Solution, TeacherView},
    web::{
        access::{auth::Device, room::OwnRoom},
        app::AppState,
        forms::{Entered, Flag, Form},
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
    fields: Form,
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
    query: Form,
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
    Ok(present(&app, page, device, &room, &query.read()?).await)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    device: Device,
    room: OwnRoom,
    fields: Form,
) -> Result<Response, Problem> {
    Ok(match run_command(&app, &room, &fields).await {
        Ok(()) => page.done(room.path() + &origin_of(&fields)?),
        Err(Problem::Refused(Rejection::Unconfirmed(games))) => {
            let line = |room: &Room, game: &GameId| GameLine::of(room, &room[*game]);
            let games = room.live.read(|room| games.iter().map(|game| line(room, game)).collect());
            page.show(|page| ConfirmPage { here: page.url(room.path()), page, fields, games })
        }
        Err(problem) => {
            present(&app, page.refused(problem)?, device, &room, &RoomQuery::default()).await
        }
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RoomQuery {
    seen: Option<String>,
    hints: Flag,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OriginFields {
    reviewing: Flag,
    answer: Entered<u32>,
}

/// Where in the room's pages to go back to, if not to the main one.
fn origin_of(form: &Form) -> Result<String, Problem> {
    let origin: OriginFields = form.read()?;
    if origin.reviewing.is_set() && Action::of(form)? == Action::Reveal {
        return Ok("/review#secret".to_owned());
    }
    Ok(origin.answer.chosen().map(|answer| format!("/answers#answer-{answer}")).unwrap_or_default())
}

async fn present(
    app: &AppState,
    page: Page,
    device: Device,
    room: &OwnRoom,
    query: &RoomQuery,
) -> Response {
    let build = |state: &Room| {
        let view = TeacherView::of(state, &room.live.presence(), live::now());
        Tagged::new((view, app.network.phone_address(), app.network.is_visited()))
    };
    let next = match app
        .held
        .next_view(device.0, page.t, &room.live, Viewer::Overview, query.seen.as_deref(), build)
        .await
    {
        Ok(next) => next,
        Err(unchanged) => return unchanged.into_response(),
    };
    let (view, address, visited) = next.view;

    // Best moves are sent only for the teacher's own turn, and only once asked for.
    let wants_hints = query.hints.is_set();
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
