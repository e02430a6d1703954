//! A backup for each day in which something changed. No other backup is ever removed from here.

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::Upkeep;
use crate::{
    room::Millis,
    store::{StoreError, backup},
};

const WHY: &str = "daily";
const KEPT_FOR_DAYS: i32 = 14;

struct Daily {
    file: PathBuf,
    /// It is below zero if the clock was once ahead.
    days_old: i32,
}

fn all(upkeep: &Upkeep) -> Vec<Daily> {
    let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
    let daily = |file: PathBuf| {
        let name = file.file_name()?.to_str()?.strip_suffix(&format!("-{WHY}.db"))?;
        let day = Date::strptime(backup::DATED, name).ok()?;
        Some(Daily { days_old: today.since(day).ok()?.get_days(), file })
    };
    backup::files(&upkeep.store.file).into_iter().filter_map(daily).collect()
}

/// It is 0 for a file that is missing or empty.
fn changed_at(file: &Path) -> Millis {
    let about = file.metadata().ok().filter(|about| about.len() > 0);
    let modified = about.and_then(|about| Timestamp::try_from(about.modified().ok()?).ok());
    modified.map_or(0, Timestamp::as_millisecond)
}

async fn make(upkeep: &Upkeep) -> Result<(), StoreError> {
    backup::copy(&upkeep.store.file, &backup::dated(&upkeep.store.file, WHY)?).await
}

pub(super) async fn keep_up(upkeep: &Upkeep) -> Result<(), StoreError> {
    let (kept, expired): (Vec<Daily>, Vec<Daily>) =
        all(upkeep).into_iter().partition(|daily| (0..KEPT_FOR_DAYS).contains(&daily.days_old));
    let database = &upkeep.store.file;
    let changed = changed_at(database).max(changed_at(&database.with_extension("db-wal")));
    let is_due = match kept.first() {
        Some(latest) => latest.days_old > 0 && changed > changed_at(&latest.file),
        None => !upkeep.store.was_made_today().await?,
    };
    if is_due {
        make(upkeep).await?;
    }
    Ok(expired.into_iter().try_for_each(|daily| fs::remove_file(daily.file))?)
}

/// Whether any of them is older than something that has been erased.
pub(crate) async fn keep_erased_text(upkeep: &Upkeep) -> Result<bool, StoreError> {
    let Some(erased_at) = upkeep.store.erased_at().await? else { return Ok(false) };
    Ok(all(upkeep).iter().any(|daily| changed_at(&daily.file) <= erased_at))
}

/// The old ones go only once the new one is safe.
pub(crate) async fn replace(upkeep: &Upkeep) -> Result<(), StoreError> {
    let old = all(upkeep);
    make(upkeep).await?;
    Ok(old.into_iter().try_for_each(|daily| fs::remove_file(daily.file))?)
}
