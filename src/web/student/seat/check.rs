//! The check, on a student's phone.

use askama::{Template, filters::HtmlSafe};

use super::seated::Seated;
use crate::{
    room::{CheckOutcome, CheckScore},
    say,
    text::Text,
    view::{CheckQuestionView, OwnCheck},
    web::ui::{self, TurnForm, Verb},
};

#[derive(Template)]
#[template(path = "student/seat/check.html")]
pub(super) struct CheckPart<'a> {
    seat: &'a Seated<'a>,
    check: &'a OwnCheck,
}

impl HtmlSafe for CheckPart<'_> {}

impl<'a> CheckPart<'a> {
    pub fn new(seat: &'a Seated<'a>, check: &'a OwnCheck) -> Self {
        Self { seat, check }
    }

    fn their_move(&self, question: &CheckQuestionView) -> Text {
        let t = self.seat.t;
        let table = &question.table;
        let Some(last) = &table.last else { return Text::default() };
        t.check_their_move(say::take(t, &table.setup, &last.take), table.count())
    }

    fn form<'b>(&self, question: &'b CheckQuestionView) -> TurnForm<'b> {
        let CheckQuestionView { uuid, number, table, .. } = question;
        let hidden = vec![
            ("do", "check".to_owned()),
            ("check", uuid.to_string()),
            ("number", number.to_string()),
        ];
        let action = self.seat.url.clone();
        let form = TurnForm::linking(self.seat.t, action, table, Some(Verb::Answer), hidden);
        // Two students who share a phone each have a question with this number.
        let id = format!("uuid-{uuid}-{number}-{}", self.seat.view.seat);
        TurnForm { id, posts: true, ..form }
    }

    fn result(&self, score: &CheckScore) -> Text {
        let t = self.seat.t;
        self.seat.addressed(match score.outcome {
            Some(CheckOutcome::HasStrategy) => t.check_has_it(),
            Some(CheckOutcome::NotYet) => t.check_not_yet(),
            None => t.check_stopped(),
        })
    }
}
