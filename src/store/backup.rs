//! Whole copies of the database, safe to make while games are being played.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

use super::{MIGRATOR, StoreError};

async fn read_only(file: &Path) -> Result<SqliteConnection, StoreError> {
    let options = SqliteConnectOptions::new().filename(file).read_only(true);
    Ok(options.disable_statement_logging().connect().await?)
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

async fn check(file: &Path) -> Result<(), StoreError> {
    let mut connection = read_only(file).await?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut connection).await?;
    connection.close().await?;
    if verdict != "ok" {
        return Err(StoreError::Unreadable(format!("it is damaged: {verdict}")));
    }
    Ok(())
}

/// The folder of backups beside a database.
pub(crate) fn folder(database: &Path) -> PathBuf {
    database.with_file_name("backups")
}

/// A name in that folder which says when, and why.
pub(crate) fn dated(database: &Path, why: &str) -> Result<PathBuf, StoreError> {
    fs::create_dir_all(folder(database))?;
    let now = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
    Ok(folder(database).join(format!("{}-{why}.db", now.strftime("%Y-%m-%d-%H%M%S%.3f"))))
}

/// The copy gets its name only once it is whole, checked and on the disk.
pub(crate) async fn copy(database: &Path, target: &Path) -> Result<(), StoreError> {
    let folder =
        target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let partial =
        tempfile::Builder::new().prefix(".partial-").tempfile_in(folder)?.into_temp_path();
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
        partial.persist_noclobber(target).map_err(|refusal| refusal.error)
    };
    Ok(tokio::task::spawn_blocking(finish).await.map_err(std::io::Error::other)??)
}

/// Puts a backup in the database's place, and says where the old one went, if there was one.
pub(crate) async fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>, StoreError> {
    if migrations_applied(backup, &MIGRATOR).await? == 0 {
        return Err(StoreError::Unreadable("it is empty".into()));
    }
    let incoming = dated(database, "restoring")?;
    let aside = dated(database, "replaced")?;
    copy(backup, &incoming).await?;
    let existed = database.exists();
    // The old database is renamed, since it may be too damaged to copy. Its WAL file goes with it,
    // because that holds the latest commits.
    for suffix in ["db", "db-wal", "db-shm"] {
        let part = database.with_extension(suffix);
        if part.exists() {
            fs::rename(part, aside.with_extension(suffix))?;
        }
    }
    fs::rename(incoming, database)?;
    Ok(existed.then_some(aside))
}
