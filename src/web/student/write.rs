//! Putting a rule or a strategy into words.

use askama::Template;
use axum::response::Response;

use crate::{
    room::{Field, Scope, SeatCommand, Topic},
    web::{access::room::OwnSeat, forms::Fields, page::Page, problem::Problem},
};

#[derive(Template)]
#[template(path = "student/write.html")]
struct WritePage {
    page: Page,
    seat_url: String,
    name: String,
    scope: Scope,
    topic: Topic,
    text: String,
}

pub(crate) async fn show(page: Page, own: OwnSeat, fields: Fields) -> Result<Response, Problem> {
    let scope = fields.scope()?;
    let (name, topic, saved) = own.room.live.read(|room| {
        let saved = room.written(own.seat, scope).map(|writing| writing.text.clone());
        room.topic(scope).map(|topic| (room[own.seat].name.clone(), topic, saved))
    })?;
    let text = fields.get("text").map(str::to_owned).or(saved).unwrap_or_default();
    Ok(page.show(|page| WritePage {
        seat_url: page.url(own.path()),
        page,
        name,
        scope,
        topic,
        text,
    }))
}

pub(crate) async fn save(page: Page, own: OwnSeat, fields: Fields) -> Result<Response, Problem> {
    match own.send(SeatCommand::Write(fields.scope()?, fields.text("text").to_owned())).await {
        Ok(()) => Ok(page.redirect(own.path())),
        Err(problem) => show(page.refused(problem)?, own, fields).await,
    }
}
