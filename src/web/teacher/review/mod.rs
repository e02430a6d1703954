//! Who understood, and when: the class, one student, and the same on paper.

pub(crate) mod replay;
pub(crate) mod results;
pub(crate) mod search;
pub(crate) mod try_moves;

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    insight::{Finding, Unit},
    nim::{Look, Verdict},
    room::{Choice, DecisionKind, SeatId},
    view::{ClassReview, Hand, ReplayView, Review, StudentReview},
    web::{
        access::room::OwnRoom,
        analysis::{analyse, analyse_copy, copy_for_sharing},
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
        ui::{
            self,
            chart::{Bar, Bars},
        },
    },
    words,
};

#[derive(Template)]
#[template(path = "teacher/review/class.html")]
struct ReviewPage {
    page: Page,
    here: String,
    review: Review,
    /// The set of rules to show. A report shows them all.
    rule_set: Option<usize>,
    has_names: bool,
}

impl ReviewPage {
    fn move_link(&self, replay: &ReplayView, step: usize) -> String {
        format!("{}/games/{}?move={step}&verdicts", self.here, replay.game.id)
    }

    fn team_bars(&self, class: &ClassReview) -> Bars<'_> {
        let bar = |team: &crate::view::TeamLine| {
            Bar::of_score(self.page.t, words::team_record(team), &team.score)
        };
        Bars::new(self.page.t, class.teams.iter().map(bar))
    }
}

#[derive(Template)]
#[template(path = "teacher/review/student.html")]
struct StudentPage {
    page: Page,
    here: String,
    student: StudentReview,
    history: Vec<StudentReview>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Fields,
) -> Result<Response, Problem> {
    let review = analyse(&app, &room, |room, solvers| Ok(Review::of(room, solvers))).await?;
    let most_played =
        (0..review.rule_sets.len()).rev().max_by_key(|&rule_set| review.rule_sets[rule_set].games);
    let asked = query.optional("rules")?.filter(|&rule_set| rule_set < review.rule_sets.len());
    let rule_set = Some(asked.or(most_played).unwrap_or(0));
    Ok(page.show(|page| ReviewPage {
        here: page.url(room.path()),
        page,
        review,
        rule_set,
        has_names: true,
    }))
}

pub(crate) async fn report(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Fields,
) -> Result<Response, Problem> {
    let copy = copy_for_sharing(&room, &query)?;
    let review = analyse_copy(&app, copy, |room, solvers| Ok(Review::of(room, solvers))).await?;
    let has_names = query.text("names") != "no";
    Ok(page.show(|page| ReviewPage {
        here: page.url(room.path()),
        page,
        review,
        rule_set: None,
        has_names,
    }))
}

pub(crate) async fn show_student(
    app: AppState,
    page: Page,
    room: OwnRoom,
    Path((_, seat)): Path<(String, SeatId)>,
) -> Result<Response, Problem> {
    let student =
        analyse(&app, &room, move |room, solvers| Ok(StudentReview::of(room, seat, solvers)?))
            .await?;
    let history = match student.pupil {
        Some(pupil) => super::classes::list::history(&app, &room.live.teacher, pupil).await?,
        None => Vec::new(),
    };
    Ok(page.show(|page| StudentPage { here: page.url(room.path()), page, student, history }))
}
