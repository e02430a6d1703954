//! Anonymising old rooms, if the owner has said how long names are kept.

use jiff::{Timestamp, ToSpan, tz::TimeZone};

use super::erasing::scrub;
use super::{Upkeep, UpkeepError};
use crate::{
    live::{self, LiveError},
    room::{Code, Command, Erasure, Millis, TeacherCommand},
};

/// An old room that is still in use keeps its names until it has been left alone for this long.
const QUIET_FOR: Millis = 7 * 24 * 60 * 60 * 1000;

pub(crate) async fn rooms_due(upkeep: &Upkeep, months: u8) -> Result<Vec<Code>, UpkeepError> {
    let today = Timestamp::now().to_zoned_datetime(TimeZone::UTC);
    let then = today.checked_sub(i32::from(months).months()).map_err(|_| LiveError::Panicked)?;
    let opened_before = then.timestamp().as_millisecond();
    Ok(upkeep.store.old_rooms_with_names(opened_before, live::now() - QUIET_FOR).await?)
}

pub(crate) async fn anonymise_rooms_due(upkeep: &Upkeep) -> Result<(), UpkeepError> {
    let Some(months) = upkeep.store.months_to_keep_names().await? else { return Ok(()) };
    let mut has_erased = false;
    for code in rooms_due(upkeep, months).await? {
        let erase = Command::Teacher(TeacherCommand::Erase(Erasure::Everyone));
        match upkeep.rooms.get(code).await {
            Ok(live) => {
                live.send(erase).await?;
                has_erased = true;
            }
            // A damaged room is logged as it fails to load, and must not hold up the others.
            Err(LiveError::Refused(_) | LiveError::Unreadable(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    if has_erased { scrub(upkeep).await } else { Ok(()) }
}
