//! The pairs lesson on paper: the boards, a blank record sheet, and the key on a page of its own.

use askama::Template;
use axum::response::Response;

use crate::{
    room::PairsPlan,
    say,
    view::Solution,
    web::{access::auth::Teacher, app::AppState, page::Page, ui},
};

#[derive(Template)]
#[template(path = "teacher/set_up/print.html")]
struct PrintPage {
    page: Page,
    parts: Vec<Vec<Solution>>,
}

pub(crate) async fn show(app: AppState, page: Page, _: Teacher) -> Response {
    let mut parts = Vec::new();
    for setups in PairsPlan::default().parts {
        let mut solutions = Vec::new();
        for setup in setups {
            let solver = app.rooms.solvers.get(&setup.board).await;
            solutions.push(Solution::of(&setup, &setup.board.start(), &solver));
        }
        parts.push(solutions);
    }
    page.show(|page| PrintPage { page, parts })
}
