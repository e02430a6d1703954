//! The page on which anybody chooses their own language.

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Redirect, Response},
};
use serde::Deserialize;

use super::{
    access::language::{self, LANGUAGE_COOKIE},
    app::AppState,
    forms::{Form, room::LanguageFields},
    page::Page,
    problem::Problem,
};
use crate::text::Language;

#[derive(Template)]
#[template(path = "languages.html")]
struct LanguagesPage {
    page: Page,
    back: String,
    has_chosen: bool,
}

#[derive(Deserialize)]
struct BackField {
    #[serde(default)]
    back: String,
}

impl BackField {
    /// Only ever a path on this server, whoever made the link.
    fn way_back(&self, page: &Page) -> String {
        let is_path = self.back.starts_with('/') && !self.back.starts_with("//");
        let is_plain = self.back.chars().all(|c| c.is_ascii_graphic() && c != '\\');
        if is_path && is_plain { self.back.clone() } else { page.url("/") }
    }
}

pub(super) async fn show(page: Page, headers: HeaderMap, query: Form) -> Result<Response, Problem> {
    let back = query.read::<BackField>()?.way_back(&page);
    let has_chosen = language::chosen(&headers).is_some();
    Ok(page.show(|page| LanguagesPage { page, back, has_chosen }))
}

pub(super) async fn choose(app: AppState, page: Page, form: Form) -> Result<Response, Problem> {
    // With none, the reader follows the room and the browser again.
    let tag = form.read::<LanguageFields>()?.language()?.map_or("", Language::tag);
    let back = form.read::<BackField>()?.way_back(&page);
    Ok(([(header::SET_COOKIE, app.plain_cookie(LANGUAGE_COOKIE, tag))], Redirect::to(&back))
        .into_response())
}
