//! What every template is given, and the ways a handler answers a form.

use std::{convert::Infallible, fmt::Display, sync::Arc};

use askama::{Template, filters::HtmlSafe};
use axum::{
    extract::FromRequestParts,
    http::{HeaderName, Method, StatusCode, Uri, header::REFERER, request::Parts},
    response::{Html, IntoResponse, Redirect, Response},
};

use super::{
    access::auth,
    app::App,
    http::{assets, once},
    problem::Problem,
};
use crate::{
    live::Tag,
    room::Code,
    sheets::Region,
    text::{Language, Phrase, Text, Zone},
};
use axum::http::{HeaderValue, header::ACCEPT_LANGUAGE};

/// Sent by the pages' own script, which wants the live region and not the whole page.
const SCRIPT_HEADER: HeaderName = HeaderName::from_static("x-live");
pub(crate) const TAG_HEADER: HeaderName = HeaderName::from_static("x-tag");

/// A coin for the browser's tab, as the SVG of a `data:` address, so that it costs no request.
pub(crate) const ICON: &str = "%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'%3E\
    %3Ccircle cx='4' cy='4' r='3.5' fill='%23f0b630' stroke='%23b07a12'/%3E%3C/svg%3E";

impl HtmlSafe for Text {}
impl HtmlSafe for Phrase {}

#[derive(Debug, Clone)]
pub(crate) struct Page {
    /// The language of whoever is asking.
    pub t: &'static Language,
    /// The teacher's time zone. A student's page has to be given that of their teacher.
    pub zone: Zone,
    /// The zone's name as it is stored, if a teacher's own browser is asking. It is empty for none.
    pub stored_zone: Option<String>,
    /// A teacher's remote is asking, so links that it cannot follow are left out.
    pub is_remote: bool,
    /// On a page of a homework, where the next child on this device goes.
    pub not_you: Option<String>,
    /// The sub-path that the server is under, or nothing.
    pub root: String,
    /// Where a change of language comes back to, with the sub-path.
    address: String,
    /// Whether the pages' own script is asking, and not the browser itself.
    pub scripted: bool,
    /// Why the form that led here was refused.
    pub alert: Option<Text>,
    pub poll: Option<Poll>,
    status: StatusCode,
    accepted_languages: Option<HeaderValue>,
}

/// How a page keeps itself up to date.
#[derive(Debug, Clone)]
pub(crate) struct Poll {
    pub url: String,
    /// Names what the page shows now.
    pub tag: String,
}

impl Page {
    /// `site` has put the language among the request's extensions.
    pub fn new(app: &App, request: &Parts) -> Self {
        let scripted = request.headers.contains_key(SCRIPT_HEADER);
        let browser = auth::signed_in(request).ok().flatten();
        let zone = browser.and_then(|browser| browser.time_zone.as_deref());
        let is_remote = browser.is_some_and(|browser| browser.scanned_at.is_some());
        Self {
            zone: Zone::stored(zone),
            stored_zone: (browser.is_some() && !is_remote)
                .then(|| zone.unwrap_or_default().to_owned()),
            is_remote,
            not_you: None,
            t: request.extensions.get().copied().unwrap_or(Language::english()),
            address: if scripted { String::new() } else { address_to_return_to(app, request) },
            root: app.network.root().to_owned(),
            scripted,
            alert: None,
            poll: None,
            status: StatusCode::OK,
            accepted_languages: request.headers.get(ACCEPT_LANGUAGE).cloned(),
        }
    }

    /// "Mon 5 Jan 2026, 09:30"
    pub fn date(&self, at: &i64) -> Text {
        self.t.date(at, &self.zone)
    }

    pub fn asset(&self, name: &str) -> String {
        format!("{}/static/{}/{name}", self.root, assets::version())
    }

    pub fn url(&self, path: impl Display) -> String {
        format!("{}{path}", self.root)
    }

    pub fn language_link(&self) -> String {
        let back: String = url::form_urlencoded::byte_serialize(self.address.as_bytes()).collect();
        self.url(format_args!("/language?back={back}"))
    }

    /// Where the files that this visitor brings are likely to be from.
    pub fn region(&self) -> Region {
        // A teacher whose language we lack reads English, and their browser says which is theirs.
        let accepted = self.accepted_languages.as_ref().and_then(|value| value.to_str().ok());
        let own = accepted.filter(|_| self.t.tag() == Language::english().tag());
        Region::of_language(
            own.and_then(|all| all.split([',', ';']).next()).unwrap_or(self.t.tag()),
        )
    }

    pub fn redirect(&self, path: impl Display) -> Response {
        Redirect::to(&self.url(path)).into_response()
    }

    /// Answers a form that worked. The script learns the result from its poll.
    pub fn done(&self, path: impl Display) -> Response {
        if self.scripted { StatusCode::NO_CONTENT.into_response() } else { self.redirect(path) }
    }

    /// The same page again with the reason on it. The script needs only the reason.
    pub fn refused(self, problem: Problem) -> Result<Self, Problem> {
        if self.scripted {
            return Err(problem);
        }
        Ok(Self { alert: Some(problem.message(self.t)), status: problem.status(), ..self })
    }

    /// Marks it as a page of this room's homework.
    pub fn in_homework(self, code: Code) -> Self {
        Self { not_you: Some(self.url(format_args!("/j/{code}?new"))), ..self }
    }

    pub fn polling(self, path: impl Display, tag: Tag) -> Self {
        let poll = Poll { url: self.url(path), tag: tag.to_string() };
        Self { poll: Some(poll), ..self }
    }

    /// Renders the template that `build` makes of this page.
    pub fn show<T: Template>(self, build: impl FnOnce(Self) -> T) -> Response {
        let status = self.status;
        let tag_header = self.poll.as_ref().map(|poll| [(TAG_HEADER, poll.tag.clone())]);
        let is_whole = !self.scripted;
        match draw(&build(self)) {
            Ok(html) if is_whole => {
                (status, tag_header, Html(once::fill_in(&html))).into_response()
            }
            Ok(html) => (status, tag_header, Html(html)).into_response(),
            Err(problem) => problem.into_response(),
        }
    }
}

/// The answer to a form cannot be asked for again, but the page that had the form can.
fn address_to_return_to(app: &App, request: &Parts) -> String {
    if request.method == Method::GET {
        let own = request.uri.path_and_query().map_or("/", |path| path.as_str());
        return format!("{}{own}", app.network.root());
    }
    let referrer =
        request.headers.get(REFERER).and_then(|value| value.to_str().ok()?.parse::<Uri>().ok());
    referrer.and_then(|uri| Some(uri.path_and_query()?.to_string())).unwrap_or_default()
}

pub(crate) fn render(template: &impl Template) -> Response {
    draw(template).map(Html).into_response()
}

fn draw(template: &impl Template) -> Result<String, Problem> {
    let html = template.render().map_err(|error| {
        tracing::error!("a page could not be drawn: {error}");
        Problem::Internal
    })?;
    Ok(unindented(&html))
}

/// Drops indentation and blank lines. They are half of a page, and would all have to be compressed.
pub(crate) fn unindented(html: &str) -> String {
    let mut kept = String::with_capacity(html.len());
    let mut rest = html.trim_ascii_start();
    while let Some((line, after)) = rest.split_once('\n') {
        kept.push_str(line);
        kept.push('\n');
        rest = after.trim_ascii_start();
    }
    kept + rest
}

impl FromRequestParts<Arc<App>> for Page {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        Ok(Self::new(app, parts))
    }
}
