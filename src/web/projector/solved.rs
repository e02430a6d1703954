//! The parts of a slide that need a solver. The view gives the permission for each.

use super::screening;
use crate::{
    insight::BeforeAndNow,
    view::{Explanation, PodiumPlace, Show, SlideView, StepVerdict, WhyRight},
    web::{
        access::room::AnyRoom, analysis::judge, app::App, forms::Form, page::Page,
        play::table::TablePart, problem::Problem,
    },
};

#[derive(Default)]
pub(super) struct Solved {
    pub explanation: Option<Explanation>,
    pub why_right: Option<WhyRight>,
    pub verdict: StepVerdict,
    pub play_on: Option<TablePart>,
    pub podium: Vec<PodiumPlace>,
    pub before_and_now: Option<BeforeAndNow>,
}

impl Solved {
    /// `teachers_query` is the address of a signed-in projector.
    pub async fn of(
        app: &App,
        page: &Page,
        room: &AnyRoom,
        show: &Show,
        teachers_query: Option<&Form>,
    ) -> Result<Self, Problem> {
        let mut solved = Self::default();
        match show {
            Show::Debrief(SlideView::Explain(unveiled)) => {
                let solver = app.rooms.solvers.get(&unveiled.setup.board).await;
                solved.explanation = Some(unveiled.explain(&solver));
            }
            Show::Debrief(SlideView::Votes { question, .. }) => {
                let solver = app.rooms.solvers.get(&question.table.setup.board).await;
                solved.why_right = question.why_right(&solver);
            }
            Show::Screening { slide, answered: None } => {
                if slide.permit.is_some() {
                    let solver = app.rooms.solvers.get(&slide.game.table.setup.board).await;
                    solved.verdict = slide.judge(&solver);
                }
                if let Some(query) = teachers_query {
                    solved.play_on = screening::play_on(app, page, room, slide, query).await?;
                }
            }
            Show::Podium(podium) => {
                let podium = podium.clone();
                solved.podium = judge(app, room, move |room| Ok(room.podium(&podium))).await?;
            }
            Show::Check(check) if check.shows_results => {
                let check = check.clone();
                solved.before_and_now =
                    judge(app, room, move |room| Ok(Some(room.before_and_now(&check)))).await?;
            }
            _ => {}
        }
        Ok(solved)
    }
}
