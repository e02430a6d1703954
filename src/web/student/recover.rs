//! Getting a seat back on another phone: with its code, or by asking the teacher.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::join::{take_seat, view_for};
use crate::{
    room::{Command, SeatId, TokenHash, comparable},
    text::Language,
    view::JoinView,
    web::{
        access::{
            auth::Device,
            room::{AnyRoom, seat_path},
        },
        app::{App, AppState},
        forms::{Flag, Form},
        page::Page,
        problem::Problem,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct RecoveryFields {
    name: String,
    seat_code: String,
    /// Asks the teacher, instead of giving the code.
    ask: Flag,
}

#[derive(Template)]
#[template(path = "student/recover.html")]
struct RecoveryPage {
    page: Page,
    room: JoinView,
    fields: RecoveryFields,
}

pub(crate) async fn show(
    page: Page,
    Device(token): Device,
    room: AnyRoom,
    form: Form,
) -> Result<Response, Problem> {
    let fields = form.read_verbatim()?;
    let room = view_for(&room.live, token);
    if room.needs_cards && page.alert.is_none() {
        return Ok(page.redirect(format!("/j/{}", room.code)));
    }
    Ok(page.show(|page| RecoveryPage { page, room, fields }))
}

pub(crate) async fn recover(
    app: AppState,
    page: Page,
    device: Device,
    room: AnyRoom,
    form: Form,
) -> Result<Response, Problem> {
    match regain_seat(&app, page.t, &room, device.0, form.read_verbatim()?).await {
        Ok(seat) => Ok(page.redirect(seat_path(room.code, seat))),
        Err(problem) => show(page.refused(problem)?, device, room, form).await,
    }
}

async fn regain_seat(
    app: &App,
    t: &'static Language,
    room: &AnyRoom,
    token: TokenHash,
    RecoveryFields { name, seat_code, ask }: RecoveryFields,
) -> Result<SeatId, Problem> {
    // Asking has an allowance of its own, so that guesses at a seat cannot shut its owner out.
    app.throttles.seat_codes.spend((room.code, comparable(&name), ask.is_set()))?;
    let command = if ask.is_set() {
        Command::Claim { name, token }
    } else {
        Command::Recover { name, code: seat_code, token }
    };
    take_seat(t, room, command).await
}
