//! Signing in with the link printed at start-up, or with a code shown on the dashboard.

use std::time::{Duration, Instant};

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use parking_lot::Mutex;

use super::passwords::PasswordPage;
use crate::{
    live,
    room::TokenHash,
    store::TeacherId,
    web::{
        AppState, Token, access::auth::Teacher, forms::Fields, page::Page, problem::Problem, ui,
    },
};

const PHONE_LINK_LIFE: Duration = Duration::from_secs(120);

/// A code on a mirrored laptop can be photographed, so each works once and not for long.
#[derive(Debug, Default)]
pub(crate) struct PhoneLinks(Mutex<Vec<(TokenHash, TeacherId, Instant)>>);

impl PhoneLinks {
    fn issue(&self, teacher: TeacherId) -> Token {
        let (token, mut links) = (Token::random(), self.0.lock());
        links.retain(|(_, holder, _)| *holder != teacher);
        links.push((token.hash(), teacher, Instant::now()));
        token
    }

    pub fn cancel(&self, teacher: &TeacherId) {
        self.0.lock().retain(|(_, holder, _)| holder != teacher);
    }

    fn redeem(&self, key: TokenHash, now: Instant) -> Option<TeacherId> {
        let mut links = self.0.lock();
        let index = links.iter().position(|(known, ..)| *known == key)?;
        let (_, teacher, issued) = links.remove(index);
        (now - issued < PHONE_LINK_LIFE).then_some(teacher)
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn a_phone_link_lasts_two_minutes() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("lastcoin.db")).await.unwrap();
        let (links, teacher) = (PhoneLinks::default(), store.owner().await.unwrap());
        for (seconds, works) in [(119, true), (120, false)] {
            let key = links.issue(teacher.clone()).hash();
            let issued = links.0.lock()[0].2;
            assert_eq!(links.redeem(key, issued + Duration::from_secs(seconds)).is_some(), works);
        }
    }
}
