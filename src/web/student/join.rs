//! Getting into a room: by its code, to a new seat or back to an old one.

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    room::{Code, Command, Rejection, comparable},
    store::JoinedRoom,
    view::JoinView,
    web::{
        access::{
            auth::Device,
            client::Visit,
            room::{AnyRoom, seat_path},
        },
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
        ui,
    },
    words,
};

#[derive(Template)]
#[template(path = "student/front.html")]
struct FrontPage<'a> {
    page: Page,
    typed: &'a str,
    joined: Vec<JoinedRoom>,
    free_play: bool,
}

#[derive(Template)]
#[template(path = "student/join.html")]
struct JoinPage {
    page: Page,
    room: JoinView,
    fields: Fields,
    name_taken: bool,
}

#[derive(Template)]
#[template(path = "student/recover.html")]
struct RecoveryPage {
    page: Page,
    room: JoinView,
    fields: Fields,
}

pub(crate) async fn front(
    app: AppState,
    page: Page,
    _: Visit,
    Device(token): Device,
    query: Fields,
) -> Result<Response, Problem> {
    let Some(typed) = query.get("code") else {
        let joined = app.store.joined_rooms(token).await?;
        let free_play = crate::web::play::free_play::is_open(&app).await?;
        return Ok(page.show(|page| FrontPage { page, typed: "", joined, free_play }));
    };
    // The join page looks the code up, within the limit on guesses.
    match typed.parse::<Code>() {
        Ok(code) => Ok(page.redirect(format!("/j/{code}"))),
        Err(rejection) => ask_for_code(page, rejection.into(), typed),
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
pub(crate) async fn show(
    page: Page,
    _: Visit,
    Device(token): Device,
    Path(typed): Path<String>,
    room: Result<AnyRoom, Problem>,
    fields: Fields,
) -> Result<Response, Problem> {
    let room = match room {
        Ok(room) => room.live.read(|room| JoinView::of(room, token)),
        Err(problem) => return ask_for_code(page, problem, &typed),
    };
    Ok(match room.own_seats[..] {
        [(seat, _)] if !fields.has("new") => page.redirect(seat_path(room.code, seat)),
        _ => page.show(|page| JoinPage { page, room, fields, name_taken: false }),
    })
}

pub(crate) async fn join(
    page: Page,
    Device(token): Device,
    room: AnyRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    let command = match fields.optional("place")? {
        Some(place) => Command::JoinAsListed { place, token },
        None => Command::Join {
            name: fields.text("name").to_owned(),
            team: fields.optional("team")?,
            token,
        },
    };
    enter(page, &room, Ok(command), |page, problem| {
        let name_taken = matches!(problem, Problem::Refused(Rejection::NameTaken));
        JoinPage {
            page,
            room: room.live.read(|room| JoinView::of(room, token)),
            fields,
            name_taken,
        }
    })
    .await
}

pub(crate) async fn show_recovery(
    page: Page,
    Device(token): Device,
    room: AnyRoom,
    fields: Fields,
) -> Response {
    let room = room.live.read(|room| JoinView::of(room, token));
    page.show(|page| RecoveryPage { page, room, fields })
}

pub(crate) async fn recover(
    app: AppState,
    page: Page,
    Device(token): Device,
    room: AnyRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    let (name, code) = (fields.text("name").to_owned(), fields.text("seat_code").to_owned());
    // Asking has an allowance of its own, so that guesses at a seat cannot shut its owner out.
    let allowed = app.throttles.seat_codes.spend((room.code, comparable(&name), fields.has("ask")));
    let command = if fields.has("ask") {
        Command::Claim { name, token }
    } else {
        Command::Recover { name, code, token }
    };
    enter(page, &room, allowed.map(|()| command), |page, _| RecoveryPage {
        page,
        room: room.live.read(|room| JoinView::of(room, token)),
        fields,
    })
    .await
}

/// Goes to the seat that the command gains, or shows its form again with the reason.
async fn enter<T: Template>(
    page: Page,
    room: &AnyRoom,
    command: Result<Command, Problem>,
    form: impl FnOnce(Page, &Problem) -> T,
) -> Result<Response, Problem> {
    let sent = async { Ok::<_, Problem>(room.live.send(command?).await?) };
    match sent.await {
        Ok(seat) => Ok(page.redirect(seat_path(room.code, seat.ok_or(Problem::Internal)?))),
        Err(problem) => Ok(page.refused(problem.clone())?.show(|page| form(page, &problem))),
    }
}
