//! The backups that the server makes and removes by itself.
//!
//! The clock may be wrong, so it never decides alone: a backup goes only just after a newer one has
//! been made and checked, one for one.

use super::{DAY, Upkeep};
use crate::{
    room::Millis,
    store::{
        StoreError,
        backup::{self, Backup, Reason},
    },
};

const KEPT_FOR_DAYS: i32 = 14;
const FEWEST_DAILY: usize = 7;
/// It is a day short of the 14 that are promised, since the server looks only now and then.
const ERASED_TEXT_KEPT_FOR: Millis = 13 * DAY;

impl Upkeep {
    /// Makes today's backup if it is due, and replaces those that have held erased text for too long.
    pub(super) async fn keep_backups(&self, now: Millis) -> Result<(), StoreError> {
        let is_first_day = backup::local_time(self.store.made_at().await?).date()
            == backup::local_time(now).date();
        if !is_first_day {
            self.make_todays_backup(now).await?;
        }
        let mut overdue = self.backups_to_replace().await?;
        overdue.retain(|(_, erased_at)| (now - erased_at).abs() >= ERASED_TEXT_KEPT_FOR);
        for (old, _) in overdue {
            let _no_scrub_meanwhile = self.backup_work.lock().await;
            self.make_backup(Reason::Daily, now).await?;
            old.remove()?;
        }
        Ok(())
    }

    /// Does nothing if the latest daily backup is today's.
    pub(super) async fn make_todays_backup(&self, now: Millis) -> Result<(), StoreError> {
        let _no_scrub_meanwhile = self.backup_work.lock().await;
        let today = backup::local_time(now).date();
        let days_old = |daily: &Backup| Some(today.since(daily.made_at?.date()).ok()?.get_days());
        let mut daily = backup::list(&self.store.file);
        daily.retain(|backup| backup.reason == Reason::Daily);
        if daily.first().and_then(days_old) == Some(0) {
            return Ok(());
        }
        self.make_backup(Reason::Daily, now).await?;
        if let Some(oldest) = daily.last()
            && daily.len() >= FEWEST_DAILY
            && days_old(oldest).is_some_and(|days| !(0..KEPT_FOR_DAYS).contains(&days))
        {
            oldest.remove()?;
        }
        Ok(())
    }

    pub async fn make_backup(&self, reason: Reason, now: Millis) -> Result<(), StoreError> {
        let database = &self.store.file;
        backup::copy(database, &backup::next_path(database, reason, now)?).await
    }

    /// The backups that the server made by itself and that hold erased text, each with the time of
    /// the erasing.
    pub async fn backups_to_replace(&self) -> Result<Vec<(Backup, Millis)>, StoreError> {
        let erased = self.store.backups_with_erased_text().await?;
        let all = backup::list(&self.store.file).into_iter();
        let own = all.filter(|backup| backup.reason != Reason::Asked);
        Ok(own.filter_map(|backup| erased.get(&backup.name).map(|&at| (backup, at))).collect())
    }

    /// Replaces them all with one new backup, at the owner's wish.
    pub async fn replace_backups(&self, now: Millis) -> Result<(), StoreError> {
        let _no_scrub_meanwhile = self.backup_work.lock().await;
        let old = self.backups_to_replace().await?;
        self.make_backup(Reason::Daily, now).await?;
        Ok(old.iter().try_for_each(|(backup, _)| backup.remove())?)
    }
}
