//! One step of explaining a strategy: a caption and its picture.

use askama::{Template, filters::HtmlSafe};

use super::{board, chart, drawing};
use crate::{
    nim::Picture,
    say,
    text::Language,
    view::{Explanation, Tabletop},
};

#[derive(Template)]
#[template(path = "ui/explanation.html")]
pub(crate) struct Figure<'a> {
    t: &'a Language,
    explanation: &'a Explanation,
}

impl HtmlSafe for Figure<'_> {}

pub(crate) fn explanation<'a>(t: &'a Language, explanation: &'a Explanation) -> Figure<'a> {
    Figure { t, explanation }
}
