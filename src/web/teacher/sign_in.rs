//! Signing in with the link printed at start-up or with a phone's code, and signing out.

use std::time::Instant;

use askama::Template;
use axum::{
    http::{HeaderMap, Method, header, request::Parts},
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use crate::{
    live,
    store::{SignIn, TeacherId, Way},
    web::{
        access::{
            auth::{Teacher, TeacherOrRemote, is_owners_token},
            token::Token,
        },
        app::{App, AppState},
        forms::Form,
        page::Page,
        problem::Problem,
        ui,
    },
};

/// A word in a browser's description of itself, and the system that it stands for. The first that
/// matches counts, since an iPhone also says "Mac" and Android also says "Linux".
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "Chromebook"),
    ("Windows", "Windows"),
    ("Mac", "Mac"),
    ("Linux", "Linux"),
];

#[derive(Template)]
#[template(path = "teacher/sign_in.html")]
pub(super) struct SignInPage {
    pub page: Page,
    pub name: String,
}

#[derive(Template)]
#[template(path = "teacher/scanned.html")]
struct ScannedPage {
    page: Page,
    token: String,
}

#[derive(Deserialize)]
struct LinkFields {
    token: Option<String>,
}

pub(crate) async fn with_link(
    app: AppState,
    page: Page,
    signed_in: Option<Teacher>,
    request: Parts,
    query: Form,
) -> Result<Response, Problem> {
    let signed_in = signed_in.map(|Teacher(teacher)| teacher);
    let Some(token) = query.read_verbatim::<LinkFields>()?.token.map(Token) else {
        if signed_in.is_some() {
            return Ok(page.redirect("/teacher"));
        }
        return Ok(page.show(|page| SignInPage { page, name: String::new() }));
    };
    if app.phone_links.is_waiting(token.hash(), Instant::now()) {
        // Cameras and chat programs open a link to preview it, so only a press uses it up.
        return Ok(page.show(|page| ScannedPage { page, token: token.0 }));
    }
    let is_owner = if token.hash() == app.spare_key {
        Ok(true)
    } else {
        is_owners_token(&app, &request, &token)
    };
    let needs_cookie = signed_in.as_ref() != Some(&app.owner) && request.method == Method::GET;
    match is_owner {
        Ok(true) if needs_cookie => {
            sign_in(&app, &page, &request.headers, &app.owner, Way::Link).await
        }
        Ok(true) => Ok(page.redirect("/teacher")),
        _ if signed_in.is_some() => Ok(page.redirect("/teacher")),
        Ok(false) => Err(Problem::OldLink),
        Err(too_fast) => Err(too_fast),
    }
}

/// The press on the page that a phone's code leads to.
pub(crate) async fn with_code(
    app: AppState,
    page: Page,
    headers: HeaderMap,
    form: Form,
) -> Result<Response, Problem> {
    let token = Token(form.read_verbatim::<LinkFields>()?.token.unwrap_or_default());
    let teacher = app.phone_links.redeem(token.hash(), Instant::now()).ok_or(Problem::OldLink)?;
    sign_in(&app, &page, &headers, &teacher, Way::Code).await
}

async fn sign_in(
    app: &App,
    page: &Page,
    headers: &HeaderMap,
    teacher: &TeacherId,
    way: Way,
) -> Result<Response, Problem> {
    let token = Token::random();
    let browser = describe_browser(&token, headers, way);
    app.store.sign_in(teacher, &browser).await.map_err(Problem::not_saved)?;
    Ok(enter_dashboard(app, page, &token))
}

pub(super) fn describe_browser(token: &Token, headers: &HeaderMap, way: Way) -> SignIn {
    let description = headers.get(header::USER_AGENT).and_then(|value| value.to_str().ok());
    let known = SYSTEMS.iter().find(|(word, _)| description.unwrap_or_default().contains(word));
    let system = known.map_or("", |(_, system)| system).to_owned();
    SignIn { token: token.hash(), at: live::now(), system, way: Some(way) }
}

/// Gives the browser the cookie for a sign-in that has been saved.
pub(super) fn enter_dashboard(app: &App, page: &Page, token: &Token) -> Response {
    let cookie = app.cookie(&app.teacher_cookie(), Some(token));
    ([(header::SET_COOKIE, cookie)], page.redirect("/teacher")).into_response()
}

pub(crate) async fn sign_out(
    app: AppState,
    page: Page,
    _: TeacherOrRemote,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let cookie_name = app.teacher_cookie();
    if let Some(token) = Token::from_cookie(&headers, &cookie_name) {
        app.store.sign_out(token.hash()).await.map_err(Problem::not_saved)?;
    }
    let removal = app.cookie(&cookie_name, None);
    Ok(([(header::SET_COOKIE, removal)], page.redirect("/")).into_response())
}
