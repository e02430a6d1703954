//! Cookies, and the extractors for a browser, a teacher and the server's owner.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts, Request},
    http::{HeaderMap, HeaderValue, request::Parts},
};

use super::{
    client::{Client, is_from_this_machine},
    token::Token,
};
use crate::{
    live,
    room::{Millis, TokenHash},
    store::{SignedIn, TeacherId},
    web::{app::App, problem::Problem},
};

const DEVICE_COOKIE: &str = "lastcoin_device";
/// The longest that browsers will keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
/// Browsers open no page at these paths, so they get no cookie there.
const NOT_PAGES: [&str; 3] = ["/api/", "/static/", "/healthz"];

impl App {
    /// Cookies ignore ports, so the name tells a demo's sign-in from the real server's.
    pub(crate) fn teacher_cookie(&self) -> String {
        format!("lastcoin_teacher_{}", self.owner.as_str().get(..8).unwrap_or_default())
    }

    /// Which of a teacher's browsers is asking, if it has been signed in.
    pub(crate) fn teacher_device(&self, headers: &HeaderMap) -> Option<TokenHash> {
        Token::from_cookie(headers, &self.teacher_cookie()).map(|cookie| cookie.hash())
    }

    /// A `Set-Cookie` value. With no token, it removes the cookie.
    pub(crate) fn cookie(&self, name: &str, token: Option<&Token>) -> String {
        self.plain_cookie(name, token.map_or("", |token| &token.0))
    }

    /// As [`Self::cookie`], for a value that is no secret. An empty one removes it.
    pub(crate) fn plain_cookie(&self, name: &str, value: &str) -> String {
        self.cookie_under("", name, value)
    }

    /// As [`Self::plain_cookie`], for a cookie that only the pages under this path are sent.
    pub(crate) fn cookie_under(&self, path: &str, name: &str, value: &str) -> String {
        let seconds = if value.is_empty() { 0 } else { COOKIE_SECONDS };
        // Over plain http a browser would drop a `Secure` cookie.
        let secure = if self.network.is_https() { "; Secure" } else { "" };
        let path = format!("{}{path}", self.network.root());
        let path = if path.is_empty() { "/" } else { &path };
        format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}")
    }
}

/// One browser. Its tabs share one token, which can hold several seats.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Device(pub TokenHash);

/// Notes the request's [`Device`], and returns a `Set-Cookie` value if the browser is new.
///
/// A browser gets its token with its first page, so that a join which is sent twice takes one seat.
pub(crate) fn recognise_device(app: &App, request: &mut Request) -> Option<HeaderValue> {
    let path = request.uri().path();
    if NOT_PAGES.iter().any(|prefix| path.starts_with(prefix)) {
        return None;
    }
    if let Some(token) = Token::from_cookie(request.headers(), DEVICE_COOKIE) {
        request.extensions_mut().insert(Device(token.hash()));
        return None;
    }
    let token = Token::random();
    request.extensions_mut().insert(Device(token.hash()));
    app.cookie(DEVICE_COOKIE, Some(&token)).try_into().ok()
}

pub(crate) fn has_device_cookie(headers: &HeaderMap) -> bool {
    Token::from_cookie(headers, DEVICE_COOKIE).is_some()
}

impl FromRequestParts<Arc<App>> for Device {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, Problem> {
        parts.extensions.get().copied().ok_or(Problem::Internal)
    }
}

/// Whose the request's cookie is. It is looked up once, and kept among the request's extensions.
#[derive(Debug, Clone)]
struct Recognised(Result<Option<SignedIn>, Problem>);

pub(crate) async fn recognise_teacher(app: &App, request: &mut Parts) {
    let Some(device) = app.teacher_device(&request.headers) else { return };
    let found = Box::pin(app.store.signed_in_as(device)).await.map_err(Problem::from);
    let is_current = |browser: &SignedIn| browser.scanned_at.is_none_or(is_within_the_day);
    request.extensions.insert(Recognised(found.map(|found| found.filter(is_current))));
}

pub(crate) fn signed_in(request: &Parts) -> Result<Option<&SignedIn>, Problem> {
    match request.extensions.get() {
        Some(Recognised(found)) => found.as_ref().map(Option::as_ref).map_err(Problem::clone),
        None => Ok(None),
    }
}

/// A remote lasts for one school day, and opens the rooms that have been used in it.
pub(crate) fn is_within_the_day(at: Millis) -> bool {
    const SCHOOL_DAY: Millis = 12 * 60 * 60 * 1000;
    (live::now() - at).abs() < SCHOOL_DAY
}

/// A teacher, or their remote: a phone that scanned a code, and so may be a student's.
///
/// Only what is needed to run a lesson takes this. Everything else takes [`Teacher`].
#[derive(Debug)]
pub(crate) struct TeacherOrRemote {
    pub teacher: TeacherId,
    pub is_remote: bool,
}

impl FromRequestParts<Arc<App>> for TeacherOrRemote {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        if let Some(token) = Token::from_bearer(&parts.headers) {
            let owner = Self { teacher: app.owner.clone(), is_remote: false };
            return is_owners_token(app, parts, &token)?.then_some(owner).ok_or(Problem::SignIn);
        }
        let browser = signed_in(parts)?.ok_or(Problem::SignIn)?;
        Ok(Self { teacher: browser.teacher.clone(), is_remote: browser.scanned_at.is_some() })
    }
}

/// A signed-in teacher, or a script that has the owner's token. A remote is refused.
#[derive(Debug)]
pub(crate) struct Teacher(pub TeacherId);

impl FromRequestParts<Arc<App>> for Teacher {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let asker = TeacherOrRemote::from_request_parts(parts, app).await?;
        if asker.is_remote { Err(Problem::NotFromRemote) } else { Ok(Self(asker.teacher)) }
    }
}

impl OptionalFromRequestParts<Arc<App>> for Teacher {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<Option<Self>, Problem> {
        match <Self as FromRequestParts<_>>::from_request_parts(parts, app).await {
            Ok(teacher) => Ok(Some(teacher)),
            Err(Problem::SignIn | Problem::TooFast | Problem::NotFromRemote) => Ok(None),
            Err(problem) => Err(problem),
        }
    }
}

/// The owner may have chosen a token that can be guessed. An address that has guessed too often is
/// refused even when it is right, but the laptop itself can always get in.
pub(crate) fn is_owners_token(app: &App, parts: &Parts, token: &Token) -> Result<bool, Problem> {
    let Client(address) = Client::of(parts, app);
    let is_right = token.hash() == app.owner_token;
    match app.throttles.owner_token.spend(address) {
        Ok(()) if is_right => app.throttles.owner_token.refund(address),
        Err(too_fast) if !is_from_this_machine(parts, app) => return Err(too_fast),
        _ => {}
    }
    Ok(is_right)
}

/// The teacher who runs this server.
#[derive(Debug)]
pub(crate) struct Owner;

impl FromRequestParts<Arc<App>> for Owner {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let Teacher(teacher) =
            <Teacher as FromRequestParts<_>>::from_request_parts(parts, app).await?;
        if teacher == app.owner { Ok(Self) } else { Err(Problem::OwnerOnly) }
    }
}
