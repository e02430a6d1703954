//! Writing a team's plan. The page is not live, so that the next round cannot take a student's words.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::huddle::{carried_table, way_back};
use crate::{
    room::{Field, HuddleRef, SeatCommand, TeamId},
    view::OwnPlan,
    web::app::AppState,
    web::{
        access::room::OwnSeat,
        forms::{Form, room::HuddleFields},
        page::Page,
        problem::Problem,
        ui,
    },
};

#[derive(Deserialize)]
struct PlanFields {
    /// The team that the student was in when they began to write.
    team: TeamId,
    #[serde(default)]
    text: String,
}

#[derive(Template)]
#[template(path = "activities/tournament/plan.html")]
struct PlanPage {
    page: Page,
    seat_url: String,
    huddle: HuddleRef,
    plan: OwnPlan,
    table: String,
}

pub(crate) async fn show(page: Page, own: OwnSeat, form: Form) -> Result<Response, Problem> {
    let huddle = form.read::<HuddleFields>()?.huddle();
    let mut plan = own.room.live.view(|views| views.own_plan(own.seat, huddle))?;
    if let Ok(refused) = form.read_verbatim::<PlanFields>() {
        plan.text = refused.text;
    }
    let seat_url = page.url(own.path());
    let table = carried_table(&form)?;
    Ok(page.show(|page| PlanPage { page, seat_url, huddle, plan, table }))
}

pub(crate) async fn save(
    app: AppState,
    page: Page,
    own: OwnSeat,
    form: Form,
) -> Result<Response, Problem> {
    let huddle = form.read::<HuddleFields>()?.huddle();
    let PlanFields { team, text } = form.read_verbatim()?;
    match own.send(&app, SeatCommand::WritePlan { huddle, team, text }).await {
        Ok(()) => Ok(page.redirect(way_back(own.path(), &form)?)),
        Err(problem) => show(page.refused(problem)?, own, form).await,
    }
}
