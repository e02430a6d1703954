//! Erasing a student, anonymising a room, or deleting it, so that the text leaves the files too.

use std::sync::Arc;

use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::questions::question_before;
use crate::{
    room::{Code, Erasure, Pupil, Rejection, SeatId, TeacherCommand, TeamId},
    store::ClassList,
    web::{
        access::{auth::Teacher, class::class_path, room::OwnRoom},
        app::{App, AppState},
        confirm,
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
        teacher::classes::pupil::erasure_question,
    },
};

#[derive(Deserialize)]
struct EraseFields {
    /// A seat, or `all`.
    #[serde(default)]
    seat: Entered<SeatId>,
    /// The team whose plans are to go, in place of a seat.
    plans: Option<TeamId>,
}

impl EraseFields {
    fn erasure(&self) -> Result<Erasure, Problem> {
        if let Some(team) = self.plans {
            return Ok(Erasure::Plans(team));
        }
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

pub(crate) async fn erase(
    app: AppState,
    page: Page,
    room: OwnRoom,
    form: Form,
) -> Result<Response, Problem> {
    let erasure = form.read::<EraseFields>()?.erasure()?;
    let back = room.path();
    let action = format!("{back}/erase");
    if let Some((list, pupil)) = listed_student(&app, &room, &erasure).await? {
        if confirm::is_wanted(&form) {
            let question = erasure_question(&app, page.t, &list, &pupil).await?;
            return Ok(question.ask(page, &form, &action, &back));
        }
        app.upkeep.erase_pupil(pupil.number).await?;
        let missed = app.store.rooms_that_missed_an_erasure(&room.live.teacher).await?;
        return Ok(page.redirect(if missed.is_empty() { back } else { class_path(list.id) }));
    }
    let command = TeacherCommand::Erase(erasure.clone());
    if let Some(question) = question_before(page.t, &room, &form, &command) {
        return Ok(question.ask(page, &form, &action, &back));
    }
    app.upkeep.erase_in(Arc::clone(&room.live), erasure, page.t).await?;
    Ok(page.redirect(back))
}

/// The student who goes with a seat, and their class. If that has been deleted, there is none.
async fn listed_student(
    app: &App,
    room: &OwnRoom,
    erasure: &Erasure,
) -> Result<Option<(ClassList, Pupil)>, Problem> {
    let &Erasure::Seat(seat) = erasure else { return Ok(None) };
    let Some(number) = room.live.view(|views| views.pupil_erased_with(seat)) else {
        return Ok(None);
    };
    let Some(list) = app.store.class_of(&room.live.teacher, number).await? else { return Ok(None) };
    let members = app.store.members(list.id).await?;
    let member = members.into_iter().find(|member| member.pupil.number == number);
    Ok(member.map(|member| (list, member.pupil)))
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
    app.upkeep.delete_room(code).await?;
    Ok(page.redirect("/teacher"))
}
