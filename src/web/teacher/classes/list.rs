//! A saved class list: its students, and how each has done from room to room.

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    room::{Field, MAX_LISTED, Pupil, Rejection, clean_text},
    say,
    store::{ClassList, TeacherId},
    view::StudentReview,
    web::{
        access::auth::Teacher,
        analysis::analyse_copy,
        app::{App, AppState},
        forms::{Fields, unreadable},
        page::Page,
        problem::Problem,
        teacher::room::erase::{erase_pupil, scrub},
        ui,
    },
};

const ROOMS_IN_A_HISTORY: usize = 20;

#[derive(Template)]
#[template(path = "teacher/classes/list.html")]
struct ListPage {
    page: Page,
    here: String,
    list: ClassList,
    pupils: Vec<Pupil>,
    fields: Fields,
    /// One student, if the page is about them.
    student: Option<(Pupil, Vec<StudentReview>)>,
}

/// The latest rooms that this student was in, oldest first.
pub(crate) async fn history(
    app: &App,
    teacher: &TeacherId,
    pupil: i64,
) -> Result<Vec<StudentReview>, Problem> {
    let (codes, mut history) = (app.store.rooms_of_pupil(teacher, pupil).await?, Vec::new());
    for &code in &codes[codes.len().saturating_sub(ROOMS_IN_A_HISTORY)..] {
        let Ok(Some(stored)) = app.store.load_room(code).await else { continue };
        let review = analyse_copy(app, stored.room, move |room, solvers| {
            let seat = room.seats().find(|seat| room.pupil_in(seat) == Some(pupil));
            Ok(seat.map(|seat| StudentReview::of(room, seat.id, solvers)).transpose()?)
        });
        history.extend(review.await?);
    }
    Ok(history)
}

async fn find(app: &App, teacher: &TeacherId, id: i64) -> Result<ClassList, Problem> {
    app.store.lists(teacher).await?.into_iter().find(|list| list.id == id).ok_or(Problem::NotFound)
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(id): Path<i64>,
    fields: Fields,
) -> Result<Response, Problem> {
    let (list, pupils) = (find(&app, &teacher, id).await?, app.store.pupils(&teacher, id).await?);
    let number = fields.optional("student")?;
    let student = match pupils.iter().find(|pupil| Some(pupil.number) == number) {
        Some(pupil) => Some((pupil.clone(), history(&app, &teacher, pupil.number).await?)),
        None => None,
    };
    Ok(page.show(|page| ListPage {
        here: page.url(format!("/teacher/lists/{id}")),
        page,
        list,
        pupils,
        fields,
        student,
    }))
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(id): Path<i64>,
    fields: Fields,
) -> Result<Response, Problem> {
    let list = find(&app, &teacher, id).await?;
    let changed = async {
        match fields.text("do") {
            "add" if list.pupils as usize >= MAX_LISTED => {
                return Err(Rejection::TooMany { most: MAX_LISTED }.into());
            }
            "add" => {
                let (name, group) = (
                    clean_text(Field::Name, fields.text("name"))?,
                    clean_text(Field::Title, fields.text("group"))?,
                );
                app.store
                    .add_pupil(&teacher, id, &name, &group)
                    .await
                    .map_err(Problem::not_saved)?;
            }
            "erase" => {
                erase_pupil(&app, &teacher, fields.required("student")?).await?;
                scrub(&app).await?;
            }
            "delete" => {
                app.store.delete_list(&teacher, id).await.map_err(Problem::not_saved)?;
                scrub(&app).await?;
                return Ok("/teacher/lists".to_owned());
            }
            other => return Err(unreadable("do", other)),
        }
        Ok(format!("/teacher/lists/{id}"))
    };
    match changed.await {
        Ok(path) => Ok(page.redirect(path)),
        Err(problem) => show(app, page.refused(problem)?, Teacher(teacher), Path(id), fields).await,
    }
}
