//! What students wrote: rules to show, inventions to play, and explanations to mark.

use askama::Template;
use axum::response::Response;

use crate::{
    room::Topic,
    say,
    text::Text,
    view::Answer,
    web::{access::room::OwnRoom, page::Page, ui},
};

#[derive(Template)]
#[template(path = "teacher/room/answers.html")]
struct AnswersPage {
    page: Page,
    here: String,
    answers: Vec<Answer>,
}

impl AnswersPage {
    fn topic(&self, answer: &Answer) -> Text {
        let t = self.page.t;
        match answer.topic {
            Topic::Rule { part } => t.answers_rule(part + 1),
            Topic::Strategy => t.answers_explanation(),
            Topic::Invention { .. } => t.answers_invention(),
        }
    }
}

pub(crate) async fn show(page: Page, room: OwnRoom) -> Response {
    let answers = room.live.read(Answer::all);
    page.show(|page| AnswersPage { here: page.url(room.path()), page, answers })
}
