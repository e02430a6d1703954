//! Making a backup, and putting one back.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{anyhow, ensure};

use super::Data;
use crate::{
    host::{self, DataFolder},
    live,
    store::backup::{self, Reason},
    upkeep::{self, Restored},
};

const WHAT_TO_CHECK: &str = "\
Nothing says what has changed since that backup, so every teacher and student has been signed out.
Do again whatever of these you did after it was made:
  - removing a teacher, or changing a password (Settings)
  - replacing a sign-in card (the class's page)
  - erasing a student, or anonymising a room";

#[derive(clap::Args)]
pub(super) struct Backup {
    /// The file to make [default: a dated one, in the data folder's backups]
    file: Option<PathBuf>,
    #[command(flatten)]
    data: Data,
}

#[derive(clap::Args)]
pub(super) struct Restore {
    /// The backup to put back
    file: PathBuf,
    #[command(flatten)]
    data: Data,
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn make(Backup { file, data }: Backup) -> anyhow::Result<ExitCode> {
    let database = DataFolder::locate(data.data_dir)?;
    ensure!(
        database.exists(),
        "There is no database at {}: name its folder with --data-dir.",
        database.display()
    );
    let file = match file {
        Some(file) => file,
        None => backup::next_path(&database, Reason::Asked, live::now())?,
    };
    ensure!(!file.exists(), "{} already exists: choose a new file name.", file.display());
    let outcome = backup::copy(&database, &file).await;
    host::give_to_folders_owner(&database, [file.as_path(), &backup::folder(&database)]);
    outcome.map_err(|error| anyhow!("No backup was made at {}: {error}.", file.display()))?;
    println!("{}", file.display());
    Ok(ExitCode::SUCCESS)
}

#[tokio::main]
pub(super) async fn restore(Restore { file, data }: Restore) -> anyhow::Result<ExitCode> {
    let folder = DataFolder::open(data.data_dir)?;
    let database = folder.database();
    // The Backups page lists files by name alone.
    let listed = backup::folder(&database).join(&file);
    let file = if !file.exists() && listed.exists() { listed } else { file };
    ensure!(file.exists(), "{} was not restored: there is no such file.", file.display());
    put_back(&file, &database).await?;
    Ok(ExitCode::SUCCESS)
}

/// Restores a backup, and says what came of it.
pub(super) async fn put_back(file: &Path, database: &Path) -> anyhow::Result<()> {
    let outcome = upkeep::restore(file, database).await;
    host::give_to_folders_owner(database, [database, &backup::folder(database)]);
    let Restored { replaced, carried_over } =
        outcome.map_err(|error| anyhow!("{} was not restored: {error}.", file.display()))?;
    println!("Restored to {}.", database.display());
    if let Some(replaced) = replaced {
        println!("The database that was there is now {}.", replaced.display());
    }
    match carried_over.map(|carried| carried.locked_teachers) {
        None => eprintln!("{WHAT_TO_CHECK}"),
        Some(teachers) if teachers.is_empty() => {}
        Some(teachers) => eprintln!(
            "These teachers are in the backup only, and cannot sign in until you reset their \
             passwords: {}.",
            teachers.join(", ")
        ),
    }
    Ok(())
}
