//! What students wrote: rules to show, inventions to play, and explanations to mark.

use askama::Template;
use axum::response::Response;

use crate::{
    room::{Field, Rejection, Topic, WritingId},
    say,
    text::Text,
    view::{Answer, TeamPlans},
    web::{
        access::room::{OwnRoom, RoomToRun},
        app::AppState,
        page::Page,
        problem::Problem,
        ui,
    },
};

#[derive(Template)]
#[template(path = "teacher/room/answers.html")]
struct AnswersPage {
    page: Page,
    here: String,
    answers: Vec<Answer>,
    plans: Vec<TeamPlans>,
    /// The one that has changed since the teacher read it.
    rewritten: Option<WritingId>,
}

impl AnswersPage {
    fn is_rewritten(&self, answer: &Answer) -> bool {
        self.rewritten == Some(answer.id)
    }

    fn topic(&self, answer: &Answer) -> Text {
        let t = self.page.t;
        match answer.topic {
            Topic::Rule { part } => t.answers_rule(part + 1),
            Topic::Strategy | Topic::Plan { .. } => t.answers_explanation(),
            Topic::Invention { .. } => t.answers_invention(),
        }
    }
}

pub(crate) async fn show(app: AppState, page: Page, RoomToRun(room): RoomToRun) -> Response {
    let mut answers = room.live.view(|views| views.written_answers());
    for answer in &mut answers {
        if let Some(board) = answer.invented_board() {
            let solver = app.rooms.solvers.get(board).await;
            answer.judge_prediction(&solver);
        }
    }
    let plans = room.live.view(|views| views.team_plans());
    page.show(|page| AnswersPage {
        here: page.url(room.path()),
        page,
        answers,
        plans,
        rewritten: None,
    })
}

/// Refuses a mark or a showing. The new words come first, right under the reason.
pub(super) fn show_rewritten(
    page: Page,
    room: &OwnRoom,
    writing: WritingId,
) -> Result<Response, Problem> {
    let page = page.refused(Rejection::Rewritten(writing).into())?;
    let mut answers = room.live.view(|views| views.written_answers());
    answers.sort_by_key(|answer| answer.id != writing);
    let plans = room.live.view(|views| views.team_plans());
    let here = page.url(room.path());
    Ok(page.show(|page| AnswersPage { page, here, answers, plans, rewritten: Some(writing) }))
}
