//! The folder of backups, and what their names say.
//!
//! A name has the time and a serial number. Only the number says which of two backups is the newer,
//! since the clock may have been wrong.

use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

use crate::room::Millis;

/// How the name of a backup begins.
const DATED: &str = "%Y-%m-%d-%H%M%S%.3f";
/// How the name of an unfinished copy begins.
pub(super) const PARTIAL: &str = ".partial-";
/// A database, and the files that SQLite may keep beside it.
pub(super) const PARTS: [&str; 4] = ["db-wal", "db-shm", "db-journal", "db"];

/// Why a backup was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    Daily,
    BeforeUpgrade,
    /// It is the database that a restore took the place of.
    Replaced,
    /// Somebody asked for it, so only they may remove it.
    Asked,
}

impl Reason {
    const ALL: [Self; 4] = [Self::Daily, Self::BeforeUpgrade, Self::Replaced, Self::Asked];

    fn ending(self) -> &'static str {
        match self {
            Self::Daily => "-daily.db",
            Self::BeforeUpgrade => "-before-upgrade.db",
            Self::Replaced => "-replaced.db",
            Self::Asked => "-backup.db",
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Backup {
    pub path: PathBuf,
    pub name: String,
    pub reason: Reason,
    /// When it was made, by the machine's clock and time zone. A file that somebody else named has none.
    pub made_at: Option<DateTime>,
    /// It is 0 if the name has none.
    serial: u64,
}

impl Backup {
    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str().filter(|name| name.ends_with(".db"))?.to_owned();
        let (reason, made_at, serial) = match read_name(&name) {
            Some((reason, made_at, serial)) => (reason, Some(made_at), serial),
            None => (Reason::Asked, None, 0),
        };
        Some(Self { path, name, reason, made_at, serial })
    }

    pub fn remove(&self) -> io::Result<()> {
        let parts = PARTS.map(|part| self.path.with_extension(part));
        parts.iter().filter(|part| part.exists()).try_for_each(fs::remove_file)
    }
}

fn read_name(name: &str) -> Option<(Reason, DateTime, u64)> {
    let (reason, start) = Reason::ALL
        .into_iter()
        .find_map(|reason| Some((reason, name.strip_suffix(reason.ending())?)))?;
    let (time, serial) = start.split_once("-n").unwrap_or((start, "0"));
    Some((reason, DateTime::strptime(DATED, time).ok()?, serial.parse().ok()?))
}

/// The folder of backups beside a database.
pub(crate) fn folder(database: &Path) -> PathBuf {
    database.with_file_name("backups")
}

fn entries(database: &Path) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder(database)).into_iter().flatten().flatten()
}

/// The backups of a database, newest first.
pub(crate) fn list(database: &Path) -> Vec<Backup> {
    let mut all: Vec<Backup> =
        entries(database).filter_map(|entry| Backup::at(entry.path())).collect();
    all.sort_by_key(|backup| Reverse((backup.serial, backup.made_at, backup.name.clone())));
    all
}

/// The time that a backup made at this moment has in its name.
pub(crate) fn local_time(at: Millis) -> DateTime {
    let moment = Timestamp::from_millisecond(at).unwrap_or_default();
    moment.to_zoned_datetime(TimeZone::system()).datetime()
}

/// Where the next backup of a database goes.
pub(crate) fn next_path(database: &Path, reason: Reason, now: Millis) -> io::Result<PathBuf> {
    fs::create_dir_all(folder(database))?;
    let serial = list(database).first().map_or(0, |latest| latest.serial).saturating_add(1);
    let time = local_time(now).strftime(DATED);
    Ok(folder(database).join(format!("{time}-n{serial}{}", reason.ending())))
}

/// A copy that was cut short by a crash is of no use, and would keep names that are erased later.
pub(in crate::store) fn clear_unfinished(database: &Path) {
    for entry in entries(database) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with(PARTIAL) && !name.ends_with("-restoring.db") {
            continue;
        }
        let path = entry.path();
        let removal =
            if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
        if let Err(error) = removal {
            tracing::warn!("{} could not be removed: {error}", path.display());
        }
    }
}
