//! Small marks: a player's badge and mascot, the verdict on a move, and the product's name.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::Verdict,
    text::{Argument, HasKind, Language, Text, Value},
    view::Badge,
};

/// A player's name, colour and mascot. It can stand by itself, or be the argument of a message.
#[derive(Template)]
#[template(path = "ui/marks/badge.html")]
pub(crate) struct DrawnBadge<'a> {
    t: &'a Language,
    badge: &'a Badge,
}

impl HtmlSafe for DrawnBadge<'_> {}

impl Argument for DrawnBadge<'_> {
    fn value(&self, _: &Language) -> Value {
        Value::Words(Text::from_html(self.to_string()))
    }

    fn kind(&self) -> Option<&'static str> {
        self.badge.kind()
    }
}

impl HasKind for DrawnBadge<'_> {}

pub(crate) fn badge<'a>(t: &'a Language, badge: &'a Badge) -> DrawnBadge<'a> {
    DrawnBadge { t, badge }
}

/// A player's mascot on a round medal. It is decoration, so the name has to be beside it.
#[derive(Template)]
#[template(path = "ui/marks/mascot.html")]
pub(crate) struct Medal<'a> {
    badge: &'a Badge,
}

impl HtmlSafe for Medal<'_> {}

pub(crate) fn mascot(badge: &Badge) -> Medal<'_> {
    Medal { badge }
}

#[derive(Template)]
#[template(path = "ui/marks/verdict.html")]
pub(crate) struct VerdictMark<'a> {
    t: &'a Language,
    verdict: Verdict,
}

impl HtmlSafe for VerdictMark<'_> {}

pub(crate) fn verdict<'a>(t: &'a Language, verdict: &Verdict) -> VerdictMark<'a> {
    VerdictMark { t, verdict: *verdict }
}

#[derive(Template)]
#[template(path = "ui/marks/brand.html")]
pub(crate) struct Brand<'a> {
    t: &'a Language,
}

impl HtmlSafe for Brand<'_> {}

pub(crate) fn brand(t: &Language) -> Brand<'_> {
    Brand { t }
}
