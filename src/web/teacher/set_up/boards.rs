//! Inventing a game: a form with a live preview, and the boards saved from it.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::menu::saved_id;
use crate::{
    room::{ActivityType, Code, Field, clean_text},
    say,
    store::{SavedBoard, TeacherId},
    view::Solution,
    web::{
        access::auth::Teacher,
        app::{App, AppState},
        confirm::{self, Question},
        forms::{Entered, Form, board::BoardFields},
        map::visitor,
        page::Page,
        problem::Problem,
        teacher::quota::check_quota,
        ui,
    },
};

const SAVED_BOARDS: &str = "/teacher/boards#saved";

#[derive(Default, Deserialize)]
#[serde(default)]
struct NameField {
    name: String,
}

/// The set-up page that the teacher came from, if any. A saved game leads back to it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Origin {
    /// Blank for a new room.
    room: String,
    lesson: Entered<ActivityType>,
    list: Entered<i64>,
}

impl Origin {
    fn set_up_path(&self, board: &SavedBoard) -> String {
        let mut path = match self.room.parse::<Code>() {
            Ok(code) => format!("/teacher/rooms/{code}/next?board={}", saved_id(board)),
            Err(_) => format!("/teacher/new?board={}", saved_id(board)),
        };
        if let Some(lesson) = self.lesson.chosen() {
            path += &format!("&lesson={lesson}");
        }
        if let Some(list) = self.list.chosen() {
            path += &format!("&list={list}");
        }
        path
    }
}

#[derive(Template)]
#[template(path = "teacher/set_up/boards.html")]
struct BoardsPage {
    page: Page,
    name: String,
    fields: BoardFields,
    preview: Result<Solution, Problem>,
    saved: Vec<SavedBoard>,
    origin: Origin,
}

impl BoardsPage {
    fn has_other_look(&self, solution: &Solution) -> bool {
        self.fields.look.chosen().is_some_and(|look| look != solution.setup.look)
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<Response, Problem> {
    let NameField { name } = form.read()?;
    let fields: BoardFields = form.read()?;
    let origin = form.read()?;
    let preview = solve(&app, &fields).await;
    let saved = app.store.saved_boards(&teacher).await?;
    Ok(page.show(|page| BoardsPage { page, name, fields, preview, saved, origin }))
}

async fn solve(app: &App, fields: &BoardFields) -> Result<Solution, Problem> {
    let setup = fields.setup()?;
    let solver = app.rooms.solvers.get(&setup.board).await;
    Ok(Solution::of(&setup, &setup.board.start(), &solver))
}

pub(crate) async fn save(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<Response, Problem> {
    if let Err(problem) = save_board(&app, &teacher, &form).await {
        return show(app, page.refused(problem)?, Teacher(teacher), form).await;
    }
    let origin: Origin = form.read()?;
    Ok(match app.store.saved_boards(&teacher).await?.first() {
        Some(latest) if origin.lesson.chosen().is_some() => {
            page.redirect(origin.set_up_path(latest))
        }
        _ => page.redirect(SAVED_BOARDS),
    })
}

async fn save_board(app: &App, teacher: &TeacherId, form: &Form) -> Result<(), Problem> {
    let setup = form.read::<BoardFields>()?.setup()?;
    let NameField { name } = form.read()?;
    let name = clean_text(Field::Label, &name)?;
    check_quota(app.store.saved_boards(teacher).await?.len())?;
    app.store.save_board(teacher, &name, &setup).await.map_err(Problem::not_labelled)
}

pub(crate) async fn delete(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(board): Path<i64>,
    form: Form,
) -> Result<Response, Problem> {
    if confirm::is_wanted(&form) {
        let all = app.store.saved_boards(&teacher).await?;
        let saved = all.iter().find(|saved| saved.id == board).ok_or(Problem::NotFound)?;
        let t = page.t;
        let heading = t.confirm_board_heading(&saved.name);
        let question = Question::new(heading, t.confirm_board(), t.confirm_delete_button());
        let action = format!("/teacher/boards/{board}/delete");
        return Ok(question.ask(page, &form, &action, SAVED_BOARDS));
    }
    app.store.delete_board(&teacher, board).await.map_err(Problem::not_saved)?;
    Ok(page.redirect(SAVED_BOARDS))
}
