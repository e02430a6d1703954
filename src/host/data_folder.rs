//! The folder that holds the database, locked against a second server.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    net::SocketAddr,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

const DATABASE: &str = "lastcoin.db";
const LOCK: &str = "lastcoin.lock";
const RUNNING: &str = "running.json";
const PORT: &str = "port.txt";

/// What a server leaves in its folder while it runs, for a second start and for a health check.
#[derive(Serialize, Deserialize)]
pub(crate) struct Running {
    pub address: SocketAddr,
    /// It signs the owner in, with a key that lasts for this run only.
    pub sign_in_link: String,
}

impl Running {
    pub fn in_folder(chosen: Option<PathBuf>) -> Option<Self> {
        let file = chosen_or_usual(chosen).ok()?.join(RUNNING);
        serde_json::from_slice(&fs::read(file).ok()?).ok()
    }
}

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
        let lock = File::create(path.join(LOCK)).map_err(unwritable)?;
        give_to_folders_owner(&path.join(DATABASE), [&path.join(LOCK)]);
        match lock.try_lock() {
            Ok(()) => {
                let folder = Self { path, _lock: lock };
                // A server that was killed has left its note behind.
                folder.forget_running();
                Ok(folder)
            }
            Err(TryLockError::WouldBlock) => Err(FolderError::InUse(path)),
            Err(TryLockError::Error(cause)) => Err(unwritable(cause)),
        }
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }

    /// The port that was found last time. Bookmarks and a firewall's rule may name it.
    pub fn kept_port(&self) -> Option<u16> {
        fs::read_to_string(self.path.join(PORT)).ok()?.trim().parse().ok()
    }

    pub fn keep_port(&self, port: u16) -> io::Result<()> {
        fs::write(self.path.join(PORT), port.to_string())
    }

    pub fn note_running(&self, running: &Running) -> io::Result<()> {
        // A temporary file is for its owner's eyes only, and appears whole when it is renamed.
        let mut file = tempfile::NamedTempFile::new_in(&self.path)?;
        file.write_all(&serde_json::to_vec(running)?)?;
        file.persist(self.path.join(RUNNING))?;
        Ok(())
    }

    fn forget_running(&self) {
        // Usually there is none.
        let _ = fs::remove_file(self.path.join(RUNNING));
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        self.forget_running();
    }
}

/// Root may back up or restore for a service that runs as another user, who has to be able to open
/// the files afterwards. Any that are outside the database's folder are left alone.
#[cfg(unix)]
pub(crate) fn give_to_folders_owner<const N: usize>(database: &Path, made: [&Path; N]) {
    use std::os::unix::fs::{MetadataExt, lchown};

    let Some(folder) = database.parent().and_then(|folder| folder.canonicalize().ok()) else {
        return;
    };
    let Ok(owner) = folder.metadata() else { return };
    for path in made.into_iter().filter_map(|path| path.canonicalize().ok()) {
        if path.starts_with(&folder) {
            // Anybody but root is refused, and has made the files as themselves.
            let _ = lchown(path, Some(owner.uid()), Some(owner.gid()));
        }
    }
}

/// On other systems a new file takes its permissions from its folder.
#[cfg(not(unix))]
pub(crate) fn give_to_folders_owner<const N: usize>(_database: &Path, _made: [&Path; N]) {}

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
