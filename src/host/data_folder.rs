//! The folder that holds the database, locked against a second server.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

const DATABASE: &str = "lastcoin.db";

#[derive(Debug, thiserror::Error)]
pub(crate) enum FolderError {
    #[error("There is no usual place for data on this system: name a folder with --data-dir.")]
    NoDefault,
    #[error("The data folder {} cannot be written to ({cause}): choose another with --data-dir.", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error(
        "Last Coin is already running with the data folder {}: use that window, or close it first.",
        .0.display()
    )]
    InUse(PathBuf),
}

#[derive(Debug)]
pub(crate) struct DataFolder {
    path: PathBuf,
    /// The system releases the lock however the process ends.
    _lock: File,
}

impl DataFolder {
    /// Where the database is or would be. It takes no lock, so a server may be using it.
    pub fn locate(chosen: Option<PathBuf>) -> Result<PathBuf, FolderError> {
        Ok(chosen_or_usual(chosen)?.join(DATABASE))
    }

    pub fn open(chosen: Option<PathBuf>) -> Result<Self, FolderError> {
        let mut path = Self::locate(chosen)?;
        path.pop();
        let unwritable = |cause| FolderError::Unwritable { path: path.clone(), cause };
        create_private(&path).map_err(unwritable)?;
        let lock = File::create(path.join("lastcoin.lock")).map_err(unwritable)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(FolderError::InUse(path)),
            Err(TryLockError::Error(cause)) => Err(unwritable(cause)),
        }
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }
}

fn chosen_or_usual(chosen: Option<PathBuf>) -> Result<PathBuf, FolderError> {
    if let Some(folder) = chosen {
        return Ok(folder);
    }
    // Local, not roaming: a school's roaming profile is a network share, where SQLite is unsafe.
    let user_data = dirs::data_local_dir().ok_or(FolderError::NoDefault)?;
    Ok(user_data.join("lastcoin"))
}

/// The folder will hold children's names, so other users of the machine are kept out.
fn create_private(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
