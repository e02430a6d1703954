//! Putting a backup in the database's place.
//!
//! The backup is made ready in a scratch folder, so the database is untouched until the last step.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::{
    CarriedOver, Reason, carry_over, copy,
    folder::{PARTIAL, PARTS},
    migrations_applied, next_path,
};
use crate::{
    room::Millis,
    store::{MIGRATOR, Store, StoreError},
};

/// A restore that is under way.
pub(crate) struct Restoring {
    /// A copy of the backup, brought up to this version's format.
    pub store: Store,
    database: PathBuf,
    scratch: TempDir,
}

impl Restoring {
    pub async fn begin(backup: &Path, database: &Path) -> Result<Self, StoreError> {
        if migrations_applied(backup, &MIGRATOR).await? == 0 {
            return Err(StoreError::Unreadable("it is empty".into()));
        }
        let backups = super::folder(database);
        fs::create_dir_all(&backups)?;
        let scratch = tempfile::Builder::new().prefix(PARTIAL).tempdir_in(backups)?;
        let incoming = scratch.path().join("incoming.db");
        copy(backup, &incoming).await?;
        Ok(Self { store: Store::open(&incoming).await?, database: database.to_owned(), scratch })
    }

    /// Keeps out whoever has been shut out since the backup, and says what has to be erased again.
    /// If the replaced database cannot say, it signs everyone out and gives `None`.
    pub async fn carry_over(&self) -> Result<Option<CarriedOver>, StoreError> {
        let carried = match self.copy_of_replaced().await {
            Ok(replaced) => carry_over::from(&replaced, &self.store.file).await.unwrap_or(None),
            Err(_) => None,
        };
        if carried.is_none() {
            self.store.sign_everyone_out().await?;
        }
        Ok(carried)
    }

    /// The files are copied as they are, since one that is damaged may still have the rows we need.
    async fn copy_of_replaced(&self) -> Result<PathBuf, StoreError> {
        let replaced = self.scratch.path().join("replaced.db");
        for part in PARTS.into_iter().filter(|part| self.database.with_extension(part).exists()) {
            fs::copy(self.database.with_extension(part), replaced.with_extension(part))?;
        }
        Store::open(&replaced).await?.close().await;
        Ok(replaced)
    }

    /// Says where the database that was there has gone, if there was one.
    pub async fn finish(self, now: Millis) -> Result<Option<PathBuf>, StoreError> {
        self.store.close().await;
        let ready = self.scratch.path().join("ready.db");
        copy(&self.store.file, &ready).await?;

        let database = &self.database;
        let existed = database.exists();
        if database.metadata().is_ok_and(|about| about.len() > 0) {
            // If it is too damaged for this, its log goes along beside it.
            let _ = make_one_file(database).await;
        }
        // It is renamed, since it may be too damaged to copy.
        let aside = next_path(database, Reason::Replaced, now)?;
        for part in PARTS.into_iter().filter(|part| database.with_extension(part).exists()) {
            fs::rename(database.with_extension(part), aside.with_extension(part))?;
        }
        fs::rename(ready, database)?;
        Ok(existed.then_some(aside))
    }
}

/// Takes a database's log into it, so that it is whole when it is moved or downloaded.
async fn make_one_file(file: &Path) -> Result<(), StoreError> {
    let options = SqliteConnectOptions::new().filename(file).disable_statement_logging();
    let mut connection = options.connect().await?;
    sqlx::query("PRAGMA journal_mode = DELETE").execute(&mut connection).await?;
    Ok(connection.close().await?)
}
