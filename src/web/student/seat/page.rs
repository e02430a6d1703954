//! A seat's page, and the frame that it puts around each scene.

use askama::{Template, filters::HtmlSafe};

use super::{
    check::CheckPart,
    game::GamePart,
    gold_question::GoldQuestionPart,
    question::QuestionPart,
    seated::{Seated, Typed},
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
            league::seat::LeaguePart,
            mapping::seat::{MappingPart, OpenMap},
            pairs::seat::{LeavingPart, PairsPart},
            path::seat::{OpenPath, PathPart},
            practice::seat::PracticePart,
            tournament::{
                huddle::HuddlePart,
                seat::{BetweenRoundsPart, LobbyPart},
            },
        },
        page::Page,
        play::table::TablePart,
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
    /// In a huddle.
    pub table: Option<TablePart>,
    pub map: Option<OpenMap>,
    pub path: Option<OpenPath>,
}

#[derive(Template)]
#[template(path = "student/seat/frame.html")]
struct Frame<'a> {
    seat: Seated<'a>,
    score: Option<Score>,
    table: Option<&'a TablePart>,
    map: Option<&'a OpenMap>,
    path: Option<&'a OpenPath>,
}

impl HtmlSafe for Frame<'_> {}

impl<'a> Frame<'a> {
    fn new(
        page: &'a Page,
        view: &'a SeatView,
        typed: &'a Typed,
        score: &Option<Score>,
        table: &'a Option<TablePart>,
        map: &'a Option<OpenMap>,
        path: &'a Option<OpenPath>,
    ) -> Self {
        Self {
            seat: Seated::new(page, view, typed),
            score: *score,
            table: table.as_ref(),
            map: map.as_ref(),
            path: path.as_ref(),
        }
    }
}
