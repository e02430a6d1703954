//! Making a class list from a file or from pasted names, by way of a preview.
//!
//! The file's rows go back to the teacher's browser with the preview, and never reach the disk.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::{draft::Draft, newer_list, preview};
use crate::{
    class::NewerList,
    room::{Field, clean_text},
    sheets::{
        Region,
        roster::{self, RosterError, Source},
    },
    store::{ClassList, TeacherId},
    web::{
        access::{
            auth::Teacher,
            class::{OwnClass, class_path},
            token::Token,
        },
        app::{App, AppState},
        forms::{Form, Upload},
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
    /// The class that it is a newer list of.
    list: Option<i64>,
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
        match app.drafts.get(&(teacher.clone(), Token(token).hash())) {
            Some(draft) => return show_draft(&app, page, teacher, draft).await,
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
    Upload { form, file }: Upload,
) -> Result<Response, Problem> {
    let UploadFields { name, pasted, list } = form.read_verbatim()?;
    let region = page.region();
    match app.offload(move || read(file, pasted, region)).await? {
        Ok(draft) => Ok(lead_to_draft(&app, page, teacher.0, Draft { name, class: list, ..draft })),
        Err(error) if list.is_some() => Err(error.into()),
        Err(error) => show(app, page.refused(error.into())?, teacher, form).await,
    }
}

fn read(file: Vec<u8>, pasted: String, region: Region) -> Result<Draft, RosterError> {
    let source = if file.is_empty() {
        Source { encoding: None, ..roster::read(pasted.as_bytes(), region, None)? }
    } else {
        roster::read(&file, region, None)?
    };
    if source.rows.is_empty() {
        return Err(RosterError::NoNames);
    }
    Ok(Draft::new(source, file, None))
}

/// A browser cannot go Back to the answer to a post, so a preview has an address of its own.
fn lead_to_draft(app: &App, page: Page, teacher: TeacherId, draft: Draft) -> Response {
    let token = Token::random();
    app.drafts.insert((teacher, token.hash()), draft);
    page.redirect(format_args!("/teacher/lists?draft={}", token.0))
}

async fn show_draft(
    app: &App,
    page: Page,
    teacher: TeacherId,
    draft: Draft,
) -> Result<Response, Problem> {
    let Some(class) = draft.class.filter(|_| draft.is_checked) else {
        return preview::show(page, draft);
    };
    let OwnClass { list, .. } = OwnClass::find(app, teacher, class).await?;
    let newer = NewerList::compare(&app.store.members(class).await?, draft.students()?);
    Ok(newer_list::show(page, list, newer))
}

/// Saves the list, or shows what it would change, or previews it again as it has been mended.
pub(crate) async fn confirm(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<Response, Problem> {
    let region = page.region();
    let (mut draft, wants_saving) = app.offload(move || preview::read(&form, region)).await??;
    if wants_saving && draft.class.is_some() {
        draft.refusal = draft.students().err();
        draft.is_checked = draft.refusal.is_none();
    } else if wants_saving {
        match save(&app, &teacher, &draft).await {
            Ok(class) => return Ok(page.redirect(class_path(class))),
            Err(problem) => draft.refusal = Some(problem),
        }
    }
    Ok(lead_to_draft(&app, page, teacher, draft))
}

/// Gives the new class's number.
async fn save(app: &App, teacher: &TeacherId, draft: &Draft) -> Result<i64, Problem> {
    check_quota(app.store.lists(teacher).await?.len())?;
    let students = draft.students()?;
    let name = clean_text(Field::Label, &draft.name)?;
    app.store.save_list(teacher, &name, students).await.map_err(Problem::not_labelled)?;
    let saved = app.store.lists(teacher).await?.into_iter().find(|list| list.name == name);
    saved.map(|list| list.id).ok_or(Problem::NotFound)
}
