//! Inviting other teachers, resetting their passwords, and removing them.

use askama::Template;
use axum::response::Response;

use crate::{
    live,
    room::{Field, clean_text},
    store::Colleague,
    web::{
        access::{auth::Owner, token::Token},
        app::AppState,
        forms::{Fields, unreadable},
        page::Page,
        problem::Problem,
        teacher::quota::check_quota,
    },
};

#[derive(Template)]
#[template(path = "owner/colleagues.html")]
struct ColleaguesPage {
    page: Page,
    colleagues: Vec<Colleague>,
    typed: String,
    /// A name and a link that has just been made. Only its hash is kept, so it is shown once.
    invitation: Option<(String, String)>,
}

async fn present(
    app: &AppState,
    page: Page,
    typed: &str,
    invitation: Option<(String, String)>,
) -> Result<Response, Problem> {
    let colleagues = app.store.colleagues().await?;
    Ok(page.show(|page| ColleaguesPage { page, colleagues, typed: typed.to_owned(), invitation }))
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Result<Response, Problem> {
    present(&app, page, "", None).await
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    _: Owner,
    fields: Fields,
) -> Result<Response, Problem> {
    let token = Token::random();
    match change(&app, &fields, &token).await {
        Ok(Some(name)) => {
            let link = format!("{}/teacher/invitation?token={}", app.network.phone_url(), token.0);
            present(&app, page, "", Some((name, link))).await
        }
        Ok(None) => Ok(page.redirect("/teacher/colleagues")),
        Err(problem) => present(&app, page.refused(problem)?, fields.text("name"), None).await,
    }
}

/// Gives the name of whoever the token now invites.
async fn change(app: &AppState, fields: &Fields, token: &Token) -> Result<Option<String>, Problem> {
    let colleagues = app.store.colleagues().await?;
    let named = colleagues.iter().find(|colleague| colleague.id.as_str() == fields.text("teacher"));
    named.inspect(|colleague| app.phone_links.cancel(&colleague.id));
    match (fields.text("do"), named) {
        ("invite", _) => {
            let name = clean_text(Field::Label, fields.text("name"))?;
            check_quota(colleagues.len())?;
            app.store
                .invite(&name, token.hash(), live::now())
                .await
                .map_err(Problem::not_labelled)?;
            Ok(Some(name))
        }
        ("reset", Some(colleague)) => {
            app.store
                .invite_again(&colleague.id, token.hash(), live::now())
                .await
                .map_err(Problem::not_saved)?;
            Ok(Some(colleague.name.clone()))
        }
        ("remove", Some(colleague)) => {
            app.rooms
                .reload_after(
                    |_, live| live.teacher == colleague.id,
                    app.store.remove_colleague(colleague, &app.owner),
                )
                .await?;
            Ok(None)
        }
        (other, _) => Err(unreadable("do", other)),
    }
}
