//! The way in to games without a room, and when that is closed.

use askama::Template;
use axum::response::Response;

use crate::{
    live,
    nim::{NamedBoard, named_boards},
    room::Millis,
    say,
    web::{
        access::auth::Teacher,
        app::{App, AppState},
        page::Page,
        problem::Problem,
        ui::{self},
    },
};

/// After a join, a step or a move in a tournament or an experiment, so that nobody copies the
/// computer's replies.
const CLOSED_FOR: Millis = 15 * MINUTE;
const MINUTE: Millis = 60 * 1000;

/// Why a visitor may not play now, if they may not. A teacher always may.
pub(crate) async fn why_closed(
    app: &App,
    teacher: Option<Teacher>,
) -> Result<Option<Problem>, Problem> {
    if teacher.is_some() {
        return Ok(None);
    }
    if !app.store.allows_free_play().await? {
        return Ok(Some(Problem::FreePlayOff));
    }
    // A contest that is still to come was dated by a clock that has since been put right.
    let now = live::now();
    let opens_at = app.store.latest_contest(now).await?.map(|at| at + CLOSED_FOR);
    let wait = opens_at.map(|at| at - now).filter(|&wait| wait > 0);
    Ok(wait.map(|wait| Problem::FreePlayPaused { minutes: (wait + MINUTE - 1) / MINUTE }))
}

pub(super) async fn check_open(app: &App, teacher: Option<Teacher>) -> Result<(), Problem> {
    why_closed(app, teacher).await?.map_or(Ok(()), Err)
}

#[derive(Template)]
#[template(path = "play/choose.html")]
struct ChoosePage {
    page: Page,
    boards: &'static [NamedBoard],
    /// It gives each visitor a shuffle of their own.
    deal: u32,
}

pub(crate) async fn choose(
    app: AppState,
    page: Page,
    teacher: Option<Teacher>,
) -> Result<Response, Problem> {
    check_open(&app, teacher).await?;
    Ok(page.show(|page| ChoosePage { page, boards: named_boards(), deal: rand::random() }))
}
