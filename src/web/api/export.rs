//! A room's files: the students' results, four research tables, the robots, or everything as JSON.

use axum::{extract::Path, response::Response};

use super::paths::InRoom;
use crate::{
    nim::Setup,
    room::{BoardNames, Scope},
    say,
    text::Language,
    view::{RobotList, Tables, WholeRoom},
    web::{
        access::room::OwnRoom,
        analysis::wants_names,
        app::AppState,
        download::{Download, Spool},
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
            `students.csv`, `room.xlsx`, `results.xlsx`, `room.json` or `robots.zip`"),
        ("names" = Option<String>, Query,
            description = "`no` leaves out names and written answers"),
    ),
    responses((
        status = 200, description = "The file",
        content((String = "text/csv"), (WholeRoom = "application/json"),
            ("application/zip"), ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")),
    )),
)]
pub(crate) async fn download(
    app: AppState,
    room: OwnRoom,
    Path((_, name)): Path<(String, String)>,
    query: Form,
) -> Result<Response, Problem> {
    let copy = app.rooms.copy_to_share(&room.live, wants_names(&query)?, Language::english()).await;
    let (title, plain_name) = (copy.title().to_owned(), format!("{}-{name}", room.code));
    let work = move |spool: Spool| match name.as_str() {
        "robots.zip" => spool.zip(copy.robots().iter().flat_map(robot_files)),
        _ => write(&name, &copy.tables(name_game), spool),
    };
    Ok(Download::export(&app, work).await?.named(&title, &plain_name))
}

fn name_game(names: &BoardNames, setup: &Setup) -> String {
    say::board_name_in(Language::english(), names, setup).plain()
}

/// The numbers in a file's name keep namesakes and activities apart.
fn robot_files(list: &RobotList) -> impl Iterator<Item = (String, String)> {
    let Scope { activity, part } = list.scope;
    list.robots.iter().map(move |robot| {
        (
            format!("{activity}.{} {} {}.py", part + 1, robot.author, robot.seat),
            format!("{}\n", robot.text),
        )
    })
}

fn write(name: &str, tables: &Tables<'_>, spool: Spool) -> Result<Download, Problem> {
    match name.split_once('.') {
        Some(("room", "json")) => spool.json(&WholeRoom::of(tables)),
        Some(("room", "xlsx")) => spool.xlsx(&tables.all()),
        Some(("results", "xlsx")) => spool.xlsx(&[tables.results()]),
        Some((table, "csv")) => spool.csv(&tables.named(table).ok_or(Problem::NotFound)?),
        _ => Err(Problem::NotFound),
    }
}
