//! Opens a room for one of the course's lessons.

use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::notes;
use crate::{
    room::{Code, Lesson, NewRoom, Recalled},
    say,
    store::TeacherId,
    text::Language,
    web::{
        access::auth::Teacher,
        app::{App, AppState},
        forms::Form,
        page::Page,
        problem::Problem,
        teacher::set_up::{fields::RoomFields, new_room},
    },
};

#[derive(Deserialize)]
struct EarlierRoom {
    /// The room whose starred moments to open with, if it is not the class's latest.
    after: Option<String>,
}

pub(crate) async fn open(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(id): Path<String>,
    form: Form,
) -> Result<Response, Problem> {
    match create(&app, page.t, &teacher, notes::find(&id)?, &form).await {
        Ok(code) => Ok(page.redirect(format!("/teacher/rooms/{code}"))),
        Err(problem) => {
            notes::show(app, page.refused(problem)?, Teacher(teacher), Path(id), form).await
        }
    }
}

async fn create(
    app: &App,
    t: &'static Language,
    teacher: &TeacherId,
    lesson: Lesson,
    form: &Form,
) -> Result<Code, Problem> {
    let fields: RoomFields = form.read()?;
    let usual = fields.new_room(lesson.steps().swap_remove(0).plan)?;
    let recap = starred_moments(app, teacher, &fields, form).await?;
    let room = NewRoom { lesson: Some(lesson), recap, ..usual };
    new_room::create(app, t, teacher, &fields, say::course::notes(t, &lesson).name, room).await
}

/// An earlier room that has gone, or cannot be read, is no reason not to teach.
async fn starred_moments(
    app: &App,
    teacher: &TeacherId,
    fields: &RoomFields,
    form: &Form,
) -> Result<Vec<Recalled>, Problem> {
    let earlier = match (
        form.read::<EarlierRoom>()?.after,
        new_room::chosen_class(app, teacher, fields).await?,
    ) {
        (Some(code), _) => code.parse().ok(),
        (None, Some(roll)) => {
            let rooms = app.upkeep.class_rooms(roll.class).await?;
            rooms
                .iter()
                .rfind(|room| !room.is_homework() && !room.results.outline.lessons.is_empty())
                .map(|room| room.code)
        }
        (None, None) => None,
    };
    let Some(code) = earlier else { return Ok(Vec::new()) };
    let live = app.rooms.get(code).await.ok().filter(|live| live.teacher == *teacher);
    Ok(live.map(|live| live.view(|views| views.moments_to_recall())).unwrap_or_default())
}
