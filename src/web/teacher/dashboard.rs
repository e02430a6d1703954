//! The teacher's first page: one button for a new room, and the rooms so far.

use askama::Template;
use axum::{http::HeaderMap, response::Response};

use crate::{
    live,
    nim::Setup,
    room::{Lesson, Millis},
    store::{ClassList, Paged, RoomSummary},
    web::{
        access::auth::{Owner, Teacher},
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
        ui,
    },
    words,
};

/// An unfinished room counts as live for this long after anything happened in it.
const LIVE_FOR: Millis = 2 * 60 * 60 * 1000;

#[derive(Template)]
#[template(path = "teacher/dashboard.html")]
struct DashboardPage {
    page: Page,
    query: Fields,
    free_play: bool,
    is_owner: bool,
    lists: Vec<ClassList>,
    rooms: Paged<RoomSummary>,
}

impl DashboardPage {
    fn is_live(&self, room: &RoomSummary) -> bool {
        !room.finished && live::now() - room.changed_at < LIVE_FOR
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    headers: HeaderMap,
    query: Fields,
) -> Result<Response, Problem> {
    app.network.note_teacher(&headers);
    let rooms = app.store.rooms(&teacher, query.page()?).await?;
    let free_play = app.store.allows_free_play().await?;
    let (is_owner, lists) = (teacher == app.owner, app.store.lists(&teacher).await?);
    Ok(page.show(|page| DashboardPage { page, query, free_play, is_owner, lists, rooms }))
}

pub(crate) async fn set_free_play(
    app: AppState,
    page: Page,
    _: Owner,
    fields: Fields,
) -> Result<Response, Problem> {
    app.store.allow_free_play(fields.required("allow")?).await.map_err(Problem::not_saved)?;
    Ok(page.redirect("/teacher"))
}
