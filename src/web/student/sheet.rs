//! The record sheet of the pairs lesson, which fills itself in.

use askama::Template;
use axum::response::Response;

use crate::{
    view::PairSheet,
    web::{access::room::OwnSeat, analysis::analyse, app::AppState, page::Page, problem::Problem},
    words,
};

#[derive(Template)]
#[template(path = "student/sheet.html")]
struct SheetPage {
    page: Page,
    seat_url: String,
    sheet: PairSheet,
}

pub(crate) async fn show(app: AppState, page: Page, own: OwnSeat) -> Result<Response, Problem> {
    let seat = own.seat;
    let sheet =
        analyse(&app, &own.room, move |room, solvers| Ok(PairSheet::of(room, seat, solvers)?))
            .await?;
    Ok(page.show(|page| SheetPage { seat_url: page.url(own.path()), page, sheet }))
}
