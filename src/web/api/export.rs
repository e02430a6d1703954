//! A room's files: four CSV tables, one workbook, or everything as JSON.

use axum::{extract::Path, response::Response};

use super::paths::InRoom;
use crate::{
    insight::SolverSet,
    room::Room,
    text::Language,
    view::{Sheet, WholeRoom},
    web::{
        access::room::OwnRoom,
        analysis::{analyse_copy, copy_for_sharing, wants_names},
        app::AppState,
        download::{Download, Format, failed},
        forms::Form,
        problem::Problem,
    },
};

/// Exports a room.
#[utoipa::path(
    get, path = "/rooms/{code}/export/{file}", security(("teacher" = [])),
    params(
        InRoom,
        ("file" = String, Path, description = "`games.csv`, `moves.csv`, `decisions.csv`, \
            `students.csv`, `room.xlsx` or `room.json`"),
        ("names" = Option<String>, Query,
            description = "`no` leaves out names and written answers"),
    ),
    responses((
        status = 200, description = "The file",
        content((String = "text/csv"), (WholeRoom = "application/json"),
            ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")),
    )),
)]
pub(crate) async fn download(
    app: AppState,
    room: OwnRoom,
    Path((_, name)): Path<(String, String)>,
    query: Form,
) -> Result<Response, Problem> {
    let copy = copy_for_sharing(&room, wants_names(&query)?, Language::english());
    let (title, plain_name) = (copy.title.clone(), format!("{}-{name}", copy.code));
    let file = analyse_copy(&app, copy, move |room, solvers| write(&name, room, solvers)).await?;
    Ok(file.named(&title, &plain_name))
}

fn write(name: &str, room: &Room, solvers: &SolverSet) -> Result<Download, Problem> {
    match name.split_once('.') {
        Some(("room", "json")) => {
            let bytes = serde_json::to_vec(&WholeRoom::of(room, solvers)).map_err(failed)?;
            Ok(Download { content_type: "application/json", bytes })
        }
        Some(("room", "xlsx")) => Download::of_sheets(Format::Xlsx, &Sheet::all(room, solvers)),
        Some((table, "csv")) => {
            let mut all = Vec::from(Sheet::all(room, solvers));
            all.retain(|sheet| sheet.name == table);
            Download::of_sheets(Format::Csv, &all)
        }
        _ => Err(Problem::NotFound),
    }
}
