//! The one way in which a form that cannot be undone asks first.
//!
//! Its handler answers with a question, which posts the same fields again with `agreed=yes`. So a
//! form needs nothing to be safe, and only the question's own button goes ahead.

use askama::Template;
use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

use super::{
    forms::Form,
    http::once,
    page::{Page, render},
    ui,
};
use crate::{
    room::GameId,
    say,
    store::NamedRoom,
    text::{Language, Text},
    view::GameLine,
};

const AGREED: (&str, &str) = ("agreed", "yes");
/// Names a game that the teacher has agreed to set aside.
const CONFIRM: &str = "confirm";

/// Whether the form has yet to be asked about.
pub(crate) fn is_wanted(form: &Form) -> bool {
    !form.pairs().iter().any(|(name, value)| (name.as_str(), value.as_str()) == AGREED)
}

#[derive(Default)]
pub(crate) struct Question {
    pub heading: Text,
    /// What will go, and what will stay.
    pub consequences: Text,
    /// The games that will go.
    pub games: Vec<GameLine>,
    /// The rooms that it goes from.
    pub rooms: Vec<NamedRoom>,
    /// The games that the answer has to name, for a correction to go ahead.
    pub to_confirm: Vec<GameId>,
    /// The label of the button that goes ahead.
    pub go_on: Text,
}

impl Question {
    pub fn new(heading: Text, consequences: Text, go_on: Text) -> Self {
        Self { heading, consequences, go_on, ..Self::default() }
    }

    /// A homework is closed from its class's page, or from its own.
    pub fn before_closing_homework(t: &Language) -> Self {
        Self::new(t.confirm_homework_heading(), t.confirm_homework(), t.homework_close())
    }

    /// `form` was posted to the path `action`. Saying no leads to the path `back`.
    pub fn ask(self, page: Page, form: &Form, action: &str, back: &str) -> Response {
        if page.scripted {
            // A question is a whole page, so the script has the browser send the form instead.
            return StatusCode::PRECONDITION_REQUIRED.into_response();
        }
        let fields = self.fields_for_yes(form);
        let action = page.url(action);
        let back = page.url(back);
        page.show(|page| ConfirmPage { page, question: self, fields, action, back })
    }

    /// As [`Self::ask`], for the projector at `path`.
    ///
    /// The class can read it, so it lists no games, whose players may be students. The script is
    /// sent a card to lay over the slide, since another page would end full screen.
    pub fn ask_on_the_wall(mut self, page: Page, form: &Form, path: &str) -> Response {
        self.games.clear();
        if !page.scripted {
            return self.ask(page, form, path, path);
        }
        let fields = self.fields_for_yes(form);
        let card = ConfirmCard { t: page.t, question: self, fields, action: page.url(path) };
        (StatusCode::PRECONDITION_REQUIRED, render(&card)).into_response()
    }

    fn fields_for_yes(&self, form: &Form) -> Vec<(String, String)> {
        let mut fields = form.pairs().to_vec();
        fields.retain(|(name, _)| ![AGREED.0, CONFIRM, once::FIELD].contains(&name.as_str()));
        fields.push((AGREED.0.to_owned(), AGREED.1.to_owned()));
        fields.extend(self.to_confirm.iter().map(|game| (CONFIRM.to_owned(), game.to_string())));
        fields
    }
}

#[derive(Template)]
#[template(path = "projector/confirm.html")]
struct ConfirmCard {
    t: &'static Language,
    question: Question,
    fields: Vec<(String, String)>,
    action: String,
}

#[derive(Template)]
#[template(path = "teacher/confirm.html")]
struct ConfirmPage {
    page: Page,
    question: Question,
    fields: Vec<(String, String)>,
    action: String,
    back: String,
}
