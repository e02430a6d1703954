//! A room's files: four CSV tables, one workbook, or everything as JSON.

use axum::{
    extract::Path,
    http::header,
    response::{IntoResponse, Response},
};

use super::paths::InRoom;
use crate::{
    sheets,
    view::{Sheet, WholeRoom},
    web::{
        access::room::OwnRoom,
        analysis::{analyse_copy, copy_for_sharing},
        app::AppState,
        forms::Fields,
        problem::Problem,
    },
};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// Exports a room.
#[utoipa::path(
    get, path = "/rooms/{code}/export/{file}", security(("teacher" = [])),
    params(
        InRoom,
        ("file" = String, Path, description = "`games.csv`, `moves.csv`, `decisions.csv`, \
            `students.csv`, `room.xlsx` or `room.json`"),
        ("names" = Option<String>, Query, description = "`no` leaves out names and written answers"),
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
    Path((_, file)): Path<(String, String)>,
    query: Fields,
) -> Result<Response, Problem> {
    let copy = copy_for_sharing(&room, &query)?;
    let disposition = disposition(&copy.title, &format!("{}-{file}", copy.code));
    let (kind, bytes) = analyse_copy(&app, copy, move |room, solvers| {
        Ok(match file.split_once('.') {
            Some(("room", "json")) => (
                "application/json",
                serde_json::to_vec(&WholeRoom::of(room, solvers)).map_err(failed)?,
            ),
            Some(("room", "xlsx")) => {
                (XLSX, sheets::xlsx(&Sheet::all(room, solvers)).map_err(failed)?)
            }
            Some((table, "csv")) => {
                let sheet = Sheet::all(room, solvers).into_iter().find(|sheet| sheet.name == table);
                (
                    "text/csv; charset=utf-8",
                    sheets::csv(&sheet.ok_or(Problem::NotFound)?).map_err(failed)?,
                )
            }
            _ => return Err(Problem::NotFound),
        })
    })
    .await?;
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], bytes)
        .into_response())
}

fn failed(error: impl std::fmt::Display) -> Problem {
    tracing::error!("an export could not be written: {error}");
    Problem::Internal
}

/// The title goes only in the encoded name, without what a file system would refuse.
fn disposition(title: &str, plain: &str) -> String {
    let safe = title.chars().filter(|&c| !r#"\/:*?"<>|"#.contains(c)).take(50).collect::<String>();
    let name = format!("{safe} {plain}");
    let encoded: String =
        url::form_urlencoded::byte_serialize(name.trim_start_matches([' ', '.']).as_bytes())
            .collect();
    format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{}", encoded.replace('+', "%20"))
}
