//! A class's progress as a spreadsheet, and its cards.

use axum::{extract::Path, response::Response};

use super::cards;
use crate::{
    class::{Column, Entry, Progress, Subject},
    say,
    text::{Language, Zone},
    view::{Cell, Sheet},
    web::{access::class::OwnClass, app::AppState, download::Download, problem::Problem},
};

pub(crate) async fn download(
    app: AppState,
    class: OwnClass,
    Path((_, file)): Path<(i64, String)>,
) -> Result<Response, Problem> {
    let is_workbook = match file.as_str() {
        "class.csv" => false,
        "class.xlsx" => true,
        "cards.csv" => {
            return Ok(cards::export(&app, class.list.id).await?.named(&class.list.name, &file));
        }
        _ => return Err(Problem::NotFound),
    };
    let rooms = app.upkeep.class_rooms(class.list.id).await?;
    let members = app.store.members(class.list.id).await?;
    let progress = Progress::of(members, app.store.moved_from(class.list.id).await?, &rooms);
    let zone = app.zone_of(&class.teacher).await?;
    let written = Download::export(&app, move |spool| {
        let sheet = sheet(&progress, &zone);
        if is_workbook { spool.xlsx(&[sheet]) } else { spool.csv(&sheet) }
    });
    Ok(written.await?.named(&class.list.name, &file))
}

fn sheet<'a>(progress: &'a Progress, zone: &Zone) -> Sheet<'a> {
    let mut columns = ["student", "team", "archived"].map(str::to_owned).to_vec();
    columns.extend(progress.columns.iter().map(|column| heading(column, zone)));
    Sheet::new("class", columns, progress.rows.iter().collect(), |row| {
        let pupil = &row.member.pupil;
        let mut cells = vec![pupil.name.as_str().into(), pupil.group.as_str().into()];
        cells.push(row.member.archived.into());
        cells.extend(row.cells.iter().map(cell));
        cells
    })
}

/// "2026-03-03 KQZTP 21 coins"
fn heading(column: &Column, zone: &Zone) -> String {
    let subject = match &column.subject {
        Subject::Lesson { setup, .. } => say::board_name(Language::english(), setup).plain(),
        Subject::Homework(_) => "homework".to_owned(),
    };
    format!("{} {} {subject}", zone.day_of(column.opened_at), column.code)
}

fn cell(entry: &Entry) -> Cell {
    match entry {
        Entry::NotInClass => Cell::Empty,
        Entry::Absent => "absent".into(),
        Entry::Came(_, outcome, _) => outcome.to_string().into(),
        Entry::NotStarted => "not_started".into(),
        Entry::Homework(state) if !state.is_done() => "begun".into(),
        Entry::Homework(state) if state.is_late => "late".into(),
        Entry::Homework(_) => "done".into(),
    }
}
