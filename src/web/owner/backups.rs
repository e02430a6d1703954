//! Making, fetching and deleting backups. They hold every teacher's rooms.

use std::path::PathBuf;

use askama::Template;
use axum::{
    body::Body,
    extract::Path,
    http::header,
    response::{IntoResponse, Response},
};
use tokio_util::io::ReaderStream;

use crate::{
    store::backup,
    web::{access::auth::Owner, app::AppState, page::Page, problem::Problem},
};

#[derive(Template)]
#[template(path = "owner/backups.html")]
struct BackupsPage {
    page: Page,
    folder: String,
    /// Names and sizes, the newest first.
    files: Vec<(String, u64)>,
}

fn files(app: &AppState) -> Vec<(String, u64)> {
    let entries =
        std::fs::read_dir(backup::folder(&app.store.file)).into_iter().flatten().flatten();
    let sized = entries.filter_map(|entry| {
        Some((entry.file_name().into_string().ok()?, entry.metadata().ok()?.len()))
    });
    let is_ours = |name: &str| {
        name.ends_with(".db")
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
    };
    let mut files: Vec<(String, u64)> = sized.filter(|(name, _)| is_ours(name)).collect();
    files.sort_unstable_by(|a, b| b.cmp(a));
    files
}

/// Only a name from the folder's own listing, so that no path can be smuggled in.
fn find(app: &AppState, name: &str) -> Result<PathBuf, Problem> {
    let listed = files(app).iter().any(|(known, _)| known == name);
    listed.then(|| backup::folder(&app.store.file).join(name)).ok_or(Problem::NotFound)
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Response {
    let folder = backup::folder(&app.store.file).display().to_string();
    page.show(|page| BackupsPage { page, folder, files: files(&app) })
}

pub(crate) async fn make(app: AppState, page: Page, _: Owner) -> Result<Response, Problem> {
    let made =
        async { backup::copy(&app.store.file, &backup::dated(&app.store.file, "backup")?).await };
    made.await
        .inspect_err(|error| tracing::error!("no backup could be made: {error}"))
        .map_err(|_| Problem::NoBackup)?;
    Ok(page.redirect("/teacher/backups"))
}

pub(crate) async fn download(
    app: AppState,
    _: Owner,
    Path(name): Path<String>,
) -> Result<Response, Problem> {
    let file = tokio::fs::File::open(find(&app, &name)?).await.map_err(|_| Problem::NotFound)?;
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.sqlite3".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"lastcoin-{name}\"")),
    ];
    Ok((headers, Body::from_stream(ReaderStream::new(file))).into_response())
}

pub(crate) async fn delete(
    app: AppState,
    page: Page,
    _: Owner,
    Path(name): Path<String>,
) -> Result<Response, Problem> {
    let file = find(&app, &name)?;
    // A database that a restore set aside may have its log beside it.
    for part in ["db-wal", "db-shm", "db"]
        .map(|suffix| file.with_extension(suffix))
        .iter()
        .filter(|part| part.exists())
    {
        tokio::fs::remove_file(part).await.map_err(|error| Problem::not_saved(error.into()))?;
    }
    Ok(page.redirect("/teacher/backups"))
}
