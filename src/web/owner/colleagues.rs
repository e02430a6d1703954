//! Inviting other teachers, resetting their passwords, and removing them.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    live,
    room::{Field, clean_text},
    store::Colleague,
    text::Language,
    web::{
        access::{auth::Owner, token::Token},
        app::{App, AppState},
        confirm::{self, Question},
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
        teacher::quota::check_quota,
    },
};

const COLLEAGUES: &str = "/teacher/colleagues";

#[derive(Template)]
#[template(path = "owner/colleagues.html")]
struct ColleaguesPage {
    page: Page,
    colleagues: Vec<Colleague>,
    typed_name: String,
    invitation: Option<Invitation>,
}

/// A link that has just been made. Only its hash is kept, so it is shown once.
struct Invitation {
    name: String,
    link: String,
}

impl Invitation {
    fn new(app: &App, name: String, token: &Token) -> Self {
        let link = format!("{}/teacher/invitation?token={}", app.network.phone_url(), token.0);
        Self { name, link }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Invite,
    Reset,
    Remove,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ColleagueFields {
    #[serde(rename = "do")]
    action: Entered<Action>,
    /// Whom to invite.
    name: String,
    /// The id of whom to reset or remove.
    teacher: String,
}

async fn present(
    app: &App,
    page: Page,
    typed_name: String,
    invitation: Option<Invitation>,
) -> Result<Response, Problem> {
    let colleagues = app.store.colleagues().await?;
    Ok(page.show(|page| ColleaguesPage { page, colleagues, typed_name, invitation }))
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Result<Response, Problem> {
    present(&app, page, String::new(), None).await
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    _: Owner,
    form: Form,
) -> Result<Response, Problem> {
    let fields: ColleagueFields = form.read_verbatim()?;
    if confirm::is_wanted(&form)
        && let Some(question) = question(&app, page.t, &fields).await?
    {
        return Ok(question.ask(page, &form, COLLEAGUES, COLLEAGUES));
    }
    match perform(&app, &fields).await {
        Ok(Some(invitation)) => present(&app, page, String::new(), Some(invitation)).await,
        Ok(None) => Ok(page.redirect(COLLEAGUES)),
        Err(problem) => present(&app, page.refused(problem)?, fields.name, None).await,
    }
}

async fn question(
    app: &App,
    t: &Language,
    fields: &ColleagueFields,
) -> Result<Option<Question>, Problem> {
    let colleagues = app.store.colleagues().await?;
    let chosen = colleagues.iter().find(|colleague| colleague.id.as_str() == fields.teacher);
    let Some(Colleague { name, .. }) = chosen else { return Ok(None) };
    Ok(match fields.action.chosen() {
        Some(Action::Reset) => Some(Question::new(
            t.confirm_reset_heading(name),
            t.confirm_reset(),
            t.colleagues_reset(),
        )),
        Some(Action::Remove) => Some(Question::new(
            t.confirm_colleague_heading(name),
            t.confirm_colleague(),
            t.colleagues_remove(),
        )),
        Some(Action::Invite) | None => None,
    })
}

/// Returns the invitation, if the action makes one.
async fn perform(app: &App, fields: &ColleagueFields) -> Result<Option<Invitation>, Problem> {
    let colleagues = app.store.colleagues().await?;
    let chosen = colleagues.iter().find(|colleague| colleague.id.as_str() == fields.teacher);
    if let Some(colleague) = chosen {
        // They are about to be signed out everywhere, and a phone's code would let them back in.
        app.phone_links.cancel(&colleague.id);
    }
    match (fields.action.chosen(), chosen) {
        (Some(Action::Invite), _) => invite(app, &fields.name, colleagues.len()).await.map(Some),
        (Some(Action::Reset), Some(colleague)) => reset_password(app, colleague).await.map(Some),
        (Some(Action::Remove), Some(colleague)) => {
            remove(app, colleague).await?;
            Ok(None)
        }
        (Some(Action::Reset | Action::Remove), None) | (None, _) => {
            Err(Problem::bad_field("do", fields.action.text()))
        }
    }
}

async fn invite(app: &App, name: &str, already_invited: usize) -> Result<Invitation, Problem> {
    let name = clean_text(Field::Label, name)?;
    check_quota(already_invited)?;
    let token = Token::random();
    app.store.invite(&name, token.hash(), live::now()).await.map_err(Problem::not_labelled)?;
    Ok(Invitation::new(app, name, &token))
}

async fn reset_password(app: &App, colleague: &Colleague) -> Result<Invitation, Problem> {
    let token = Token::random();
    let saved = app.store.invite_again(&colleague.id, token.hash(), live::now()).await;
    saved.map_err(Problem::not_saved)?;
    Ok(Invitation::new(app, colleague.name.clone(), &token))
}

/// Their rooms become the owner's, so any that are open have to be loaded again.
async fn remove(app: &App, colleague: &Colleague) -> Result<(), Problem> {
    let removal = app.store.remove_colleague(colleague, &app.owner);
    app.rooms.reload_after(|_, live| live.teacher == colleague.id, removal).await?;
    Ok(())
}
