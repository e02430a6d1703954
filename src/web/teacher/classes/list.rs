//! A saved class list: its students, and how each has done from room to room.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;

use crate::{
    room::{Field, MAX_LISTED, Pupil, Rejection, clean_text},
    say,
    store::{ClassList, TeacherId},
    text::Language,
    view::StudentReview,
    web::{
        access::auth::Teacher,
        analysis::analyse_copy,
        app::{App, AppState},
        confirm::{self, Question},
        forms::{Entered, Form},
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
    new_pupil: NewPupil,
}

#[derive(Template)]
#[template(path = "teacher/classes/pupil.html")]
struct PupilPage {
    page: Page,
    list_url: String,
    list: ClassList,
    pupil: Pupil,
    history: Vec<StudentReview>,
}

#[derive(Deserialize)]
struct ListQuery {
    /// Asks for one student's page instead of the list's.
    student: Option<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Add,
    Erase,
    Delete,
}

#[derive(Deserialize)]
struct ActionField {
    #[serde(default, rename = "do")]
    action: Entered<Action>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewPupil {
    name: String,
    group: String,
}

#[derive(Deserialize)]
struct PupilToErase {
    student: i64,
}

fn list_path(id: i64) -> String {
    format!("/teacher/lists/{id}")
}

async fn find(app: &App, teacher: &TeacherId, id: i64) -> Result<ClassList, Problem> {
    let lists = app.store.lists(teacher).await?;
    lists.into_iter().find(|list| list.id == id).ok_or(Problem::NotFound)
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(id): Path<i64>,
    form: Form,
) -> Result<Response, Problem> {
    let list = find(&app, &teacher, id).await?;
    let list_url = page.url(list_path(id));
    let pupils = app.store.pupils(&teacher, id).await?;
    let ListQuery { student } = form.read()?;
    if let Some(pupil) = pupils.iter().find(|pupil| Some(pupil.number) == student).cloned() {
        let history = history(&app, &teacher, pupil.number).await?;
        return Ok(page.show(|page| PupilPage { page, list_url, list, pupil, history }));
    }
    let new_pupil = form.read_verbatim()?;
    Ok(page.show(|page| ListPage { page, here: list_url, list, pupils, new_pupil }))
}

/// The latest rooms that this student was in, oldest first. Any that cannot be read are left out.
pub(crate) async fn history(
    app: &App,
    teacher: &TeacherId,
    pupil: i64,
) -> Result<Vec<StudentReview>, Problem> {
    let codes = app.store.rooms_of_pupil(teacher, pupil).await?;
    let too_old = codes.len().saturating_sub(ROOMS_IN_A_HISTORY);
    let mut history = Vec::new();
    for code in codes.into_iter().skip(too_old) {
        let Ok(Some(stored)) = app.store.load_room(code).await else { continue };
        let review = analyse_copy(app, stored.room, move |room, solvers| {
            Ok(StudentReview::of_pupil(room, pupil, solvers))
        });
        history.extend(review.await?);
    }
    Ok(history)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(id): Path<i64>,
    form: Form,
) -> Result<Response, Problem> {
    let list = find(&app, &teacher, id).await?;
    if confirm::is_wanted(&form)
        && let Some(question) = question(&app, page.t, &teacher, &list, &form).await?
    {
        let path = list_path(id);
        return Ok(question.ask(page, &form, &path, &path));
    }
    match perform(&app, page.t, &teacher, &list, &form).await {
        Ok(next_path) => Ok(page.redirect(next_path)),
        Err(problem) => show(app, page.refused(problem)?, Teacher(teacher), Path(id), form).await,
    }
}

async fn question(
    app: &App,
    t: &Language,
    teacher: &TeacherId,
    list: &ClassList,
    form: &Form,
) -> Result<Option<Question>, Problem> {
    let ActionField { action } = form.read()?;
    Ok(match action.chosen() {
        Some(Action::Erase) => {
            let PupilToErase { student } = form.read()?;
            let pupils = app.store.pupils(teacher, list.id).await?;
            let pupil = pupils.iter().find(|pupil| pupil.number == student);
            let heading = t.confirm_erase_heading(&pupil.ok_or(Problem::NotFound)?.name);
            Some(Question::new(heading, t.confirm_erase_listed(), t.confirm_erase_button()))
        }
        Some(Action::Delete) => {
            let heading = t.confirm_list_heading(&list.name);
            Some(Question::new(
                heading,
                t.confirm_list(list.pupils as usize),
                t.confirm_delete_button(),
            ))
        }
        Some(Action::Add) | None => None,
    })
}

/// Returns the path of the page to go to next.
async fn perform(
    app: &App,
    t: &'static Language,
    teacher: &TeacherId,
    list: &ClassList,
    form: &Form,
) -> Result<String, Problem> {
    let ActionField { action } = form.read()?;
    match action.chosen() {
        Some(Action::Add) => {
            add_pupil(app, teacher, list, form.read()?).await?;
            Ok(list_path(list.id))
        }
        Some(Action::Erase) => {
            let PupilToErase { student } = form.read()?;
            erase_pupil(app, t, teacher, student).await?;
            scrub(app).await?;
            Ok(list_path(list.id))
        }
        Some(Action::Delete) => {
            app.store.delete_list(teacher, list.id).await.map_err(Problem::not_saved)?;
            scrub(app).await?;
            Ok("/teacher/lists".to_owned())
        }
        None => Err(Problem::bad_field("do", action.text())),
    }
}

async fn add_pupil(
    app: &App,
    teacher: &TeacherId,
    list: &ClassList,
    pupil: NewPupil,
) -> Result<(), Problem> {
    if list.pupils as usize >= MAX_LISTED {
        return Err(Rejection::TooMany { most: MAX_LISTED }.into());
    }
    let name = clean_text(Field::Name, &pupil.name)?;
    let group = clean_text(Field::Title, &pupil.group)?;
    app.store.add_pupil(teacher, list.id, &name, &group).await.map_err(Problem::not_saved)
}
