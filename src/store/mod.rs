//! All the SQL. One connection writes, and a read-only pool serves everything else.

pub(crate) mod backup;
mod boards;
mod classes;
mod clearing;
mod colleagues;
#[cfg(test)]
mod frozen;
mod listing;
mod log;
mod migrations;
mod old_events;
mod projection;
mod search;
mod settings;
mod statement;
mod summary;
mod teachers;
#[cfg(test)]
mod tests;
mod writer;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use sqlx::{
    ConnectOptions, SqlitePool,
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use backup::Reason;
pub(crate) use boards::SavedBoard;
pub(crate) use classes::{cards::CardHolder, erasures::NamedRoom, lists::ClassList};
pub(crate) use colleagues::Colleague;
pub(crate) use listing::{LessonRoom, ListedActivity, Paged, RoomSummary};
pub(crate) use log::StoredRoom;
use migrations::MIGRATOR;
pub(crate) use search::contests::Contest;
pub(crate) use search::{FoundGame, FoundGames, GameSearch, JoinedRoom};
pub(crate) use summary::{Summary, SummaryUpdate};
pub(crate) use teachers::{SignIn, SignedIn, TeacherId, Way};
use writer::Writer;

use crate::room::Millis;

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    #[error("{0}")]
    File(Arc<std::io::Error>),
    #[error("it was written by a newer version of Last Coin")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is missing or empty, though its log of recent changes is there")]
    OnlyALog,
    #[error("it is missing or empty, though it has backups")]
    OnlyBackups,
    #[error("{0}")]
    Unreadable(String),
    #[error("the database has been closed")]
    Closed,
}

impl StoreError {
    /// Whether the write met a row that was already there.
    pub fn is_conflict(&self) -> bool {
        let Self::Database(error) = self else { return false };
        error.as_database_error().is_some_and(sqlx::error::DatabaseError::is_unique_violation)
    }

    /// Whether it would have happened whatever was being written.
    fn is_from_the_disk(&self) -> bool {
        match self {
            Self::Database(error) => result_code(error) != Some(SQLITE_CONSTRAINT),
            _ => true,
        }
    }
}

const SQLITE_CORRUPT: u8 = 11;
const SQLITE_CONSTRAINT: u8 = 19;
const SQLITE_NOTADB: u8 = 26;

/// The last byte of SQLite's extended code is its general one.
fn result_code(error: &sqlx::Error) -> Option<u8> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended.to_le_bytes()[0])
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match (result_code(&error), error.as_database_error()) {
            (Some(SQLITE_CORRUPT | SQLITE_NOTADB), Some(cause)) => {
                Self::Damaged(cause.message().into())
            }
            _ => Self::Database(Arc::new(error)),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::File(Arc::new(error))
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Store {
    pub file: PathBuf,
    writer: Writer,
    readers: SqlitePool,
}

impl Store {
    /// Opens the database file, creating and migrating it as needed.
    pub async fn open(file: &Path) -> Result<Self, StoreError> {
        Self::open_with(file, &MIGRATOR).await
    }

    async fn open_with(file: &Path, migrator: &Migrator) -> Result<Self, StoreError> {
        let size = |file: &Path| file.metadata().map_or(0, |about| about.len());
        if size(file) == 0 && size(&file.with_extension("db-wal")) > 0 {
            // SQLite would make a new database, and overwrite the log.
            return Err(StoreError::OnlyALog);
        }
        backup::clear_unfinished(file);
        let applied =
            if file.exists() { backup::migrations_applied(file, migrator).await? } else { 0 };
        if applied == 0 && !backup::list(file).is_empty() {
            // An empty server would hide the loss, and its daily backups would replace the good ones.
            return Err(StoreError::OnlyBackups);
        }
        if 0 < applied && applied < migrator.iter().count() {
            let now = jiff::Timestamp::now().as_millisecond();
            backup::copy(file, &backup::next_path(file, Reason::BeforeUpgrade, now)?).await?;
        }
        let options = SqliteConnectOptions::new().filename(file).disable_statement_logging();
        let mut connection = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain fsync leaves the data in the drive's cache.
            .pragma("fullfsync", "ON")
            .pragma("secure_delete", "ON")
            // A migration that rebuilds a table would otherwise delete all that refers to it.
            .foreign_keys(false)
            .connect()
            .await?;
        migrator.run(&mut connection).await.map_err(|error| match error {
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
            other => StoreError::Unreadable(other.to_string()),
        })?;
        clearing::rewrite_if_old(&mut connection).await?;
        // A scrub's copy of the typed text stays off the disk.
        let settings = sqlx::raw_sql("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
        settings.execute(&mut connection).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(4)
            .test_before_acquire(false)
            .connect_with(options.read_only(true))
            .await?;
        Ok(Self { file: file.to_owned(), writer: Writer::start(connection), readers })
    }

    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new("."))
    }

    /// Whether the latest write was refused by the disk.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    /// When the database was first opened.
    pub async fn made_at(&self) -> Result<Millis, StoreError> {
        let query =
            sqlx::query_scalar("SELECT 1000 * unixepoch(min(installed_on)) FROM _sqlx_migrations");
        Ok(query.fetch_one(&self.readers).await?)
    }

    /// Finishes the waiting writes and leaves the database as one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
