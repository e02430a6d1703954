//! A backup for each day in which something changed. No other backup is ever removed from here.

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use crate::{
    room::Millis,
    store::{StoreError, backup},
    web::app::App,
};

const WHY: &str = "daily";
const KEPT_FOR_DAYS: i32 = 14;

struct Daily {
    file: PathBuf,
    /// It is below zero if the clock was once ahead.
    days_old: i32,
}

fn all(app: &App) -> Vec<Daily> {
    let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
    let daily = |file: PathBuf| {
        let name = file.file_name()?.to_str()?.strip_suffix(&format!("-{WHY}.db"))?;
        let day = Date::strptime(backup::DATED, name).ok()?;
        Some(Daily { days_old: today.since(day).ok()?.get_days(), file })
    };
    backup::files(&app.store.file).into_iter().filter_map(daily).collect()
}

/// It is 0 for a file that is missing or empty.
fn changed_at(file: &Path) -> Millis {
    let about = file.metadata().ok().filter(|about| about.len() > 0);
    let modified = about.and_then(|about| Timestamp::try_from(about.modified().ok()?).ok());
    modified.map_or(0, Timestamp::as_millisecond)
}

async fn make(app: &App) -> Result<(), StoreError> {
    backup::copy(&app.store.file, &backup::dated(&app.store.file, WHY)?).await
}

pub(super) async fn keep_up(app: &App) -> Result<(), StoreError> {
    let (kept, expired): (Vec<Daily>, Vec<Daily>) =
        all(app).into_iter().partition(|daily| (0..KEPT_FOR_DAYS).contains(&daily.days_old));
    let database = &app.store.file;
    let changed = changed_at(database).max(changed_at(&database.with_extension("db-wal")));
    let is_due = match kept.first() {
        Some(latest) => latest.days_old > 0 && changed > changed_at(&latest.file),
        None => !app.store.was_made_today().await?,
    };
    if is_due {
        make(app).await?;
    }
    Ok(expired.into_iter().try_for_each(|daily| fs::remove_file(daily.file))?)
}

/// Whether any of them is older than something that has been erased.
pub(crate) async fn keep_erased_text(app: &App) -> Result<bool, StoreError> {
    let Some(erased_at) = app.store.erased_at().await? else { return Ok(false) };
    Ok(all(app).iter().any(|daily| changed_at(&daily.file) <= erased_at))
}

/// The old ones go only once the new one is safe.
pub(crate) async fn replace(app: &App) -> Result<(), StoreError> {
    let old = all(app);
    make(app).await?;
    Ok(old.into_iter().try_for_each(|daily| fs::remove_file(daily.file))?)
}
