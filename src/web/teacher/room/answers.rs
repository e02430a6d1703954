//! What students wrote: rules to show, inventions to play, and explanations to mark.

use askama::Template;
use axum::response::Response;

use crate::{
    room::Topic,
    view::Answer,
    web::{access::room::OwnRoom, page::Page, ui},
    words,
};

#[derive(Template)]
#[template(path = "teacher/room/answers.html")]
struct AnswersPage {
    page: Page,
    here: String,
    answers: Vec<Answer>,
}

pub(crate) async fn show(page: Page, room: OwnRoom) -> Response {
    let answers = room.live.read(Answer::all);
    page.show(|page| AnswersPage { here: page.url(room.path()), page, answers })
}
