//! Getting into a room: by its code, to a new seat or back to an old one.

use askama::Template;
use axum::{extract::Path, response::Response};

use super::{
    AppState,
    auth::{AnyRoom, Device},
    fields::Fields,
    network::Visit,
    page::Page,
    problem::Problem,
    seat::seat_path,
    ui,
};
use crate::{
    room::{Command, Rejection},
    store::JoinedRoom,
    view::JoinView,
    words,
};

#[derive(Template)]
#[template(path = "front.html")]
struct FrontPage<'a> {
    page: Page,
    typed: &'a str,
    joined: Vec<JoinedRoom>,
    free_play: bool,
}

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage {
    page: Page,
    room: JoinView,
    fields: Fields,
    name_taken: bool,
}

#[derive(Template)]
#[template(path = "recover.html")]
struct RecoveryPage {
    page: Page,
    room: JoinView,
    fields: Fields,
}

pub(super) async fn front(
    app: AppState,
    page: Page,
    _: Visit,
    Device(key): Device,
    query: Fields,
) -> Result<Response, Problem> {
    let Some(typed) = query.get("code") else {
        let joined = app.store.joined_rooms(key).await?;
        let free_play = super::free_play::is_open(&app).await?;
        return Ok(page.show(|page| FrontPage { page, typed: "", joined, free_play }));
    };
    let found = async {
        let code = typed.parse()?;
        app.rooms.get(code).await?;
        Ok(code)
    };
    match found.await {
        Ok(code) => Ok(page.redirect(format!("/j/{code}"))),
        Err(problem) => ask_for_code(page, problem, typed),
    }
}

fn ask_for_code(page: Page, problem: Problem, typed: &str) -> Result<Response, Problem> {
    Ok(page.refused(problem)?.show(|page| FrontPage {
        page,
        typed,
        joined: Vec::new(),
        free_play: false,
    }))
}

/// Takes no seat, since link previews and scanners open links too.
pub(super) async fn show(
    page: Page,
    _: Visit,
    Device(key): Device,
    Path(typed): Path<String>,
    room: Result<AnyRoom, Problem>,
    fields: Fields,
) -> Result<Response, Problem> {
    let room = match room {
        Ok(room) => room.live.read(|room| JoinView::of(room, key)),
        Err(problem) => return ask_for_code(page, problem, &typed),
    };
    Ok(match room.own_seats[..] {
        [(seat, _)] if !fields.has("new") => page.redirect(seat_path(room.code, seat)),
        _ => page.show(|page| JoinPage { page, room, fields, name_taken: false }),
    })
}

pub(super) async fn join(
    page: Page,
    Device(key): Device,
    room: AnyRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    let command =
        Command::Join { name: fields.text("name").to_owned(), team: fields.optional("team")?, key };
    enter(page, &room, command, |page, problem| {
        let name_taken = matches!(problem, Problem::Refused(Rejection::NameTaken));
        JoinPage { page, room: room.live.read(|room| JoinView::of(room, key)), fields, name_taken }
    })
    .await
}

pub(super) async fn show_recovery(
    page: Page,
    Device(key): Device,
    room: AnyRoom,
    fields: Fields,
) -> Response {
    let room = room.live.read(|room| JoinView::of(room, key));
    page.show(|page| RecoveryPage { page, room, fields })
}

pub(super) async fn recover(
    page: Page,
    Device(key): Device,
    room: AnyRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    let (name, code) = (fields.text("name").to_owned(), fields.text("seat_code").to_owned());
    let command = if fields.has("ask") {
        Command::Claim { name, key }
    } else {
        Command::Recover { name, code, key }
    };
    enter(page, &room, command, |page, _| RecoveryPage {
        page,
        room: room.live.read(|room| JoinView::of(room, key)),
        fields,
    })
    .await
}

/// Goes to the seat that the command gains, or shows its form again with the reason.
async fn enter<T: Template>(
    page: Page,
    room: &AnyRoom,
    command: Command,
    form: impl FnOnce(Page, &Problem) -> T,
) -> Result<Response, Problem> {
    match room.live.send(command).await.map_err(Problem::from) {
        Ok(seat) => Ok(page.redirect(seat_path(room.code, seat.ok_or(Problem::Internal)?))),
        Err(problem) => Ok(page.refused(problem.clone())?.show(|page| form(page, &problem))),
    }
}
