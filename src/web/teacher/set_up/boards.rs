//! Inventing a game: a form with a live preview, and the boards saved from it.

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    nim::{Board, BoardSpec, Setup, parse_piles},
    room::{Field, clean_text},
    store::{SavedBoard, TeacherId},
    view::Solution,
    web::{access::auth::Teacher, app::AppState, forms::Fields, page::Page, problem::Problem, ui},
    words,
};

/// Colours for a row of tiles that the teacher has not spelt out.
const SAMPLE_ROW: &str = "RGBYYBRGGRYBBYGRRBGYGYRB";

#[derive(Template)]
#[template(path = "teacher/set_up/boards.html")]
struct BoardsPage {
    page: Page,
    fields: Fields,
    preview: Result<Solution, String>,
    saved: Vec<SavedBoard>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    fields: Fields,
) -> Result<Response, Problem> {
    present(&app, page, &teacher, fields).await
}

pub(crate) async fn save(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    fields: Fields,
) -> Result<Response, Problem> {
    let saved = async {
        let (setup, name) = (invented(&fields)?, clean_text(Field::Label, fields.text("name"))?);
        crate::web::teacher::quota::check_quota(app.store.saved_boards(&teacher).await?.len())?;
        app.store.save_board(&teacher, &name, &setup).await.map_err(Problem::not_labelled)
    };
    match saved.await {
        Ok(()) => Ok(page.redirect("/teacher/boards#saved")),
        Err(problem) => present(&app, page.refused(problem)?, &teacher, fields).await,
    }
}

pub(crate) async fn delete(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(board): Path<i64>,
) -> Result<Response, Problem> {
    app.store.delete_board(&teacher, board).await.map_err(Problem::not_saved)?;
    Ok(page.redirect("/teacher/boards#saved"))
}

async fn present(
    app: &AppState,
    page: Page,
    teacher: &TeacherId,
    fields: Fields,
) -> Result<Response, Problem> {
    let preview = match invented(&fields) {
        Ok(setup) => {
            let solver = app.rooms.solvers.get(&setup.board).await;
            Ok(Solution::of(&setup, &setup.board.start(), &solver))
        }
        Err(problem) => Err(problem.message(page.t).plain()),
    };
    let saved = app.store.saved_boards(teacher).await?;
    Ok(page.show(|page| BoardsPage { page, fields, preview, saved }))
}

/// The board that the form describes.
pub(crate) fn invented(fields: &Fields) -> Result<Setup, Problem> {
    let mut spec = BoardSpec {
        piles: parse_piles(fields.text_or("piles", "3, 5, 7"))?,
        take: Some(fields.text_or("take", "1-3").to_owned()),
        reach: fields.variant("reach")?,
        last: fields.variant("last")?,
        ..BoardSpec::default()
    };
    match (fields.text("chance"), fields.text("tiles").trim()) {
        ("jokers", _) => spec.jokers = Some(fields.optional("jokers")?.unwrap_or(2)),
        ("tiles", "") => {
            let length = spec.piles.first().map_or(0, |&pile| pile.clamp(0, 1000) as usize);
            spec.tiles = Some(SAMPLE_ROW.chars().cycle().take(length).collect());
        }
        ("tiles", row) => spec.tiles = Some(row.to_owned()),
        _ => {}
    }
    Ok(Setup::new(Board::try_from(spec)?, fields.variant("look")?)?)
}
