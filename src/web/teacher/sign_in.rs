//! Signing in with the link printed at start-up or with a code from the dashboard, and signing out.

use std::time::Instant;

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use crate::{
    live,
    store::TeacherId,
    web::{
        access::{auth::Teacher, token::Token},
        app::{App, AppState},
        forms::Form,
        page::Page,
        problem::Problem,
        ui,
    },
};

#[derive(Template)]
#[template(path = "teacher/sign_in.html")]
pub(super) struct SignInPage {
    pub page: Page,
    pub name: String,
}

#[derive(Deserialize)]
struct LinkQuery {
    token: Option<String>,
}

pub(crate) async fn with_link(
    app: AppState,
    page: Page,
    signed_in: Option<Teacher>,
    query: Form,
) -> Result<Response, Problem> {
    let LinkQuery { token } = query.read_verbatim()?;
    let has_link = token.is_some();
    match token.and_then(|token| redeem(&app, &Token(token))) {
        Some(teacher) => sign_in(&app, &page, &teacher).await,
        None if signed_in.is_some() => Ok(page.redirect("/teacher")),
        None if has_link => Err(Problem::OldLink),
        None => Ok(page.show(|page| SignInPage { page, name: String::new() })),
    }
}

/// The teacher whom a link signs in. The owner's link keeps working, and a phone's is used up.
fn redeem(app: &App, token: &Token) -> Option<TeacherId> {
    if [app.owner_token, app.spare_key].contains(&token.hash()) {
        return Some(app.owner.clone());
    }
    app.phone_links.redeem(token.hash(), Instant::now())
}

pub(super) async fn sign_in(
    app: &App,
    page: &Page,
    teacher: &TeacherId,
) -> Result<Response, Problem> {
    let token = Token::random();
    app.store.sign_in(token.hash(), teacher, live::now()).await.map_err(Problem::not_saved)?;
    Ok(enter_dashboard(app, page, &token))
}

/// Gives the browser the cookie for a sign-in that has been saved.
pub(super) fn enter_dashboard(app: &App, page: &Page, token: &Token) -> Response {
    let cookie = app.cookie(&app.teacher_cookie(), Some(token));
    ([(header::SET_COOKIE, cookie)], page.redirect("/teacher")).into_response()
}

pub(crate) async fn sign_out(
    app: AppState,
    page: Page,
    _: Teacher,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let cookie_name = app.teacher_cookie();
    if let Some(token) = Token::from_cookie(&headers, &cookie_name) {
        app.store.sign_out(token.hash()).await.map_err(Problem::not_saved)?;
    }
    let removal = app.cookie(&cookie_name, None);
    Ok(([(header::SET_COOKIE, removal)], page.redirect("/")).into_response())
}

#[derive(Template)]
#[template(path = "teacher/phone.html")]
struct PhonePage {
    page: Page,
    /// `None` until the teacher has been warned, and has asked for it.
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
    let Token(token) = app.phone_links.issue(teacher);
    let link = format!("{}/teacher/sign-in?token={token}", app.network.phone_url());
    page.show(|page| PhonePage { page, link: Some(link) })
}
