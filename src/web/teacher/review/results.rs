//! An experiment's results, for one room or pooled over those with the same design.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    insight::{Outcome, Outcomes},
    room::{ActivityId, Arm, Code, Design, Plan, Rejection},
    say,
    text::{Language, Text},
    view::{ArmComparison, ExperimentResults, ExperimentView},
    web::{
        access::room::OwnRoom,
        analysis::{analyse, analyse_copy},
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
    let experiment = room.live.read(|room| ExperimentView::find(room, query.activity))?;
    let plan = Plan::Experiment(experiment.plan.clone());
    let runs = app.store.activities_like(&room.live.teacher, &plan, MOST_POOLED).await?;
    let pooled = query.pooled.is_set();
    let outcomes = if pooled {
        count_all_runs(&app, &runs).await?
    } else {
        count_one_run(&app, &room, experiment.activity).await?
    };
    let results = ExperimentResults::of(&experiment.plan, &outcomes);
    let here = page.url(room.path());
    Ok(page.show(|page| ResultsPage { page, here, experiment, results, runs: runs.len(), pooled }))
}

async fn count_one_run(
    app: &App,
    room: &OwnRoom,
    activity: ActivityId,
) -> Result<Outcomes, Problem> {
    analyse(app, room, move |room, solvers| {
        let mut outcomes = Outcomes::default();
        outcomes.add(room, activity, solvers);
        Ok(outcomes)
    })
    .await
}

async fn count_all_runs(app: &App, runs: &[(Code, ActivityId)]) -> Result<Outcomes, Problem> {
    let mut outcomes = Outcomes::default();
    for &(code, activity) in runs {
        let stored = app.store.load_room(code).await?.ok_or(Rejection::NoSuchRoom)?;
        outcomes = analyse_copy(app, stored.room, move |room, solvers| {
            outcomes.add(room, activity, solvers);
            Ok(outcomes)
        })
        .await?;
    }
    Ok(outcomes)
}

#[derive(Template)]
#[template(path = "teacher/review/results.html")]
struct ResultsPage {
    page: Page,
    here: String,
    experiment: ExperimentView,
    results: ExperimentResults,
    /// How many runs of this design there are, this one included.
    runs: usize,
    pooled: bool,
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
        t.results_p_value_below(Text::symbols(SMALLEST_P_SHOWN))
    } else {
        t.results_p_value(Text::symbols(format_args!("{p:.3}")))
    })
}
