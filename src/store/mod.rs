//! All the SQL. One connection writes, and a read-only pool serves everything else.

mod boards;
mod listing;
mod log;
mod projection;
mod search;
mod settings;
mod statement;
mod teachers;
#[cfg(test)]
mod tests;
mod writer;

use std::{path::Path, sync::Arc};

use sqlx::{
    ConnectOptions, SqlitePool,
    migrate::MigrateError,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

pub(crate) use boards::SavedBoard;
pub(crate) use listing::{Paged, RoomSummary};
pub(crate) use log::StoredRoom;
pub(crate) use search::{FoundGame, GameSearch, JoinedRoom};
pub(crate) use teachers::TeacherId;
use writer::Writer;

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    #[error("it was written by a newer version of Last Coin")]
    Newer,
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
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Store {
    writer: Writer,
    readers: SqlitePool,
}

impl Store {
    /// Opens the database file, creating and migrating it as needed.
    pub async fn open(file: &Path) -> Result<Self, StoreError> {
        let options = SqliteConnectOptions::new().filename(file).disable_statement_logging();
        let mut connection = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain fsync leaves the data in the drive's cache.
            .pragma("fullfsync", "ON")
            .connect()
            .await?;
        sqlx::migrate!().run(&mut connection).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::Newer,
            other => StoreError::Unreadable(other.to_string()),
        })?;
        let readers = SqlitePoolOptions::new()
            .max_connections(4)
            .test_before_acquire(false)
            .connect_with(options.read_only(true))
            .await?;
        Ok(Self { writer: Writer::start(connection), readers })
    }

    /// Finishes the waiting writes and leaves the database as one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
