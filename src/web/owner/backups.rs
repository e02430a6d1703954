//! Making, fetching and deleting backups. They hold every teacher's rooms.

use std::{
    fs::{self, DirEntry},
    path::PathBuf,
};

use askama::Template;
use axum::{
    body::Body,
    extract::Path,
    http::header,
    response::{IntoResponse, Response},
};
use tokio_util::io::ReaderStream;

use crate::{
    store::{StoreError, backup},
    web::{
        access::auth::Owner,
        app::{App, AppState},
        confirm::{self, Question},
        forms::Form,
        page::Page,
        problem::Problem,
    },
};

const BACKUPS: &str = "/teacher/backups";

#[derive(Template)]
#[template(path = "owner/backups.html")]
struct BackupsPage {
    page: Page,
    folder: String,
    files: Vec<BackupFile>,
}

struct BackupFile {
    name: String,
    kilobytes: u64,
}

impl BackupFile {
    /// `None` for anything but a database whose name is safe in an address and in a header.
    fn of(entry: &DirEntry) -> Option<Self> {
        let name = entry.file_name().into_string().ok()?;
        let is_safe = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        if !name.ends_with(".db") || !name.chars().all(is_safe) {
            return None;
        }
        Some(Self { name, kilobytes: entry.metadata().ok()?.len() / 1024 })
    }
}

/// The newest first, since names are dated.
fn files(app: &App) -> Vec<BackupFile> {
    let Ok(entries) = fs::read_dir(backup::folder(&app.store.file)) else { return Vec::new() };
    let mut files: Vec<BackupFile> =
        entries.flatten().filter_map(|entry| BackupFile::of(&entry)).collect();
    files.sort_unstable_by(|a, b| b.name.cmp(&a.name));
    files
}

/// Accepts only a name from the folder's own listing, so that no path can be smuggled in.
fn find(app: &App, name: &str) -> Result<PathBuf, Problem> {
    if !files(app).iter().any(|file| file.name == name) {
        return Err(Problem::NotFound);
    }
    Ok(backup::folder(&app.store.file).join(name))
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Response {
    let folder = backup::folder(&app.store.file).display().to_string();
    page.show(|page| BackupsPage { page, folder, files: files(&app) })
}

pub(crate) async fn make(app: AppState, page: Page, _: Owner) -> Result<Response, Problem> {
    if let Err(error) = copy_database(&app).await {
        tracing::error!("no backup could be made: {error}");
        return Err(Problem::NoBackup);
    }
    Ok(page.redirect(BACKUPS))
}

async fn copy_database(app: &App) -> Result<(), StoreError> {
    let target = backup::dated(&app.store.file, "backup")?;
    backup::copy(&app.store.file, &target).await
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
    form: Form,
) -> Result<Response, Problem> {
    let database = find(&app, &name)?;
    if confirm::is_wanted(&form) {
        let t = page.t;
        let question = Question::new(
            t.confirm_backup_heading(),
            t.confirm_backup(&name),
            t.confirm_delete_button(),
        );
        return Ok(question.ask(page, &form, &format!("{BACKUPS}/{name}/delete"), BACKUPS));
    }
    // A database that a restore set aside may have its write-ahead log beside it.
    for extension in ["db-wal", "db-shm", "db"] {
        let file = database.with_extension(extension);
        if file.exists() {
            tokio::fs::remove_file(file).await.map_err(|error| Problem::not_saved(error.into()))?;
        }
    }
    Ok(page.redirect(BACKUPS))
}
