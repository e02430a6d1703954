//! Marks for taking part in one room, added to a gradebook.

use axum::{extract::Request, response::Response};

use super::paths::InRoom;
use crate::{
    class::{mark, match_names},
    sheets::gradebook::{Gradebook, GradebookError},
    web::{
        access::room::OwnRoom, app::AppState, download::Download, http::body, page::Page,
        problem::Problem,
    },
};

const POINTS: u32 = 100;

/// Gives a gradebook back with one more column: the mark for taking part, out of 100.
///
/// It is empty for a row that matches nobody, or that could be either of two namesakes.
#[utoipa::path(
    post, path = "/rooms/{code}/gradebook", params(InRoom), security(("teacher" = [])),
    request_body(description = "Delimited text", content(("application/octet-stream"))),
    responses((status = 200, description = "The same file", content((String = "text/csv")))),
)]
pub(crate) async fn add_marks(
    app: AppState,
    page: Page,
    room: OwnRoom,
    request: Request,
) -> Result<Response, Problem> {
    let file = body::read(request).await?;
    let students = room.live.view(|views| views.taking_part());
    let (code, region) = (room.code, page.region());
    let marked = app.offload(move || -> Result<Vec<u8>, Problem> {
        let book = Gradebook::read(&file, region, &[])?;
        if book.students.is_empty() {
            return Err(GradebookError::NoNames.into());
        }
        let rows: Vec<&str> = book.students.iter().map(|row| row.name.as_str()).collect();
        let names: Vec<&str> = students.iter().map(|(name, _)| name.as_str()).collect();
        let matches = match_names(&rows, &names).into_iter();
        let marks: Vec<_> = matches.map(|found| Some(mark(students[found?].1, POINTS))).collect();
        let mut heading = format!("Last Coin {code}");
        while book.check_heading(&heading).is_err() {
            heading += " again";
        }
        Ok(book.with_column(&heading, POINTS, &marks))
    });
    Ok(Download::gradebook(marked.await??).named("", &format!("{code}-marks.csv")))
}
