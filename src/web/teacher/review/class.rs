//! The review of a whole class, on screen and as a report to print.

use askama::{Template, filters::HtmlSafe};
use axum::response::Response;
use serde::Deserialize;

use super::replay_parts::{ReplayLinks, actions, commentary, strip};
use crate::{
    insight::{Finding, Score, Unit},
    nim::Verdict,
    say,
    text::{Language, Text},
    view::{Beginning, ClassReview, ReplayView, Review, Secrecy, StudentLine, TeamLine},
    web::{
        access::room::OwnRoom,
        analysis::{analyse, analyse_copy, copy_for_sharing, wants_names},
        app::AppState,
        forms::Form,
        page::Page,
        problem::Problem,
        ui::{
            self,
            chart::{Bar, Bars},
        },
    },
};

const MOST_BEGINNINGS: usize = 24;
const MOST_NAMES_IN_A_BEGINNING: usize = 6;
const MOST_MARKS: usize = 24;

#[derive(Deserialize)]
struct ReviewQuery {
    /// A place in the review's list of rule sets.
    rules: Option<usize>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Form,
) -> Result<Response, Problem> {
    let query: ReviewQuery = query.read()?;
    let review = analyse(&app, &room, |room, solvers| Ok(Review::of(room, solvers))).await?;
    let shown = review.rule_set_to_show(query.rules);
    let here = page.url(room.path());
    Ok(page.show(|page| ReviewPage { page, here, review, shown }))
}

pub(crate) async fn report(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Form,
) -> Result<Response, Problem> {
    let has_names = wants_names(&query)?;
    let copy = copy_for_sharing(&room, has_names, page.t);
    let review = analyse_copy(&app, copy, |room, solvers| Ok(Review::of(room, solvers))).await?;
    let here = page.url(room.path());
    Ok(page.show(|page| ReportPage { page, here, review, has_names }))
}

#[derive(Template)]
#[template(path = "teacher/review/class.html")]
struct ReviewPage {
    page: Page,
    here: String,
    review: Review,
    /// The place of the rule set that is on show.
    shown: usize,
}

impl ReviewPage {
    fn rule_set(&self) -> Option<RuleSetPart<'_>> {
        let class = self.review.rule_sets.get(self.shown)?;
        Some(RuleSetPart { t: self.page.t, here: &self.here, class, has_buttons: true })
    }
}

#[derive(Template)]
#[template(path = "teacher/review/report.html")]
struct ReportPage {
    page: Page,
    here: String,
    review: Review,
    has_names: bool,
}

impl ReportPage {
    fn rule_set<'a>(&'a self, class: &'a ClassReview) -> RuleSetPart<'a> {
        RuleSetPart { t: self.page.t, here: &self.here, class, has_buttons: false }
    }
}

fn headline(t: &Language, review: &Review) -> Text {
    match &review.result {
        None => t.review_heading(),
        Some(result) if result.champion_won => say::tournament_result(t, result),
        Some(result) => {
            t.paragraph([t.review_champions(&result.champion), say::tournament_result(t, result)])
        }
    }
}

fn rule_set_name(t: &Language, class: &ClassReview) -> Text {
    let board = say::board_name(t, &class.setup);
    if class.several_boards { t.review_board_and_the_like(board) } else { board }
}

fn board_names(t: &Language, secret: &Secrecy) -> Text {
    let names = secret.setups.iter().map(|setup| say::board_name(t, setup));
    names.reduce(|earlier, next| t.review_list_of_boards(earlier, next)).unwrap_or_default()
}

/// All the cards about one set of rules.
#[derive(Template)]
#[template(path = "teacher/review/class/rule_set.html")]
struct RuleSetPart<'a> {
    t: &'a Language,
    here: &'a str,
    class: &'a ClassReview,
    has_buttons: bool,
}

impl HtmlSafe for RuleSetPart<'_> {}

fn links_with_verdicts(here: &str, replay: &ReplayView) -> ReplayLinks {
    ReplayLinks::new(here, replay.game.id).with_verdicts(true)
}

fn who_began(t: &Language, beginning: &Beginning) -> Text {
    let games = beginning.who.len();
    let names = t.series(beginning.who.iter().take(MOST_NAMES_IN_A_BEGINNING));
    if games > MOST_NAMES_IN_A_BEGINNING {
        t.review_beginning_many_games(games, names)
    } else {
        t.review_beginning_games(games, names)
    }
}

fn team_bars<'a>(t: &'a Language, teams: &[TeamLine]) -> Bars<'a> {
    let bar = |team: &TeamLine| {
        let label = match team.games {
            0 => t.show(&team.badge),
            games => t.review_team_record(&team.badge, team.wins, games),
        };
        Bar::of_score(t, label, &team.score)
    };
    Bars::new(t, teams.iter().map(bar))
}

fn guess_rate(t: &Language, score: &Score) -> Text {
    t.percent(&score.guess_rate().unwrap_or_default())
}

fn how_many_have_the_strategy(t: &Language, class: &ClassReview) -> Text {
    let sure = class.count(Finding::HasStrategy);
    match class.count(Finding::Probably) {
        0 => t.review_have_strategy(sure, class.students.len()),
        likely => t.review_have_strategy_or_probably(sure, class.students.len(), likely),
    }
}

fn latest_marks(student: &StudentLine) -> &[Verdict] {
    &student.marks[student.marks.len().saturating_sub(MOST_MARKS)..]
}
