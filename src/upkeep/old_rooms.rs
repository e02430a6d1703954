//! Anonymising old rooms, if the owner has said how long names are kept.

use std::sync::Arc;

use jiff::{Timestamp, ToSpan, tz::TimeZone};

use super::{DAY, Upkeep, UpkeepError, run_to_end};
use crate::{
    live,
    room::{Code, Command, Erasure, Millis, TeacherCommand},
    store::StoreError,
};

/// An old room that is still in use keeps its names until it has been left alone for this long.
const QUIET_FOR: Millis = 7 * DAY;
/// A clock that is further on than this since it was last seen may be wrong. A laptop that is used
/// for one lesson a week stays within it.
const LEAP: Millis = 10 * DAY;

impl Upkeep {
    pub async fn old_rooms(&self, months: u8, now: Millis) -> Result<Vec<Code>, StoreError> {
        let today = Timestamp::from_millisecond(now).unwrap_or_default();
        let then = today.to_zoned_datetime(TimeZone::UTC).checked_sub(i32::from(months).months());
        let opened_before = then.map_or(0, |then| then.timestamp().as_millisecond());
        self.store.old_rooms_with_names(opened_before, now - QUIET_FOR).await
    }

    async fn has_clock_leapt(&self, now: Millis) -> Result<bool, StoreError> {
        Ok(self.store.clock_seen().await?.is_some_and(|seen| now - seen > LEAP))
    }

    /// How many old rooms are waiting for the owner to agree that the clock is right.
    pub async fn rooms_awaiting_the_owner(&self, now: Millis) -> Result<usize, StoreError> {
        match self.store.months_to_keep_names().await? {
            Some(months) if self.has_clock_leapt(now).await? => {
                Ok(self.old_rooms(months, now).await?.len())
            }
            _ => Ok(0),
        }
    }

    /// Saves the owner's choice. They have just been shown today's date, so the clock is believed.
    pub async fn keep_names_for(self: &Arc<Self>, months: Option<u8>) -> Result<(), UpkeepError> {
        let upkeep = Arc::clone(self);
        run_to_end(async move {
            let now = live::now();
            upkeep.store.keep_names_for(months).await.map_err(UpkeepError::NotSaved)?;
            upkeep.store.believe_clock(now).await.map_err(UpkeepError::NotSaved)?;
            upkeep.anonymise_old_rooms(now).await
        })
        .await
    }

    pub(super) async fn anonymise_old_rooms(&self, now: Millis) -> Result<(), UpkeepError> {
        if self.has_clock_leapt(now).await? {
            return Ok(());
        }
        self.store.believe_clock(now).await.map_err(UpkeepError::NotSaved)?;
        let Some(months) = self.store.months_to_keep_names().await? else { return Ok(()) };
        let old = self.old_rooms(months, now).await?;
        if !old.is_empty() {
            self.make_todays_backup(now).await.map_err(UpkeepError::NotSaved)?;
        }
        for code in old {
            self.tell_room(code, Command::Teacher(TeacherCommand::Erase(Erasure::Everyone)))
                .await?;
        }
        self.scrub(now).await
    }
}
