//! A question of the debrief, on a student's phone.

use askama::{Template, filters::HtmlSafe};

use super::seated::Seated;
use crate::{
    room::Choice,
    say,
    text::Text,
    view::QuestionView,
    web::ui::{self, TurnForm, Verb},
};

#[derive(Template)]
#[template(path = "student/seat/question.html")]
pub(super) struct QuestionPart<'a> {
    seat: &'a Seated<'a>,
    question: &'a QuestionView,
    own: Option<Choice>,
}

impl HtmlSafe for QuestionPart<'_> {}

impl<'a> QuestionPart<'a> {
    pub fn new(seat: &'a Seated<'a>, question: &'a QuestionView, own: &Option<Choice>) -> Self {
        Self { seat, question, own: *own }
    }

    fn prompt(&self) -> Text {
        let t = self.seat.t;
        let setup = &self.question.table.setup;
        let answer = self.question.right.first().map(|right| say::choice(t, setup, right));
        match (&self.own, answer) {
            _ if self.question.is_lost => t.question_every_move_loses(),
            (Some(own), Some(_)) if self.question.is_right(own) => {
                t.seat_question_right(say::move_label(t, setup, own))
            }
            (Some(own), Some(answer)) => t.seat_question_wrong(say::choice(t, setup, own), answer),
            (None, Some(answer)) => t.seat_question_answer(answer),
            (Some(own), None) => t.seat_question_sent(say::choice(t, setup, own)),
            (None, None) if self.question.open => {
                self.seat.addressed(say::question(t, self.question))
            }
            (None, None) => t.seat_look_up(),
        }
    }

    fn form(&self) -> TurnForm<'_> {
        let verb = self.seat.view.is_asked().then_some(Verb::Answer);
        let action = self.seat.url.clone();
        let form =
            TurnForm::for_turn(self.seat.t, self.question.turn, &self.question.table, action, verb);
        let choosing_order = self.question.is_about_order;
        TurnForm { id: format!("{}-{choosing_order}", form.id), choosing_order, ..form }
    }
}
