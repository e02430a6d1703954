//! The debrief's question of which gold position comes next, on a student's phone.

use askama::{Template, filters::HtmlSafe};

use super::seated::Seated;
use crate::{
    map::Piles,
    say::{self, map::place_as_seen},
    text::Text,
    view::GoldQuestion,
    web::ui::MapCells,
};

#[derive(Template)]
#[template(path = "student/seat/gold_question.html")]
pub(super) struct GoldQuestionPart<'a> {
    seat: &'a Seated<'a>,
    question: &'a GoldQuestion,
    own: &'a Option<Piles>,
}

impl HtmlSafe for GoldQuestionPart<'_> {}

impl<'a> GoldQuestionPart<'a> {
    pub fn new(seat: &'a Seated<'a>, question: &'a GoldQuestion, own: &'a Option<Piles>) -> Self {
        Self { seat, question, own }
    }

    fn prompt(&self) -> Text {
        let (t, GoldQuestion { map, gold, is_open, .. }) = (self.seat.t, self.question);
        let said = |own: &Piles| place_as_seen(t, &map.setup, own);
        match self.own {
            Some(own) if gold.contains(own) => t.gold_guess_right(said(own)),
            _ if !gold.is_empty() => say::induction::answer(t, self.question),
            Some(own) => t.gold_guess_sent(said(own)),
            None if *is_open => self.seat.addressed(say::induction::question(t, map)),
            None => t.seat_look_up(),
        }
    }

    fn cells(&self) -> MapCells<'_> {
        MapCells::so_far(self.seat.t, &self.question.map).ringing(self.own.as_slice())
    }
}
