//! Signing in with the link printed at start-up, or with a code shown on the dashboard.

use std::time::Instant;

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};

use crate::{
    live,
    store::TeacherId,
    web::{
        access::{auth::Teacher, token::Token},
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
        ui,
    },
};

#[derive(Template)]
#[template(path = "teacher/password.html")]
pub(crate) struct PasswordPage {
    pub page: Page,
    pub name: String,
    /// The link's token, when a password is being chosen.
    pub invitation: Option<String>,
}

pub(crate) async fn with_link(
    app: AppState,
    page: Page,
    already: Option<Teacher>,
    query: Fields,
) -> Result<Response, Problem> {
    if !query.has("token") && already.is_none() {
        return Ok(page.show(|page| PasswordPage { page, name: String::new(), invitation: None }));
    }
    let key = Token(query.text("token").to_owned()).hash();
    let owner = (key == app.owner_token).then(|| app.owner.clone());
    let dashboard = page.redirect("/teacher");
    let Some(teacher) = owner.or_else(|| app.phone_links.redeem(key, Instant::now())) else {
        return already.map(|_| dashboard).ok_or(Problem::OldLink);
    };
    sign_in(&app, &page, &teacher).await
}

pub(crate) async fn sign_in(
    app: &AppState,
    page: &Page,
    teacher: &TeacherId,
) -> Result<Response, Problem> {
    let token = Token::random();
    app.store.sign_in(token.hash(), teacher, live::now()).await.map_err(Problem::not_saved)?;
    Ok(with_cookie(app, page, &token))
}

pub(crate) fn with_cookie(app: &AppState, page: &Page, token: &Token) -> Response {
    (
        [(header::SET_COOKIE, app.cookie(&app.teacher_cookie(), Some(token)))],
        page.redirect("/teacher"),
    )
        .into_response()
}

pub(crate) async fn sign_out(
    app: AppState,
    page: Page,
    _: Teacher,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let name = app.teacher_cookie();
    if let Some(token) = Token::from_cookie(&headers, &name) {
        app.store.sign_out(token.hash()).await.map_err(Problem::not_saved)?;
    }
    Ok(([(header::SET_COOKIE, app.cookie(&name, None))], page.redirect("/")).into_response())
}

#[derive(Template)]
#[template(path = "teacher/phone.html")]
struct PhonePage {
    page: Page,
    link: Option<String>,
}

pub(crate) async fn offer_phone_code(page: Page, _: Teacher) -> Response {
    page.show(|page| PhonePage { page, link: None })
}

pub(crate) async fn show_phone_code(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
) -> Response {
    let token = app.phone_links.issue(teacher).0;
    let link = format!("{}/teacher/sign-in?token={token}", app.network.phone_url());
    page.show(|page| PhonePage { page, link: Some(link) })
}
