//! The pairs lesson on paper: the boards, a blank record sheet, and the key on a page of its own.

use askama::Template;
use axum::response::Response;

use crate::{
    nim::Setup,
    room::PairsPlan,
    view::Solution,
    web::{access::auth::Teacher, app::AppState, page::Page, ui},
    words,
};

#[derive(Template)]
#[template(path = "teacher/set_up/print.html")]
struct PrintPage {
    page: Page,
    parts: Vec<Vec<Solution>>,
}

pub(crate) async fn show(app: AppState, page: Page, _: Teacher) -> Response {
    let plan = PairsPlan::default();
    let solvers = app
        .rooms
        .solvers
        .get_all(plan.boards().map(|(_, setup)| setup.board.clone()).collect::<Vec<_>>())
        .await;
    let solve = |setup: &Setup| Solution::of(setup, &setup.board.start(), solvers.of(&setup.board));
    let parts = plan.parts.iter().map(|part| part.iter().map(solve).collect()).collect();
    page.show(|page| PrintPage { page, parts })
}
