//! Erasing a student from their class and from every room, so that the text leaves the files too.

use std::sync::Arc;

use super::detached::run_to_end;
use super::{Upkeep, UpkeepError};
use crate::{
    live::{self, LiveError},
    room::{Code, Command, Erasure, Pupil, Rejection, TeacherCommand},
};

/// Once the first commit is made, the rest will happen, after a restart if need be.
pub(crate) async fn erase_pupil(upkeep: &Arc<Upkeep>, pupil: i64) -> Result<(), UpkeepError> {
    let upkeep = Arc::clone(upkeep);
    run_to_end(async move {
        upkeep.store.begin_erasing(pupil).await.map_err(UpkeepError::NotSaved)?;
        finish_pending(&upkeep).await.map_err(|_| UpkeepError::NotScrubbed)
    })
    .await
}

/// As with a student, the first commit decides it.
pub(crate) async fn delete_room(upkeep: &Arc<Upkeep>, code: Code) -> Result<(), UpkeepError> {
    let upkeep = Arc::clone(upkeep);
    run_to_end(async move {
        upkeep.rooms.begin_deleting(code).await?;
        finish_pending(&upkeep).await.map_err(|_| UpkeepError::NotScrubbed)
    })
    .await
}

pub(super) async fn finish_pending(upkeep: &Upkeep) -> Result<(), UpkeepError> {
    let _one_at_a_time = upkeep.class_work.lock().await;
    for pupil in upkeep.store.pending_erasures().await? {
        for room in upkeep.store.rooms_of_pupil(pupil.number).await? {
            erase_in_room(upkeep, room.code, &pupil).await?;
        }
        upkeep.store.finish_erasing(pupil.number).await.map_err(UpkeepError::NotSaved)?;
    }
    upkeep.store.finish_deleting_rooms().await.map_err(UpkeepError::NotSaved)?;
    if upkeep.store.is_scrub_due().await? {
        scrub(upkeep).await?;
    }
    Ok(())
}

async fn erase_in_room(upkeep: &Upkeep, code: Code, pupil: &Pupil) -> Result<(), UpkeepError> {
    let erase = Command::Teacher(TeacherCommand::Erase(Erasure::Pupil(pupil.clone())));
    match upkeep.rooms.get(code).await {
        Ok(live) => Ok(live.send(erase).await.map(drop)?),
        Err(LiveError::Refused(Rejection::NoSuchRoom)) => Ok(()),
        Err(LiveError::Unreadable(_)) => {
            upkeep.store.erase_in_damaged_room(code, pupil).await.map_err(UpkeepError::NotSaved)
        }
        Err(error) => Err(error.into()),
    }
}

/// Clears what was erased out of the database's files.
pub(crate) async fn scrub(upkeep: &Upkeep) -> Result<(), UpkeepError> {
    upkeep.store.scrub(live::now()).await.map_err(|error| {
        tracing::error!("erased text may remain in the files: {error}");
        UpkeepError::NotScrubbed
    })
}
