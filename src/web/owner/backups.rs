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
    store::{StoreError, backup},
    upkeep::backups,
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
    database: PathBuf,
    files: Vec<BackupFile>,
    keep_erased_text: bool,
}

impl BackupsPage {
    fn restore_command(&self, file: &BackupFile) -> String {
        backup::restore_command(&backup::folder(&self.database).join(&file.name), &self.database)
    }
}

struct BackupFile {
    name: String,
    kilobytes: u64,
}

impl BackupFile {
    /// `None` for anything but a database whose name is safe in an address and in a header.
    fn of(file: PathBuf) -> Option<Self> {
        let name = file.file_name()?.to_str()?.to_owned();
        let is_safe = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        if !name.ends_with(".db") || !name.chars().all(is_safe) {
            return None;
        }
        Some(Self { name, kilobytes: file.metadata().ok()?.len() / 1024 })
    }
}

fn files(app: &App) -> Vec<BackupFile> {
    backup::files(&app.store.file).into_iter().filter_map(BackupFile::of).collect()
}

/// Accepts only a name from the folder's own listing, so that no path can be smuggled in.
fn find(app: &App, name: &str) -> Result<PathBuf, Problem> {
    if !files(app).iter().any(|file| file.name == name) {
        return Err(Problem::NotFound);
    }
    Ok(backup::folder(&app.store.file).join(name))
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Response {
    // The page is needed most when the database cannot be read.
    let keep_erased_text = backups::keep_erased_text(&app.upkeep).await.unwrap_or(false);
    let database = app.store.file.clone();
    page.show(|page| BackupsPage { page, database, files: files(&app), keep_erased_text })
}

pub(crate) async fn make(
    app: AppState,
    page: Page,
    _: Owner,
    form: Form,
) -> Result<Response, Problem> {
    let made = if form.has("replace_daily") {
        backups::replace(&app.upkeep).await
    } else {
        copy_database(&app).await
    };
    if let Err(error) = made {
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
