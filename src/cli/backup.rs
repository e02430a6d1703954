//! Making a backup, and putting one back.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{anyhow, ensure};

use super::Data;
use crate::{host::DataFolder, store::backup};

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
        None => backup::dated(&database, "backup")?,
    };
    ensure!(!file.exists(), "{} already exists: choose a new file name.", file.display());
    backup::copy(&database, &file)
        .await
        .map_err(|error| anyhow!("No backup was made at {}: {error}.", file.display()))?;
    println!("{}", file.display());
    Ok(ExitCode::SUCCESS)
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn restore(Restore { file, data }: Restore) -> anyhow::Result<ExitCode> {
    let folder = DataFolder::open(data.data_dir)?;
    let database = folder.database();
    // The Backups page lists files by name alone.
    let listed = backup::folder(&database).join(&file);
    let file = if !file.exists() && listed.exists() { listed } else { file };
    ensure!(file.exists(), "{} was not restored: there is no such file.", file.display());
    let aside = backup::restore(&file, &database)
        .await
        .map_err(|error| anyhow!("{} was not restored: {error}.", file.display()))?;
    println!("Restored to {}.", database.display());
    if let Some(aside) = &aside {
        println!("The database that was there is now {}.", aside.display());
    }
    eprintln!(
        "Teachers, passwords and signed-in devices are as they were at the backup, even those that \
         you have removed since. Check them under Settings."
    );
    let returned = teachers_brought_back(&database, aside.as_deref()).await;
    if !returned.is_empty() {
        eprintln!("These teachers can sign in again: {}.", returned.join(", "));
    }
    Ok(ExitCode::SUCCESS)
}

/// If the replaced database cannot be read, any of them may have been removed.
async fn teachers_brought_back(restored: &Path, replaced: Option<&Path>) -> Vec<String> {
    let mut teachers = backup::colleagues_in(restored).await.unwrap_or_default();
    if let Some(replaced) = replaced {
        let before = backup::colleagues_in(replaced).await.unwrap_or_default();
        teachers.retain(|teacher| !before.contains(teacher));
    }
    teachers.into_iter().map(|(_, name)| name).collect()
}
