//! Keeping a class and its rooms in step: names go to the rooms, and results come back.

use std::{collections::HashSet, sync::Arc};

use super::{Upkeep, UpkeepError, run_to_end};
use crate::{
    class::{ClassRoom, Edit},
    live::{self, LiveError, LiveRoom},
    room::{Code, Command, Millis, NewRoom, TeacherCommand},
    store::{ClassList, TeacherId},
    text::Language,
};

/// A room that has been quiet for this long is judged while it is still in memory.
const QUIET: Millis = 20_000;

/// Names go to the rooms.
impl Upkeep {
    /// Opens a room for a class, with its names as they are at that moment.
    pub async fn open_room(
        self: &Arc<Self>,
        teacher: TeacherId,
        class: i64,
        new: NewRoom,
        t: &'static Language,
    ) -> Result<Code, UpkeepError> {
        let upkeep = Arc::clone(self);
        run_to_end(async move {
            let _one_at_a_time = upkeep.class_work.lock().await;
            let class = Some(upkeep.store.roll(class).await?);
            Ok(upkeep.rooms.create(&teacher, NewRoom { class, ..new }, t).await?)
        })
        .await
    }

    /// Saves the edits, and passes them on to the rooms that they matter to.
    pub async fn edit_class(
        self: &Arc<Self>,
        list: &ClassList,
        edits: Vec<Edit>,
    ) -> Result<(), UpkeepError> {
        let (upkeep, list) = (Arc::clone(self), list.clone());
        run_to_end(async move {
            upkeep.store.edit_class(&list, &edits).await.map_err(UpkeepError::NotSaved)?;
            upkeep.pass_on_class_changes().await
        })
        .await
    }

    pub(super) async fn pass_on_class_changes(&self) -> Result<(), UpkeepError> {
        let _one_at_a_time = self.class_work.lock().await;
        let changes = self.store.class_changes().await?;
        let Some(latest) = changes.last() else { return Ok(()) };
        let mut to_follow = HashSet::new();
        for class in changes.iter().map(|change| change.class).collect::<HashSet<i64>>() {
            let rooms = self.class_rooms(class).await?.into_iter();
            to_follow
                .extend(rooms.filter(|room| room.follows_class(live::now())).map(|room| room.code));
            // A student who has just come needs a card if the others have theirs.
            if !self.store.cards(class).await?.is_empty() {
                self.make_missing_cards(class).await?;
            }
        }
        let mut to_correct = Vec::new();
        for pupil in changes.iter().filter_map(|change| change.corrected.as_ref()) {
            for room in self.store.rooms_of_pupil(pupil.number).await? {
                to_follow.insert(room.code);
                to_correct.push((room.code, pupil.clone()));
            }
        }
        for code in to_follow {
            match self.rooms.get(code).await {
                Ok(live) => self.send_roll(&live, None).await?,
                Err(LiveError::Refused(_) | LiveError::Unreadable(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        for (code, pupil) in to_correct {
            self.tell_room(code, Command::Teacher(TeacherCommand::CorrectName(pupil))).await?;
        }
        self.store.finish_class_changes(latest).await.map_err(UpkeepError::NotSaved)
    }

    /// Gives a room its class's names as they are now. `class` is for a room that has had none.
    pub async fn follow_class(
        self: &Arc<Self>,
        live: &Arc<LiveRoom>,
        class: Option<i64>,
    ) -> Result<(), UpkeepError> {
        let (upkeep, live) = (Arc::clone(self), Arc::clone(live));
        run_to_end(async move {
            let _one_at_a_time = upkeep.class_work.lock().await;
            upkeep.send_roll(&live, class).await
        })
        .await
    }

    /// The caller holds `class_work`.
    async fn send_roll(&self, live: &LiveRoom, class: Option<i64>) -> Result<(), UpkeepError> {
        let Some(class) = class.or_else(|| live.view(|views| views.class())) else { return Ok(()) };
        let roll = self.store.roll(class).await?;
        live.send(Command::Teacher(TeacherCommand::FollowClass(roll))).await?;
        Ok(())
    }
}

/// Results come back.
impl Upkeep {
    /// A class's rooms with their results. Only one that has changed since those were stored is judged.
    pub async fn class_rooms(&self, class: i64) -> Result<Vec<ClassRoom>, UpkeepError> {
        for (code, _) in self.store.rooms_with_old_results(Some(class)).await? {
            self.store_results(code).await?;
        }
        Ok(self.store.class_rooms(class).await?)
    }

    pub(super) async fn store_results_of_quiet_rooms(&self) -> Result<(), UpkeepError> {
        for (code, changed_at) in self.store.rooms_with_old_results(None).await? {
            if (live::now() - changed_at).abs() >= QUIET {
                self.store_results(code).await?;
            }
        }
        Ok(())
    }

    async fn store_results(&self, code: Code) -> Result<(), UpkeepError> {
        // A room that cannot be read now keeps its old results, and is tried again next time.
        let Ok(live) = self.rooms.get(code).await else { return Ok(()) };
        let (events, results) = self.rooms.results(&live).await?;
        self.store.save_results(code, events, &results).await.map_err(UpkeepError::NotSaved)
    }
}
