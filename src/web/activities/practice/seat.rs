//! A student's page between the games of a practice.

use askama::{Template, filters::HtmlSafe};

use crate::{
    say,
    text::Text,
    view::{BetweenGames, PracticeBoard},
    web::ui,
    web::{
        activities::{
            between_games::{ending, prediction, result},
            mapping,
        },
        student::seat::seated::Seated,
    },
};

#[derive(Template)]
#[template(path = "activities/practice/seat.html")]
pub(in crate::web) struct PracticePart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    boards: &'a [PracticeBoard],
}

impl HtmlSafe for PracticePart<'_> {}

impl<'a> PracticePart<'a> {
    pub fn new(
        seat: &'a Seated<'a>,
        between: &'a BetweenGames,
        boards: &'a [PracticeBoard],
    ) -> Self {
        Self { seat, between, boards }
    }

    /// Whether the lesson asks for an invention, and the student has none yet.
    fn is_inventing_next(&self) -> bool {
        self.seat.view.is_asked_to_invent && self.between.maps.is_empty()
    }

    fn is_next_board_main(&self) -> bool {
        self.between.board_just_lost().is_none() && self.between.map_to_make().is_none()
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        match &self.between.last {
            _ if self.between.ended => t.seat_practice_over(),
            _ if !self.between.begun => t.seat_practice_wait(),
            Some(last) => result(t, last),
            None if self.between.is_excused => t.seat_practice_excused(),
            None => t.seat_practice_choose(),
        }
    }
}
