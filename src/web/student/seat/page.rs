//! A seat's page, and the frame that it puts around each scene.

use askama::{Template, filters::HtmlSafe};

use super::{
    actions::Typed, check::CheckPart, game::GamePart, question::QuestionPart, seated::Seated,
};
use crate::{
    insight::Score,
    room::Code,
    say,
    view::{Access, Scene, SeatView, Task},
    web::{
        activities::{
            experiment::seat::ExperimentPart,
            homework::seat::HomeworkPart,
            pairs::seat::{LeavingPart, PairsPart},
            practice::seat::PracticePart,
            tournament::seat::{BetweenRoundsPart, LobbyPart},
        },
        page::Page,
        ui,
    },
};

#[derive(Template)]
#[template(path = "student/seat.html")]
pub(super) struct SeatPage {
    pub page: Page,
    pub code: Code,
    pub access: Access,
    pub typed: Typed,
    /// In a tournament that has been revealed.
    pub score: Option<Score>,
}

#[derive(Template)]
#[template(path = "student/seat/frame.html")]
struct Frame<'a> {
    seat: Seated<'a>,
    score: Option<Score>,
}

impl HtmlSafe for Frame<'_> {}

impl<'a> Frame<'a> {
    fn new(page: &'a Page, view: &'a SeatView, typed: &'a Typed, score: &Option<Score>) -> Self {
        Self { seat: Seated::new(page, view, typed), score: *score }
    }
}
