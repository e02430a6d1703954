//! Erasing a student, anonymising a room, or deleting it, so that the text leaves the files too.

use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::questions::question_before;
use crate::{
    room::{Code, Command, Erasure, Rejection, SeatId, TeacherCommand},
    store::TeacherId,
    text::Language,
    view::SeatDetails,
    web::{
        access::{auth::Teacher, room::OwnRoom},
        app::{App, AppState},
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
    },
};

#[derive(Deserialize)]
struct EraseFields {
    /// A seat, or `all`.
    #[serde(default)]
    seat: Entered<SeatId>,
}

impl EraseFields {
    fn erasure(&self) -> Result<Erasure, Problem> {
        if self.seat.text() == "all" {
            return Ok(Erasure::Everyone);
        }
        match self.seat.parse("seat")? {
            Some(seat) => Ok(Erasure::Seat(seat)),
            None => Err(Problem::MissingField("seat".to_owned())),
        }
    }
}

#[derive(Deserialize)]
struct DeleteFields {
    /// The room's code, typed to confirm.
    #[serde(default)]
    code: String,
}

/// Clears what was erased out of the database's files.
pub(crate) async fn scrub(app: &App) -> Result<(), Problem> {
    app.store.scrub().await.map_err(|error| {
        tracing::error!("erased text may remain in the files: {error}");
        Problem::NotScrubbed
    })
}

/// From the class list, and from every room that used it.
pub(crate) async fn erase_pupil(
    app: &App,
    t: &'static Language,
    teacher: &TeacherId,
    pupil: i64,
) -> Result<(), Problem> {
    for code in app.store.rooms_of_pupil(teacher, pupil).await? {
        let live = app.rooms.get(code).await?;
        live.send_in(t, Command::Teacher(TeacherCommand::Erase(Erasure::Pupil(pupil)))).await?;
    }
    app.store.delete_pupil(teacher, pupil).await.map_err(Problem::not_saved)
}

pub(crate) async fn erase(
    app: AppState,
    page: Page,
    room: OwnRoom,
    form: Form,
) -> Result<Response, Problem> {
    let erasure = form.read::<EraseFields>()?.erasure()?;
    if let Some(question) = question_before(page.t, &room, &form, &TeacherCommand::Erase(erasure)) {
        let back = room.path();
        return Ok(question.ask(page, &form, &format!("{back}/erase"), &back));
    }
    if let Erasure::Seat(seat) = erasure
        && let Ok(student) = room.live.read(|room| SeatDetails::of(room, seat))
        && let Some(pupil) = student.pupil
    {
        erase_pupil(&app, page.t, &room.live.teacher, pupil).await?;
    } else {
        room.live.send_in(page.t, Command::Teacher(TeacherCommand::Erase(erasure))).await?;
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
    form: Form,
) -> Result<Response, Problem> {
    let code: Code = code.parse()?;
    if app.store.teacher_of(code).await? != Some(teacher) {
        return Err(Rejection::NoSuchRoom.into());
    }
    let typed: DeleteFields = form.read()?;
    if typed.code.parse() != Ok(code) {
        return Err(Problem::CodeNotTyped);
    }
    app.rooms.reload_after(|open, _| open == code, app.store.delete_room(code)).await?;
    scrub(&app).await?;
    Ok(page.redirect("/teacher"))
}
