//! The teacher's review of one student.

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    insight::Unit,
    room::{DecisionKind, SeatId},
    say,
    text::Text,
    view::{DecisionLine, LeftOut, StudentReview, StudentRuleSet},
    web::{
        access::room::OwnRoom, analysis::judge, app::AppState, page::Page, problem::Problem,
        teacher::classes, ui,
    },
};

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    Path((_, seat)): Path<(String, SeatId)>,
) -> Result<Response, Problem> {
    let student = judge(&app, &room, move |solved| solved.student_review(seat)).await?;
    let history = match student.pupil {
        Some(pupil) => classes::pupil::history(&app, pupil).await?,
        None => Vec::new(),
    };
    let here = page.url(room.path());
    Ok(page.show(|page| StudentPage { page, here, student, history }))
}

#[derive(Template)]
#[template(path = "teacher/review/student.html")]
struct StudentPage {
    page: Page,
    here: String,
    student: StudentReview,
    /// Their rooms, including this one, if they are on a class list.
    history: Vec<StudentReview>,
}

impl StudentPage {
    fn horizon(&self, rule_set: &StudentRuleSet) -> Option<Text> {
        let horizon = rule_set.horizon_with_strategy()?;
        Some(match rule_set.unit {
            Unit::Moves => self.page.t.student_review_horizon_moves(horizon),
            Unit::Coins => self.page.t.student_review_horizon_pieces(horizon),
        })
    }

    fn choice(&self, line: &DecisionLine) -> Text {
        let t = self.page.t;
        let choice = say::choice(t, &line.table.setup, &line.choice);
        t.student_review_choice(say::standing(t, &line.table), choice)
    }

    /// How the answer was given, and why it does not count if it does not.
    fn circumstances(&self, line: &DecisionLine) -> Text {
        let t = self.page.t;
        let label = match line.kind {
            DecisionKind::Move => t.student_review_played(),
            DecisionKind::Suggestion if line.outvoted => t.student_review_outvoted(),
            DecisionKind::Suggestion => t.student_review_suggested(),
            DecisionKind::Answer => t.student_review_watching(),
            DecisionKind::Debrief => t.student_review_debrief(),
        };
        match line.left_out {
            None => label,
            Some(LeftOut::Undone) => t.student_review_undone(label),
            Some(LeftOut::SecondThought) => t.student_review_second_thought(label),
            Some(LeftOut::Duplicate) => t.student_review_duplicate(label),
            Some(LeftOut::SeenPlayed) => t.student_review_seen_played(label),
            Some(LeftOut::AfterReveal) => t.student_review_after_reveal(label),
        }
    }
}
