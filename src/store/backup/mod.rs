//! Whole copies of the database, safe to make while games are being played.

mod carry_over;
mod folder;
mod remedy;
mod restore;

use std::{fs::File, io, path::Path};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

pub(crate) use carry_over::{CarriedOver, ErasedSeat};
pub(super) use folder::clear_unfinished;
pub(crate) use folder::{Backup, Reason, folder, list, local_time, next_path};
pub(crate) use remedy::{Remedy, restore_command};
pub(crate) use restore::Restoring;

use self::folder::PARTIAL;
use super::{MIGRATOR, StoreError};

async fn read_only(file: &Path) -> Result<SqliteConnection, StoreError> {
    let options = SqliteConnectOptions::new().filename(file).disable_statement_logging();
    if file.with_extension("db-journal").exists() {
        // A crash has left a change half made, and only a connection that may write can undo it.
        let mut connection = options.connect().await?;
        sqlx::query("SELECT 1 FROM sqlite_schema").execute(&mut connection).await?;
        connection.close().await?;
    }
    Ok(options.read_only(true).connect().await?)
}

/// How many migrations a file has had. One from a newer version is refused, and nothing is written.
pub(super) async fn migrations_applied(
    file: &Path,
    migrator: &Migrator,
) -> Result<usize, StoreError> {
    let mut connection = read_only(file).await?;
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut connection)
            .await?;
    let versions: Vec<i64> = match &tables[..] {
        [] => Vec::new(),
        _ if !tables.iter().any(|table| table == "_sqlx_migrations") => {
            return Err(StoreError::Unreadable("it is not a Last Coin database".into()));
        }
        _ => {
            sqlx::query_scalar("SELECT version FROM _sqlx_migrations")
                .fetch_all(&mut connection)
                .await?
        }
    };
    connection.close().await?;
    if !versions.iter().all(|&version| migrator.version_exists(version)) {
        return Err(StoreError::Newer);
    }
    Ok(versions.len())
}

/// Reads every page.
pub(crate) async fn check(file: &Path) -> Result<(), StoreError> {
    let mut connection = read_only(file).await?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
    connection.close().await?;
    if verdict != "ok" {
        return Err(StoreError::Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
    }
    Ok(())
}

/// Whether a file is a whole database that this version can open.
pub(crate) async fn is_sound(file: &Path) -> bool {
    migrations_applied(file, &MIGRATOR).await.is_ok_and(|applied| applied > 0)
        && check(file).await.is_ok()
}

/// The copy gets its name only once it is whole, checked and on the disk.
pub(crate) async fn copy(database: &Path, target: &Path) -> Result<(), StoreError> {
    let folder =
        target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let partial = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder)?.into_temp_path();
    let mut connection = read_only(database).await?;
    sqlx::query("VACUUM INTO ?")
        .bind(partial.to_string_lossy().as_ref())
        .execute(&mut connection)
        .await?;
    connection.close().await?;
    check(&partial).await?;
    let target = target.to_owned();
    let finish = move || {
        File::options().write(true).open(&partial)?.sync_all()?;
        // Some volumes cannot rename a file on the condition that the new name is free.
        if target.exists() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        partial.persist(target).map_err(|refusal| refusal.error)
    };
    Ok(tokio::task::spawn_blocking(finish).await.map_err(io::Error::other)??)
}
