//! Links to the newer and older pages of a long list.

use askama::{Template, filters::HtmlSafe};
use serde::Deserialize;
use url::form_urlencoded;

use crate::{store::Paged, text::Language, web::forms::Form};

/// Which page of a list a query asks for.
#[derive(Debug, Clone, Copy, Deserialize)]
pub(crate) struct PageNumber {
    page: Option<u32>,
}

impl PageNumber {
    /// Counted from 1.
    pub fn get(self) -> u32 {
        self.page.unwrap_or(1).max(1)
    }
}

#[derive(Template)]
#[template(path = "ui/pager.html")]
pub(crate) struct Pager<'a> {
    t: &'a Language,
    newer: Option<String>,
    older: Option<String>,
}

impl HtmlSafe for Pager<'_> {}

/// The links keep the rest of `query`, so that a search stays the same search.
pub(crate) fn pager<'a, T>(t: &'a Language, list: &Paged<T>, query: &Form) -> Pager<'a> {
    Pager {
        t,
        newer: (list.page > 1).then(|| on_page(query, list.page - 1)),
        older: list.has_more.then(|| on_page(query, list.page + 1)),
    }
}

fn on_page(query: &Form, page: u32) -> String {
    let other_fields = query.pairs().iter().filter(|(name, _)| name != "page");
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(other_fields)
        .append_pair("page", &page.to_string())
        .finish()
}
