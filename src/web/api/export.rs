//! A room's files: four CSV tables, one workbook, or everything as JSON.

use axum::{
    extract::Path,
    http::header,
    response::{IntoResponse, Response},
};

use super::paths::InRoom;
use crate::{
    insight::SolverSet,
    room::Room,
    sheets,
    text::Language,
    view::{Sheet, WholeRoom},
    web::{
        access::room::OwnRoom,
        analysis::{analyse_copy, copy_for_sharing, wants_names},
        app::AppState,
        forms::Form,
        problem::Problem,
    },
};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// Characters that some file system refuses in a name.
const UNSAFE_IN_FILE_NAMES: &str = r#"\/:*?"<>|"#;
const MOST_TITLE_CHARACTERS: usize = 50;

struct File {
    content_type: &'static str,
    bytes: Vec<u8>,
}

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
    let disposition = disposition(&copy.title, &format!("{}-{name}", copy.code));
    let file = analyse_copy(&app, copy, move |room, solvers| write(&name, room, solvers)).await?;
    let headers =
        [(header::CONTENT_TYPE, file.content_type), (header::CONTENT_DISPOSITION, &disposition)];
    Ok((headers, file.bytes).into_response())
}

fn write(name: &str, room: &Room, solvers: &SolverSet) -> Result<File, Problem> {
    match name.split_once('.') {
        Some(("room", "json")) => {
            let bytes = serde_json::to_vec(&WholeRoom::of(room, solvers)).map_err(failed)?;
            Ok(File { content_type: "application/json", bytes })
        }
        Some(("room", "xlsx")) => {
            let bytes = sheets::xlsx(&Sheet::all(room, solvers)).map_err(failed)?;
            Ok(File { content_type: XLSX, bytes })
        }
        Some((table, "csv")) => {
            let all = Sheet::all(room, solvers);
            let sheet = all.iter().find(|sheet| sheet.name == table).ok_or(Problem::NotFound)?;
            let bytes = sheets::csv(sheet).map_err(failed)?;
            Ok(File { content_type: "text/csv; charset=utf-8", bytes })
        }
        _ => Err(Problem::NotFound),
    }
}

fn failed(error: impl std::fmt::Display) -> Problem {
    tracing::error!("an export could not be written: {error}");
    Problem::Internal
}

/// Offers the file under two names. Only the encoded one can hold the room's title.
fn disposition(title: &str, plain_name: &str) -> String {
    let safe_characters = title.chars().filter(|&c| !UNSAFE_IN_FILE_NAMES.contains(c));
    let safe_title: String = safe_characters.take(MOST_TITLE_CHARACTERS).collect();
    let full_name = format!("{safe_title} {plain_name}");
    let full_name = full_name.trim_start_matches([' ', '.']);
    let encoded: String = url::form_urlencoded::byte_serialize(full_name.as_bytes()).collect();
    let encoded = encoded.replace('+', "%20");
    format!("attachment; filename=\"{plain_name}\"; filename*=UTF-8''{encoded}")
}
