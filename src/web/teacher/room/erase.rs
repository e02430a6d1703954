//! Erasing a student, anonymising a room, or deleting it, so that the text leaves the files too.

use axum::{extract::Path, response::Response};

use crate::{
    room::{Code, Command, Erasure, SeatId, TeacherCommand},
    store::TeacherId,
    web::{
        access::{auth::Teacher, room::OwnRoom},
        app::{App, AppState},
        forms::Fields,
        page::Page,
        problem::Problem,
    },
};

pub(crate) async fn scrub(app: &App) -> Result<(), Problem> {
    app.store
        .scrub()
        .await
        .inspect_err(|error| tracing::error!("erased text may remain in the files: {error}"))
        .map_err(|_| Problem::NotScrubbed)
}

/// From the class list, and from every room that used it.
pub(crate) async fn erase_pupil(app: &App, teacher: &TeacherId, pupil: i64) -> Result<(), Problem> {
    for code in app.store.rooms_of_pupil(teacher, pupil).await? {
        app.rooms
            .get(code)
            .await?
            .send(Command::Teacher(TeacherCommand::Erase(Erasure::Pupil(pupil))))
            .await?;
    }
    app.store.delete_pupil(teacher, pupil).await.map_err(Problem::not_saved)
}

pub(crate) async fn erase(
    app: AppState,
    page: Page,
    room: OwnRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    let erasure = match fields.text("seat") {
        "all" => Erasure::Everyone,
        _ => Erasure::Seat(fields.required::<SeatId>("seat")?),
    };
    if let Erasure::Seat(seat) = erasure
        && let Some(pupil) = room.live.read(|room| room.pupil_in(room.find_seat(seat).ok()?))
    {
        erase_pupil(&app, &room.live.teacher, pupil).await?;
    } else {
        room.live.send(Command::Teacher(TeacherCommand::Erase(erasure))).await?;
    }
    scrub(&app).await?;
    Ok(page.redirect(room.path()))
}

/// It does not load the room, so that one which cannot be read can still be deleted.
pub(crate) async fn delete_room(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(code): Path<String>,
    fields: Fields,
) -> Result<Response, Problem> {
    let code: Code = code.parse()?;
    if app.store.teacher_of(code).await? != Some(teacher) {
        return Err(crate::room::Rejection::NoSuchRoom.into());
    }
    if fields.text("code").parse() != Ok(code) {
        return Err(Problem::CodeNotTyped);
    }
    app.rooms.reload_after(|open, _| open == code, app.store.delete_room(code)).await?;
    scrub(&app).await?;
    Ok(page.redirect("/teacher"))
}
