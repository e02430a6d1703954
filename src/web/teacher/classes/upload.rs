//! Making a class list from a file or from pasted names, by way of a preview.
//!
//! The file's rows go back to the teacher's browser with the preview, and never reach the disk.

use std::time::Instant;

use askama::Template;
use axum::{
    extract::{
        Multipart,
        multipart::{MultipartError, MultipartRejection},
    },
    http::StatusCode,
    response::Response,
};
use serde::Deserialize;

use super::draft::Draft;
use crate::{
    room::{Field, clean_text},
    say,
    sheets::roster::{self, ColumnChoice, Columns, Roster, RosterError, Row, Skipped, Why},
    store::{ClassList, TeacherId},
    text::Text,
    web::{
        access::{auth::Teacher, token::Token},
        app::{App, AppState},
        forms::{Flag, Form},
        http::{connections::STALL, once},
        page::Page,
        problem::Problem,
        teacher::quota::check_quota,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct UploadFields {
    name: String,
    pasted: String,
}

#[derive(Deserialize)]
struct ListsQuery {
    /// Asks for a preview instead of the lists.
    draft: Option<String>,
}

#[derive(Template)]
#[template(path = "teacher/classes/lists.html")]
struct ListsPage {
    page: Page,
    lists: Vec<ClassList>,
    pasted: String,
}

pub(crate) async fn show(
    app: AppState,
    mut page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<Response, Problem> {
    if let ListsQuery { draft: Some(token) } = form.read()? {
        match app.drafts.get(&(teacher.clone(), Token(token).hash()), Instant::now()) {
            Some(draft) => return show_preview(page, draft),
            None => page.alert = Some(page.t.preview_gone()),
        }
    }
    let UploadFields { pasted, .. } = form.read_verbatim()?;
    let lists = app.store.lists(&teacher).await?;
    Ok(page.show(|page| ListsPage { page, lists, pasted }))
}

pub(crate) async fn upload(
    app: AppState,
    page: Page,
    teacher: Teacher,
    multipart: Result<Multipart, MultipartRejection>,
) -> Result<Response, Problem> {
    let multipart = multipart.map_err(|refusal| Problem::Malformed(refusal.body_text()))?;
    let received = tokio::time::timeout(STALL, receive(multipart)).await;
    let Upload { form, file } = received.map_err(|_| Problem::TooSlow)?.map_err(not_received)?;
    let UploadFields { name, pasted } = form.read_verbatim()?;
    let content = if file.is_empty() { pasted.into_bytes() } else { file };
    match app.offload(move || read_rows(&content)).await? {
        Ok(rows) => {
            let rows = serde_json::to_string(&rows).map_err(|_| Problem::Internal)?;
            lead_to_preview(&app, page, teacher.0, &form, Draft { name, rows, ..Draft::default() })
        }
        Err(error) => show(app, page.refused(error.into())?, teacher, form).await,
    }
}

/// A browser cannot go Back to the answer to a post, so a form from our pages, which has the field
/// `once`, is led to a preview with an address of its own.
fn lead_to_preview(
    app: &App,
    page: Page,
    teacher: TeacherId,
    form: &Form,
    draft: Draft,
) -> Result<Response, Problem> {
    if !form.has(once::FIELD) {
        return show_preview(page, draft);
    }
    let token = Token::random();
    let bytes = draft.name.len() + draft.rows.len();
    app.drafts.put((teacher, token.hash()), draft, bytes, Instant::now());
    Ok(page.redirect(format_args!("/teacher/lists?draft={}", token.0)))
}

fn show_preview(mut page: Page, draft: Draft) -> Result<Response, Problem> {
    let rows = parse_rows(&draft.rows)?;
    if let Some(problem) = draft.refusal {
        page = page.refused(problem)?;
    }
    Ok(page.show(|page| PreviewPage::new(page, draft.name, &rows, draft.columns)))
}

fn parse_rows(json: &str) -> Result<Vec<Row>, Problem> {
    serde_json::from_str(json).map_err(|_| Problem::bad_field("rows", json))
}

struct Upload {
    /// Every field but the file.
    form: Form,
    file: Vec<u8>,
}

async fn receive(mut multipart: Multipart) -> Result<Upload, MultipartError> {
    let mut fields = Vec::new();
    let mut file = Vec::new();
    while let Some(field) = multipart.next_field().await? {
        let name = field.name().unwrap_or_default().to_owned();
        if name == "file" {
            file = field.bytes().await?.into();
        } else {
            fields.push((name, field.text().await?));
        }
    }
    Ok(Upload { form: Form::from_iter(fields), file })
}

fn not_received(error: MultipartError) -> Problem {
    match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => RosterError::TooLarge.into(),
        _ => Problem::Malformed(error.body_text()),
    }
}

fn read_rows(content: &[u8]) -> Result<Vec<Row>, RosterError> {
    let rows = roster::rows(content)?;
    if rows.is_empty() {
        return Err(RosterError::NoNames);
    }
    Ok(rows)
}

#[derive(Template)]
#[template(path = "teacher/classes/preview.html")]
struct PreviewPage {
    page: Page,
    name: String,
    rows_json: String,
    choices: Vec<ColumnChoice>,
    roster: Result<Roster, RosterError>,
}

impl PreviewPage {
    fn new(page: Page, name: String, rows: &[Row], chosen: Option<Columns>) -> Self {
        Self {
            page,
            name,
            rows_json: serde_json::to_string(rows).unwrap_or_default(),
            choices: Roster::choices(rows),
            roster: Roster::of(rows, chosen),
        }
    }

    fn name_column(&self) -> Option<usize> {
        Some(self.roster.as_ref().ok()?.columns.name)
    }

    fn surname_column(&self) -> Option<usize> {
        self.roster.as_ref().ok()?.columns.surname
    }

    fn group_column(&self) -> Option<usize> {
        self.roster.as_ref().ok()?.columns.group
    }

    fn reason(&self, skipped: &Skipped) -> Text {
        let t = self.page.t;
        match skipped.why {
            Why::Title => t.preview_why_title(),
            Why::Heading => t.preview_why_heading(),
            Why::NotAStudent => t.preview_why_not_a_student(),
            Why::NoName => t.preview_why_no_name(),
            Why::TooLong => t.preview_why_too_long(Field::Name.limit()),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PreviewFields {
    name: String,
    /// As JSON.
    rows: String,
    /// The column of whole names, or of first names. Without it, all three columns are guessed.
    first: Option<usize>,
    last: Option<usize>,
    group: Option<usize>,
    save: Flag,
}

impl PreviewFields {
    fn columns(&self) -> Option<Columns> {
        Some(Columns { name: self.first?, surname: self.last, group: self.group })
    }
}

/// Saves the list, or previews it again with other columns.
pub(crate) async fn confirm(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<Response, Problem> {
    let fields: PreviewFields = form.read()?;
    let rows = parse_rows(&fields.rows)?;
    let mut refusal = None;
    let columns = fields.columns();
    if fields.save.is_set() {
        match save(&app, &teacher, &fields.name, &rows, columns).await {
            Ok(()) => return Ok(page.redirect("/teacher/lists")),
            Err(problem) => refusal = Some(problem),
        }
    }
    let draft = Draft { name: fields.name, rows: fields.rows, columns, refusal };
    lead_to_preview(&app, page, teacher, &form, draft)
}

async fn save(
    app: &App,
    teacher: &TeacherId,
    name: &str,
    rows: &[Row],
    columns: Option<Columns>,
) -> Result<(), Problem> {
    check_quota(app.store.lists(teacher).await?.len())?;
    let roster = Roster::of(rows, columns)?;
    let pupils = roster.entries.into_iter().map(|entry| (entry.name, entry.group)).collect();
    let name = clean_text(Field::Label, name)?;
    app.store.save_list(teacher, &name, pupils).await.map_err(Problem::not_labelled)
}
