//! The parts of a slide that need a solver. The view gives the permission for each.

use crate::{
    view::{BeforeAndAfter, Explanation, PodiumPlace, Show, SlideView},
    web::{access::room::AnyRoom, analysis::analyse, app::App, problem::Problem},
};

#[derive(Debug, Default)]
pub(super) struct Solved {
    pub explanation: Option<Explanation>,
    pub podium: Vec<PodiumPlace>,
    pub before_and_after: Option<BeforeAndAfter>,
}

impl Solved {
    pub async fn of(app: &App, room: &AnyRoom, show: &Show) -> Result<Self, Problem> {
        let mut solved = Self::default();
        match show {
            Show::Debrief(SlideView::Explain(unveiled)) => {
                let solver = app.rooms.solvers.get(&unveiled.setup.board).await;
                solved.explanation = Some(unveiled.explain(&solver));
            }
            Show::Podium(podium) => {
                let podium = podium.clone();
                solved.podium =
                    analyse(app, room, move |room, solvers| Ok(podium.rank(room, solvers))).await?;
            }
            Show::Check(check) if check.shows_results => {
                let check = check.clone();
                solved.before_and_after = analyse(app, room, move |room, solvers| {
                    Ok(check.before_and_after(room, solvers))
                })
                .await?;
            }
            _ => {}
        }
        Ok(solved)
    }
}
