//! Erasing a student from their class and from every room, so that the text leaves the files too.

use std::sync::Arc;

use super::detached::regardless;
use crate::{
    live::{self, LiveError},
    room::{Code, Command, Erasure, Pupil, Rejection, TeacherCommand},
    web::{app::App, problem::Problem},
};

/// Once the first commit is made, the rest will happen, after a restart if need be.
pub(crate) async fn erase_pupil(app: &Arc<App>, pupil: i64) -> Result<(), Problem> {
    let app = Arc::clone(app);
    regardless(async move {
        app.store.begin_erasing(pupil).await.map_err(Problem::not_saved)?;
        finish_pending(&app).await.map_err(|_| Problem::NotScrubbed)
    })
    .await
}

/// As with a student, the first commit decides it.
pub(crate) async fn delete_room(app: &Arc<App>, code: Code) -> Result<(), Problem> {
    let app = Arc::clone(app);
    regardless(async move {
        app.rooms.begin_deleting(code).await?;
        finish_pending(&app).await.map_err(|_| Problem::NotScrubbed)
    })
    .await
}

pub(super) async fn finish_pending(app: &App) -> Result<(), Problem> {
    let _one_at_a_time = app.class_work.lock().await;
    for pupil in app.store.pending_erasures().await? {
        for room in app.store.rooms_of_pupil(pupil.number).await? {
            erase_in_room(app, room.code, &pupil).await?;
        }
        app.store.finish_erasing(pupil.number).await.map_err(Problem::not_saved)?;
    }
    app.store.finish_deleting_rooms().await.map_err(Problem::not_saved)?;
    if app.store.is_scrub_due().await? {
        scrub(app).await?;
    }
    Ok(())
}

async fn erase_in_room(app: &App, code: Code, pupil: &Pupil) -> Result<(), Problem> {
    let erase = Command::Teacher(TeacherCommand::Erase(Erasure::Pupil(pupil.clone())));
    match app.rooms.get(code).await {
        Ok(live) => Ok(live.send(erase).await.map(drop)?),
        Err(LiveError::Refused(Rejection::NoSuchRoom)) => Ok(()),
        Err(LiveError::Unreadable(_)) => {
            app.store.erase_in_damaged_room(code, pupil).await.map_err(Problem::not_saved)
        }
        Err(error) => Err(error.into()),
    }
}

/// Clears what was erased out of the database's files.
pub(crate) async fn scrub(app: &App) -> Result<(), Problem> {
    app.store.scrub(live::now()).await.map_err(|error| {
        tracing::error!("erased text may remain in the files: {error}");
        Problem::NotScrubbed
    })
}
