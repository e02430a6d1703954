//! An experiment's results by arm, for one room or pooled over those with the same design.

use askama::Template;
use axum::response::Response;

use crate::{
    insight::{Outcome, Outcomes, Proportion, SolverSet, fisher},
    nim::Setup,
    room::{ActivityId, Arm, Design, ExperimentPlan, Plan, Rejection, Room},
    web::{
        access::room::OwnRoom,
        analysis::{analyse, analyse_copy},
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
    },
    words,
};

const MOST_POOLED: u32 = 50;
/// Dufwenberg, Sundaram and Butler (2010): games played perfectly from the winning seat.
const PUBLISHED: [(&str, f64); 2] = [("count-to-21", 0.27), ("game-of-six", 0.93)];

#[derive(Template)]
#[template(path = "teacher/review/results.html")]
struct ResultsPage {
    page: Page,
    here: String,
    activity: ActivityId,
    experiments: Vec<ActivityId>,
    plan: ExperimentPlan,
    hint: String,
    outcomes: Outcomes,
    /// How many runs of this design there are, this one included.
    runs: usize,
    pooled: bool,
}

impl ResultsPage {
    fn rows(&self, board: usize) -> Vec<(Outcome, [Proportion; 2])> {
        let own = self.outcomes.played.iter().filter(|((on, _), _)| *on == board);
        own.map(|(&(_, outcome), &arms)| (outcome, arms)).collect()
    }

    fn perfect(&self, board: usize) -> Proportion {
        self.outcomes.perfect_from_winning_seat.get(&board).copied().unwrap_or_default()
    }

    /// Half of the second arm, and the fewest of the first that would beat it by more than luck.
    fn telling_gap(&self) -> Option<(usize, usize)> {
        let [treated, control] = self.outcomes.students;
        let half = Proportion { yes: control / 2, of: control };
        let tells =
            |&yes: &usize| fisher(Proportion { yes, of: treated }, half).is_some_and(|p| p < 0.05);
        Some((half.yes, (treated / 2..=treated).find(tells)?))
    }
}

fn published(setup: &Setup) -> Option<f64> {
    let matches = |id: &str| Setup::named(&[id]).iter().any(|named| named.board == setup.board);
    PUBLISHED.iter().find(|(id, _)| matches(id)).map(|&(_, share)| share)
}

fn p_value(arms: &[Proportion; 2]) -> Option<String> {
    fisher(arms[0], arms[1])
        .map(|p| if p < 0.001 { "< 0.001".to_owned() } else { format!("= {p:.3}") })
}

fn experiments(room: &Room) -> Vec<(ActivityId, ExperimentPlan)> {
    room.activities()
        .iter()
        .filter_map(|activity| Some((activity.id, activity.experiment()?.plan.clone())))
        .collect()
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Fields,
) -> Result<Response, Problem> {
    let (asked, all) = (query.optional("activity")?, room.live.read(experiments));
    let found = all.iter().rfind(|(activity, _)| asked.is_none_or(|asked| *activity == asked));
    let (activity, plan) = found.cloned().ok_or(Rejection::NotNow)?;
    let hint = room.live.read(|room| room[activity].hint.clone());
    let runs = app
        .store
        .activities_like(&room.live.teacher, &Plan::Experiment(plan.clone()), MOST_POOLED)
        .await?;
    let count = |activity, mut outcomes: Outcomes| {
        move |room: &Room, solvers: &SolverSet| {
            outcomes.add(room, activity, solvers);
            Ok(outcomes)
        }
    };
    let (pooled, mut outcomes) = (query.has("pooled"), Outcomes::default());
    if pooled {
        for &(code, activity) in &runs {
            let stored = app.store.load_room(code).await?.ok_or(Rejection::NoSuchRoom)?;
            outcomes = analyse_copy(&app, stored.room, count(activity, outcomes)).await?;
        }
    } else {
        outcomes = analyse(&app, &room, count(activity, outcomes)).await?;
    }
    let (here, experiments, runs) =
        (page.url(room.path()), all.into_iter().map(|(id, _)| id).collect(), runs.len());
    Ok(page.show(|page| ResultsPage {
        page,
        here,
        activity,
        experiments,
        plan,
        hint,
        outcomes,
        runs,
        pooled,
    }))
}
