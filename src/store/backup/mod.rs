//! Whole copies of the database, safe to make while games are being played.

use std::{
    fmt,
    fs::{self, File},
    path::{Path, PathBuf},
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

use super::{MIGRATOR, StoreError};

/// How the name of a backup begins.
pub(crate) const DATED: &str = "%Y-%m-%d-%H%M%S%.3f";
const PARTIAL: &str = ".partial-";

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

/// The id and name of each invited teacher in a file that need not be the one in use.
pub(crate) async fn colleagues_in(file: &Path) -> Result<Vec<(String, String)>, StoreError> {
    let mut connection = read_only(file).await?;
    let query = sqlx::query_as("SELECT id, name FROM teachers WHERE NOT is_owner ORDER BY folded");
    let colleagues = query.fetch_all(&mut connection).await?;
    connection.close().await?;
    Ok(colleagues)
}

/// The folder of backups beside a database.
pub(crate) fn folder(database: &Path) -> PathBuf {
    database.with_file_name("backups")
}

/// Everything in that folder. The newest is first, since names are dated.
pub(crate) fn files(database: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(database)).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.sort_unstable_by(|a, b| b.cmp(a));
    files
}

/// A copy that was cut short by a crash is of no use, and would keep names that are erased later.
pub(super) fn clear_unfinished(database: &Path) {
    for file in files(database) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if (name.starts_with(PARTIAL) || name.ends_with("-restoring.db"))
            && let Err(error) = fs::remove_file(&file)
        {
            tracing::warn!("{} could not be removed: {error}", file.display());
        }
    }
}

/// What to do about a damaged database.
#[derive(Debug, Clone)]
pub(crate) struct Remedy {
    /// It restores the latest backup that is sound, if there is one.
    pub command: Option<String>,
}

impl Remedy {
    pub async fn find(database: &Path) -> Self {
        for file in files(database) {
            let is_ours = file.extension().is_some_and(|extension| extension == "db")
                && migrations_applied(&file, &MIGRATOR).await.is_ok_and(|applied| applied > 0);
            if is_ours && check(&file).await.is_ok() {
                return Self { command: Some(restore_command(&file, database)) };
            }
        }
        Self { command: None }
    }
}

/// For the console.
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.command {
            Some(command) => write!(
                f,
                "To go back to the latest good backup, run this while Last Coin is stopped:\n\n  \
                 {command}\n"
            ),
            None => write!(
                f,
                "Its folder has no good backup. Restore one from elsewhere with lastcoin restore, \
                 or start afresh in another folder with --data-dir."
            ),
        }
    }
}

/// It works from any folder, and whether or not the program is on the PATH.
pub(crate) fn restore_command(backup: &Path, database: &Path) -> String {
    let program = std::env::current_exe().unwrap_or_else(|_| "lastcoin".into());
    let data = database.parent().unwrap_or(Path::new("."));
    let [program, backup, data] = [&program, backup, data].map(as_argument);
    format!("{program} restore {backup} --data-dir {data}")
}

fn as_argument(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).display().to_string();
    let is_plain =
        |c: char| c.is_alphanumeric() || "-._:".contains(c) || std::path::is_separator(c);
    if path.chars().all(is_plain) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}

/// A name in that folder which says when, and why.
pub(crate) fn dated(database: &Path, why: &str) -> Result<PathBuf, StoreError> {
    fs::create_dir_all(folder(database))?;
    let now = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
    Ok(folder(database).join(format!("{}-{why}.db", now.strftime(DATED))))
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
    if aside.metadata().is_ok_and(|about| about.len() > 0) {
        // If it is too damaged for this, its log stays beside it.
        let _ = take_in_log(&aside).await;
    }
    Ok(existed.then_some(aside))
}

/// Makes a database one file, which is whole when it is downloaded.
async fn take_in_log(file: &Path) -> Result<(), StoreError> {
    let options = SqliteConnectOptions::new().filename(file).disable_statement_logging();
    let mut connection = options.connect().await?;
    sqlx::query("PRAGMA journal_mode = DELETE").execute(&mut connection).await?;
    Ok(connection.close().await?)
}
