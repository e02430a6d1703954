//! The review of a whole class, on screen and as a report to print.

use askama::{Template, filters::HtmlSafe};
use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::{
    replay_parts::{ReplayLinks, actions, commentary, strip},
    summary::{self, SummaryPart},
};
use crate::{
    insight::{Score, Unit},
    nim::Verdict,
    say,
    text::{Language, Text},
    view::{
        Beginning, ClassReview, FinalResult, NextInReview, ReplayView, Review, ReviewedGame,
        StudentLine, Subject, TeamLine,
    },
    web::{
        access::room::OwnRoom,
        analysis::{judge, wants_names},
        app::AppState,
        forms::{Entered, Form},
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
const MOST_GAMES: usize = 100;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tab {
    #[default]
    Summary,
    Games,
    Students,
    Details,
    Reveal,
    Export,
}

serde_plain::derive_display_from_serialize!(Tab);

impl Tab {
    const ALL: [Self; 6] =
        [Self::Summary, Self::Games, Self::Students, Self::Details, Self::Reveal, Self::Export];

    fn label(self, t: &Language) -> Text {
        match self {
            Self::Summary => t.summary_tab_summary(),
            Self::Games => t.summary_tab_games(),
            Self::Students => t.summary_tab_students(),
            Self::Details => t.summary_tab_details(),
            Self::Reveal => t.review_secret(),
            Self::Export => t.review_export(),
        }
    }
}

#[derive(Deserialize)]
struct ReviewQuery {
    /// A place in the review's list of subjects.
    rules: Option<usize>,
    #[serde(default)]
    tab: Entered<Tab>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Form,
) -> Result<Response, Problem> {
    let query: ReviewQuery = query.read()?;
    let review = judge(&app, &room, |solved| Ok(solved.review())).await?;
    let shown = review.subject_to_show(query.rules);
    let tab = query.tab.chosen().unwrap_or_default();
    let here = page.url(room.path());
    Ok(page.show(|page| ReviewPage { page, here, review, shown, tab }))
}

pub(crate) async fn report(
    app: AppState,
    page: Page,
    room: OwnRoom,
    query: Form,
) -> Result<Response, Problem> {
    let has_names = wants_names(&query)?;
    let copy = app.rooms.copy_to_share(&room.live, has_names, page.t).await;
    let review = app.offload(move || copy.review()).await?;
    let here = page.url(room.path());
    Ok(page.show(|page| ReportPage { page, here, review, has_names }))
}

#[derive(Template)]
#[template(path = "teacher/review/class.html")]
struct ReviewPage {
    page: Page,
    here: String,
    review: Review,
    /// The place of the subject that is on show.
    shown: usize,
    tab: Tab,
}

impl ReviewPage {
    fn link(&self, subject: &usize, tab: Tab) -> String {
        format!("{}/review?rules={subject}&tab={tab}", self.here)
    }

    fn summary<'a>(&'a self, subject: &'a Subject) -> SummaryPart<'a> {
        SummaryPart {
            page: &self.page,
            here: &self.here,
            code: self.review.code,
            subject,
            has_buttons: true,
        }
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
    fn summary<'a>(&'a self, subject: &'a Subject) -> SummaryPart<'a> {
        SummaryPart {
            page: &self.page,
            here: &self.here,
            code: self.review.code,
            subject,
            has_buttons: false,
        }
    }
}

fn result_of_tournament(t: &Language, result: &FinalResult) -> Text {
    if result.champion_won || !result.champion.is_team() {
        return say::tournament_result(t, result);
    }
    t.paragraph([t.review_champions(&result.champion), say::tournament_result(t, result)])
}

/// The list has given the verdicts away already, so the replay opens with them.
fn replay_link(here: &str, game: &ReviewedGame) -> String {
    ReplayLinks::new(here, game.line.id).with_verdicts(true).step(0)
}

fn latest_games(subject: &Subject) -> &[ReviewedGame] {
    &subject.games[subject.games.len().saturating_sub(MOST_GAMES)..]
}

/// The detailed figures for one set of rules.
#[derive(Template)]
#[template(path = "teacher/review/class/rule_set.html")]
struct RuleSetPart<'a> {
    t: &'a Language,
    here: &'a str,
    class: &'a ClassReview,
    has_buttons: bool,
}

impl HtmlSafe for RuleSetPart<'_> {}

fn details<'a>(
    t: &'a Language,
    here: &'a str,
    class: &'a ClassReview,
    has_buttons: bool,
) -> RuleSetPart<'a> {
    RuleSetPart { t, here, class, has_buttons }
}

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

fn latest_marks(student: &StudentLine) -> &[Verdict] {
    &student.marks[student.marks.len().saturating_sub(MOST_MARKS)..]
}
