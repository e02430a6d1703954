//! Trying a class list out.

use axum::{Json, extract::Request};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    sheets::roster::{Roster, Skipped},
    web::{access::auth::Teacher, app::AppState, http::body, problem::Problem},
};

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
