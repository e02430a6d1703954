//! An experiment's results, for one room or pooled over those with the same design.

use std::collections::HashMap;

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    insight::{Outcome, Outcomes, Participant},
    live::LiveError,
    room::{ActivityId, Arm, Code, Design, Plan, Step},
    say,
    text::{Language, Text},
    view::{ArmComparison, ExperimentResults, ExperimentView, NextStep},
    web::{
        access::room::OwnRoom,
        analysis::judge,
        app::{App, AppState},
        forms::{Flag, Form, empty_as_none},
        page::Page,
        problem::Problem,
        ui,
    },
};

const MOST_POOLED: u32 = 50;
const SMALLEST_P_SHOWN: f64 = 0.001;

#[derive(Deserialize)]
struct ResultsQuery {
    #[serde(default, deserialize_with = "empty_as_none")]
    activity: Option<ActivityId>,
    #[serde(default)]
    pooled: Flag,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Form,
) -> Result<Response, Problem> {
    let query: ResultsQuery = query.read()?;
    let experiment = room.live.view(|views| views.experiment(query.activity))?;
    let plan = Plan::Experiment(experiment.plan.clone());
    let runs = app.store.activities_like(&room.live.teacher, &plan, MOST_POOLED).await?;
    let pooled = query.pooled.is_set();
    let pool = if pooled {
        gather_all_runs(&app, &runs).await?
    } else {
        gather_one_run(&app, &room, experiment.activity).await?
    };
    let results = ExperimentResults::of(&experiment.plan, &Outcomes::of(&pool.participants));
    Ok(page.show(|page| ResultsPage {
        here: page.url(room.path()),
        page,
        experiment,
        results,
        runs: runs.len(),
        pooled,
        unreadable_rooms: pool.unreadable_rooms,
    }))
}

#[derive(Default)]
struct Pool {
    participants: Vec<Participant>,
    unreadable_rooms: usize,
}

async fn gather_one_run(app: &App, room: &OwnRoom, activity: ActivityId) -> Result<Pool, Problem> {
    let participants = judge(app, room, move |solved| Ok(solved.participants(activity))).await?;
    Ok(Pool { participants, unreadable_rooms: 0 })
}

async fn gather_all_runs(app: &App, runs: &[(Code, ActivityId)]) -> Result<Pool, Problem> {
    let mut by_room: HashMap<Code, Vec<ActivityId>> = HashMap::new();
    for &(code, activity) in runs {
        by_room.entry(code).or_default().push(activity);
    }
    let mut pool = Pool::default();
    for (code, activities) in by_room {
        let participants = app.rooms.judge_stored(code, move |solved| {
            activities.into_iter().flat_map(|run| solved.participants(run)).collect::<Vec<_>>()
        });
        match participants.await {
            Err(LiveError::Unreadable(_)) => pool.unreadable_rooms += 1,
            // A room that has just been deleted has none.
            participants => pool.participants.extend(participants?.unwrap_or_default()),
        }
    }
    Ok(pool)
}

#[derive(Template)]
#[template(path = "activities/experiment/results.html")]
struct ResultsPage {
    page: Page,
    here: String,
    experiment: ExperimentView,
    results: ExperimentResults,
    /// How many runs of this design there are, this one included.
    runs: usize,
    pooled: bool,
    unreadable_rooms: usize,
}

impl ResultsPage {
    /// Whatever could make the figures mislead.
    fn warnings(&self) -> Vec<Text> {
        let t = self.page.t;
        let results = &self.results;
        let mut warnings = Vec::new();
        if results.repeaters > 0 {
            warnings.push(t.results_repeaters(results.repeaters));
        }
        if results.experienced > 0 {
            warnings.push(t.results_experienced(results.experienced));
        }
        if results.told_beforehand {
            warnings.push(t.results_told_beforehand());
        }
        if self.unreadable_rooms > 0 {
            warnings.push(t.results_unreadable_rooms(self.unreadable_rooms));
        }
        warnings
    }
}

/// What the button beside it does to the projector.
fn about_slide(t: &Language, next: &NextStep) -> Text {
    match next.step {
        Step::ShowResults { design: Design::Hint, .. } => t.results_slide_reveals_hint(),
        Step::ShowResults { design: Design::Order, .. } => t.results_slide_shows_wins(),
        _ => t.results_slide_is_up(),
    }
}

fn outcome_heading(t: &Language, outcome: &Outcome) -> Text {
    match outcome {
        Outcome::RightOrder => t.results_right_order(),
        Outcome::RightOpening => t.results_right_opening(),
        Outcome::PerfectGame => t.results_perfect_game(),
        Outcome::Won => t.results_won(),
    }
}

fn arm_name(t: &Language, design: &Design, arm: &Arm) -> Text {
    match (design, arm) {
        (Design::Hint, Arm::Treated) => t.results_with_hint(),
        (Design::Hint, Arm::Control) => t.results_without_hint(),
        (Design::Order, Arm::Treated) => t.results_six_first(),
        (Design::Order, Arm::Control) => t.results_six_after(),
    }
}

fn test_result(t: &Language, comparison: &ArmComparison) -> Option<Text> {
    let p = comparison.p_value?;
    Some(if p < SMALLEST_P_SHOWN {
        t.results_p_value_below(t.decimal(SMALLEST_P_SHOWN, 3))
    } else {
        t.results_p_value(t.decimal(p, 3))
    })
}
