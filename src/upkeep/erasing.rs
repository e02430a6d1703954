//! Erasing students and rooms, so that the text leaves the files too.
//!
//! The first commit decides each of these. The rest then happens, after a restart if need be.

use std::sync::Arc;

use super::{Upkeep, UpkeepError, run_to_end};
use crate::{
    live::{self, LiveError, LiveRoom},
    room::{Code, Command, Erasure, Millis, Pupil, Rejection, TeacherCommand},
    store::ClassList,
    text::Language,
};

impl Upkeep {
    /// Erases a student from their class, and from every room.
    pub async fn erase_pupil(self: &Arc<Self>, pupil: i64) -> Result<(), UpkeepError> {
        let store = self.store.clone();
        self.erase(async move { store.begin_erasing(pupil).await.map_err(UpkeepError::NotSaved) })
            .await
    }

    /// Erases one seat, or anonymises the room. `t` is the language of the names that take their place.
    pub async fn erase_in(
        self: &Arc<Self>,
        live: Arc<LiveRoom>,
        erasure: Erasure,
        t: &'static Language,
    ) -> Result<(), UpkeepError> {
        let command = Command::Teacher(TeacherCommand::Erase(erasure));
        let upkeep = Arc::clone(self);
        self.erase(async move {
            let _no_names_arrive = upkeep.class_work.lock().await;
            Ok(live.send_in(t, command).await.map(drop)?)
        })
        .await
    }

    pub async fn delete_room(self: &Arc<Self>, code: Code) -> Result<(), UpkeepError> {
        let rooms = Arc::clone(&self.rooms);
        self.erase(async move { Ok(rooms.begin_deleting(code).await?) }).await
    }

    /// Its open rooms go on offering the names, as they did, but are no longer its own.
    pub async fn delete_class(self: &Arc<Self>, list: ClassList) -> Result<(), UpkeepError> {
        let upkeep = Arc::clone(self);
        self.erase(async move {
            let is_its_own = |_, live: &LiveRoom| live.view(|views| views.class()) == Some(list.id);
            Ok(upkeep.rooms.reload_after(is_its_own, upkeep.store.delete_list(&list)).await?)
        })
        .await
    }

    async fn erase(
        self: &Arc<Self>,
        first_commit: impl Future<Output = Result<(), UpkeepError>> + Send + 'static,
    ) -> Result<(), UpkeepError> {
        let upkeep = Arc::clone(self);
        run_to_end(async move {
            first_commit.await?;
            upkeep.finish_erasing(live::now()).await.map_err(|_| UpkeepError::NotScrubbed)
        })
        .await
    }

    pub(super) async fn finish_erasing(&self, now: Millis) -> Result<(), UpkeepError> {
        let one_at_a_time = self.class_work.lock().await;
        for pupil in self.store.pending_erasures().await? {
            for room in self.store.rooms_of_pupil(pupil.number).await? {
                self.erase_pupil_from(room.code, &pupil).await?;
            }
            self.store.finish_erasing(pupil.number).await.map_err(UpkeepError::NotSaved)?;
        }
        drop(one_at_a_time);
        self.store.finish_deleting_rooms().await.map_err(UpkeepError::NotSaved)?;
        self.scrub(now).await
    }

    async fn erase_pupil_from(&self, code: Code, pupil: &Pupil) -> Result<(), UpkeepError> {
        let erase = Command::Teacher(TeacherCommand::Erase(Erasure::Pupil(pupil.clone())));
        match self.rooms.get(code).await {
            Ok(live) => Ok(live.send(erase).await.map(drop)?),
            Err(LiveError::Refused(Rejection::NoSuchRoom)) => Ok(()),
            Err(LiveError::Unreadable(_)) => {
                self.store.erase_in_damaged_room(code, pupil).await.map_err(UpkeepError::NotSaved)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Clears whatever has been erased out of the database's files.
    pub(super) async fn scrub(&self, now: Millis) -> Result<(), UpkeepError> {
        let _no_backup_meanwhile = self.backup_work.lock().await;
        self.store.scrub(now).await.map_err(|error| {
            tracing::error!("erased text may remain in the files: {error}");
            UpkeepError::NotScrubbed
        })
    }
}
