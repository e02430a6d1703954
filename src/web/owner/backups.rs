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
    live,
    store::backup::{self, Backup, Reason},
    text::Text,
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
    /// How many of the server's own backups hold erased text.
    to_replace: usize,
}

impl BackupsPage {
    fn restore_command(&self, file: &BackupFile) -> String {
        backup::restore_command(&backup::folder(&self.database).join(&file.name), &self.database)
    }
}

struct BackupFile {
    name: String,
    kilobytes: u64,
    /// What is said about it, if it holds something that has been erased.
    erased_text: Option<Text>,
}

/// The backups whose names are safe in an address and in a header.
fn listed(app: &App) -> impl Iterator<Item = Backup> {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    backup::list(&app.store.file).into_iter().filter(move |backup| backup.name.chars().all(is_safe))
}

/// Accepts only a name from the folder's own listing, so that no path can be smuggled in.
fn find(app: &App, name: &str) -> Result<Backup, Problem> {
    listed(app).find(|backup| backup.name == name).ok_or(Problem::NotFound)
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Response {
    // The page is needed most when the database cannot be read.
    let erased = app.store.backups_with_erased_text().await.unwrap_or_default();
    let to_replace = app.upkeep.backups_to_replace().await.map_or(0, |backups| backups.len());
    let file = |backup: Backup| BackupFile {
        kilobytes: backup.path.metadata().map_or(0, |about| about.len() / 1024),
        erased_text: erased.contains_key(&backup.name).then(|| match backup.reason {
            Reason::Asked => page.t.backups_erased_text_stays(),
            _ => page.t.backups_erased_text_goes(),
        }),
        name: backup.name,
    };
    let files = listed(&app).map(file).collect();
    let database = app.store.file.clone();
    page.show(|page| BackupsPage { page, database, files, to_replace })
}

pub(crate) async fn make(
    app: AppState,
    page: Page,
    _: Owner,
    form: Form,
) -> Result<Response, Problem> {
    let made = if !form.has("replace_daily") {
        app.upkeep.make_backup(Reason::Asked, live::now()).await
    } else if confirm::is_wanted(&form) {
        let t = page.t;
        let old = app.upkeep.backups_to_replace().await?;
        let names = t.series(old.iter().map(|(backup, _)| &backup.name));
        let question = Question::new(
            t.confirm_replace_backups_heading(),
            t.confirm_replace_backups(names),
            t.backups_replace_daily(),
        );
        return Ok(question.ask(page, &form, BACKUPS, BACKUPS));
    } else {
        app.upkeep.replace_backups(live::now()).await
    };
    if let Err(error) = made {
        tracing::error!("no backup could be made: {error}");
        return Err(Problem::NoBackup);
    }
    Ok(page.redirect(BACKUPS))
}

pub(crate) async fn download(
    app: AppState,
    _: Owner,
    Path(name): Path<String>,
) -> Result<Response, Problem> {
    let file =
        tokio::fs::File::open(find(&app, &name)?.path).await.map_err(|_| Problem::NotFound)?;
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
    let backup = find(&app, &name)?;
    if confirm::is_wanted(&form) {
        let t = page.t;
        let question = Question::new(
            t.confirm_backup_heading(),
            t.confirm_backup(&name),
            t.confirm_delete_button(),
        );
        return Ok(question.ask(page, &form, &format!("{BACKUPS}/{name}/delete"), BACKUPS));
    }
    backup.remove().map_err(|error| Problem::not_saved(error.into()))?;
    Ok(page.redirect(BACKUPS))
}
