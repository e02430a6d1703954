//! Trying a class list out.

use axum::{Json, extract::Request};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    say,
    sheets::roster::{Roster, Skipped},
    web::{access::auth::Teacher, app::AppState, http::body, page::Page, problem::Problem},
};

#[derive(Serialize, ToSchema)]
pub(crate) struct RosterPreview {
    names: Vec<String>,
    groups: Vec<String>,
    skipped: Vec<Skipped>,
    /// Sentences. It is empty when the reader is sure.
    doubts: Vec<String>,
}

/// Reads the names in a class list, and stores nothing.
#[utoipa::path(
    post, path = "/rosters/preview", security(("teacher" = [])),
    request_body(description = "A text, xlsx, xls or ods file", content(("application/octet-stream"))),
    responses((status = 200, description = "The names", body = RosterPreview)),
)]
pub(crate) async fn preview_roster(
    app: AppState,
    page: Page,
    _: Teacher,
    request: Request,
) -> Result<Json<RosterPreview>, Problem> {
    let file = body::read(request).await?;
    let region = page.region();
    let roster = app.offload(move || Roster::read(&file, region)).await??;
    Ok(Json(RosterPreview {
        names: roster.students().map(|entry| entry.name.clone()).collect(),
        groups: roster.students().map(|entry| entry.group.clone()).collect(),
        skipped: roster.skipped(),
        doubts: roster.doubts.iter().map(|doubt| say::doubt(page.t, doubt).plain()).collect(),
    }))
}
