//! Keeping a class and its rooms in step: names go to the rooms, and results come back.

use std::{collections::HashSet, sync::Arc};

use super::detached::run_to_end;
use super::{Upkeep, UpkeepError};
use crate::{
    class::{ClassRoom, Edit, RoomResults},
    insight::SolverSet,
    live::{self, LiveError, LiveRoom},
    room::{Code, Command, Millis, TeacherCommand},
    store::ClassList,
};

/// A room that has been quiet for this long is judged while it is still in memory.
const QUIET: Millis = 20_000;

/// Only a room that has changed since its results were stored is judged, which is one that is in use.
pub(crate) async fn class_rooms(
    upkeep: &Upkeep,
    class: i64,
) -> Result<Vec<ClassRoom>, UpkeepError> {
    for (code, _) in upkeep.store.rooms_with_old_results(Some(class)).await? {
        store_results(upkeep, code).await?;
    }
    Ok(upkeep.store.class_rooms(class).await?)
}

pub(super) async fn store_for_quiet_rooms(upkeep: &Upkeep) -> Result<(), UpkeepError> {
    for (code, changed_at) in upkeep.store.rooms_with_old_results(None).await? {
        if (live::now() - changed_at).abs() >= QUIET {
            store_results(upkeep, code).await?;
        }
    }
    Ok(())
}

async fn store_results(upkeep: &Upkeep, code: Code) -> Result<(), UpkeepError> {
    let saved = match upkeep.rooms.get(code).await {
        Ok(live) if live.read(|room| room.current_homework().is_some()) => {
            // Nothing is judged, so there is no need for a copy, or for every invention's solver.
            let (events, results) =
                live.read(|room| (room.log_length, RoomResults::of(room, &SolverSet::default())));
            upkeep.store.save_results(code, events, &results).await
        }
        Ok(live) => {
            let judged = upkeep
                .rooms
                .analyse(live, |room, solvers| (room.log_length, RoomResults::of(room, solvers)));
            let (events, results) = judged.await?;
            upkeep.store.save_results(code, events, &results).await
        }
        Err(_) => upkeep.store.keep_old_results(code).await,
    };
    saved.map_err(UpkeepError::NotSaved)
}

/// Saves the edits, and passes them on to the rooms that they matter to.
pub(crate) async fn edit_class(
    upkeep: &Arc<Upkeep>,
    list: &ClassList,
    edits: Vec<Edit>,
) -> Result<(), UpkeepError> {
    let (upkeep, list) = (Arc::clone(upkeep), list.clone());
    run_to_end(async move {
        upkeep.store.edit_class(&list, &edits).await.map_err(UpkeepError::NotSaved)?;
        let mut classes = HashSet::from([list.id]);
        let mut rooms = HashSet::new();
        for edit in &edits {
            match edit {
                Edit::Correct(pupil) => {
                    let named_in = upkeep.store.rooms_of_pupil(pupil.number).await?;
                    rooms.extend(named_in.into_iter().map(|room| room.code));
                }
                Edit::Move { class, .. } => drop(classes.insert(*class)),
                Edit::Add(_) | Edit::Archive { .. } => {}
            }
        }
        for class in classes {
            let all = class_rooms(&upkeep, class).await?.into_iter();
            rooms.extend(all.filter(|room| room.follows_class(live::now())).map(|room| room.code));
        }
        for code in rooms {
            match upkeep.rooms.get(code).await {
                Ok(live) => follow_class(&upkeep, &live, None).await?,
                Err(LiveError::Refused(_) | LiveError::Unreadable(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    })
    .await
}

/// Gives a room its class's names as they are now. `class` is for a room that has had none.
pub(crate) async fn follow_class(
    upkeep: &Upkeep,
    live: &LiveRoom,
    class: Option<i64>,
) -> Result<(), UpkeepError> {
    let Some(class) = class.or_else(|| live.read(|room| room.class)) else { return Ok(()) };
    // Or else a name that was read here could be put back just after it was erased.
    let _one_at_a_time = upkeep.class_work.lock().await;
    let roll = upkeep.store.roll(class).await?;
    live.send(Command::Teacher(TeacherCommand::FollowClass(roll))).await?;
    Ok(())
}
