//! Making a class list from a file or from pasted names, by way of a preview.
//!
//! The file's rows go back to the teacher's browser with the preview, and are never stored.

use askama::Template;
use axum::{
    extract::{Multipart, multipart::MultipartRejection},
    http::StatusCode,
    response::Response,
};

use crate::{
    room::{Field, clean_text},
    sheets::roster::{self, Columns, Roster, RosterError, Row, Why},
    store::{ClassList, TeacherId},
    web::{
        access::auth::Teacher,
        app::AppState,
        forms::{Fields, unreadable},
        http::connections::STALL,
        page::Page,
        problem::Problem,
        teacher::quota::check_quota,
    },
};

#[derive(Template)]
#[template(path = "teacher/classes/lists.html")]
struct ListsPage {
    page: Page,
    lists: Vec<ClassList>,
    fields: Fields,
}

#[derive(Template)]
#[template(path = "teacher/classes/preview.html")]
struct PreviewPage {
    page: Page,
    name: String,
    rows: String,
    choices: Vec<(usize, String)>,
    roster: Result<Roster, RosterError>,
}

impl PreviewPage {
    /// The columns in use: for the name, the surname and the group.
    fn is_chosen(&self, role: &str, column: &usize) -> bool {
        let Ok(Roster { columns, .. }) = self.roster else { return false };
        Some(*column)
            == match role {
                "first" => Some(columns.name),
                "last" => columns.surname,
                _ => columns.group,
            }
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    fields: Fields,
) -> Result<Response, Problem> {
    let lists = app.store.lists(&teacher).await?;
    Ok(page.show(|page| ListsPage { page, lists, fields }))
}

/// The form's text fields, and its file.
async fn receive(mut form: Multipart) -> Result<(Fields, Vec<u8>), Problem> {
    let refused = |error: axum::extract::multipart::MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => RosterError::TooLarge.into(),
        _ => Problem::Malformed(error.body_text()),
    };
    let (mut fields, mut file) = (Vec::new(), Vec::new());
    while let Some(field) = form.next_field().await.map_err(refused)? {
        match field.name().unwrap_or_default().to_owned() {
            name if name == "file" => file = field.bytes().await.map_err(refused)?.into(),
            name => fields.push((name, field.text().await.map_err(refused)?)),
        }
    }
    Ok((fields.into_iter().collect(), file))
}

pub(crate) async fn upload(
    app: AppState,
    page: Page,
    teacher: Teacher,
    form: Result<Multipart, MultipartRejection>,
) -> Result<Response, Problem> {
    let form = form.map_err(|refusal| Problem::Malformed(refusal.body_text()))?;
    let (fields, file) =
        tokio::time::timeout(STALL, receive(form)).await.map_err(|_| Problem::TooSlow)??;
    let file = if file.is_empty() { fields.text("pasted").into() } else { file };
    match app
        .offload(move || roster::rows(&file))
        .await?
        .and_then(|rows| Some(rows).filter(|rows| !rows.is_empty()).ok_or(RosterError::NoNames))
    {
        Ok(rows) => Ok(preview(page, &fields, &rows, None)),
        Err(error) => show(app, page.refused(error.into())?, teacher, fields).await,
    }
}

fn preview(page: Page, fields: &Fields, rows: &[Row], chosen: Option<Columns>) -> Response {
    page.show(|page| PreviewPage {
        page,
        name: fields.text("name").to_owned(),
        rows: serde_json::to_string(rows).unwrap_or_default(),
        choices: Roster::choices(rows),
        roster: Roster::of(rows, chosen),
    })
}

pub(crate) async fn confirm(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    fields: Fields,
) -> Result<Response, Problem> {
    let rows: Vec<Row> = serde_json::from_str(fields.text("rows"))
        .map_err(|_| unreadable("rows", fields.text("rows")))?;
    let (surname, group) = (fields.optional("last")?, fields.optional("group")?);
    let chosen = fields.optional("first")?.map(|name| Columns { name, surname, group });
    if !fields.has("save") {
        return Ok(preview(page, &fields, &rows, chosen));
    }
    match save(&app, &teacher, fields.text("name"), Roster::of(&rows, chosen)).await {
        Ok(()) => Ok(page.redirect("/teacher/lists")),
        Err(problem) => Ok(preview(page.refused(problem)?, &fields, &rows, chosen)),
    }
}

async fn save(
    app: &AppState,
    teacher: &TeacherId,
    name: &str,
    roster: Result<Roster, RosterError>,
) -> Result<(), Problem> {
    check_quota(app.store.lists(teacher).await?.len())?;
    let pupils = roster?.entries.into_iter().map(|entry| (entry.name, entry.group)).collect();
    app.store
        .save_list(teacher, &clean_text(Field::Label, name)?, pupils)
        .await
        .map_err(Problem::not_labelled)
}
