//! Groups of fields that several forms have.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::{Last, Reach},
    room::{Scope, Step},
    text::Language,
    view::{CheckOffer, NextStep},
};

#[derive(Template)]
#[template(path = "ui/fields/step.html")]
pub(crate) struct StepFields<'a> {
    step: &'a Step,
}

impl HtmlSafe for StepFields<'_> {}

/// The hidden fields that ask for the teacher's next step.
pub(crate) fn step_fields(next: &NextStep) -> StepFields<'_> {
    StepFields { step: &next.step }
}

impl StepFields<'_> {
    /// The value of the form's `do`.
    fn action(&self) -> &'static str {
        match self.step {
            Step::ShowRules => "rules",
            Step::StartHuddle => "huddle",
            Step::CloseVote(_) => "close_vote",
            Step::Rematch { .. } => "rematch",
            Step::Draw { .. } => "draw",
            Step::StartRound(_) => "round",
            Step::StartFinal { .. } => "final",
            Step::OpenChallenge => "challenge",
            Step::Begin => "begin",
            Step::RunHeat(_) => "heat",
            Step::PlayRobotFinal => "robot_final",
            Step::ShowShortestRobots => "shortest_robots",
            Step::TakeRobotsDown => "take_robots_down",
            Step::EndThinking => "end_thinking",
            Step::OpenNextPart => "next_part",
            Step::ShowResults { .. } => "results",
            Step::CloseResults => "close_results",
            Step::ShowSlide(_) => "slide",
            Step::CloseDebrief => "close_debrief",
            Step::ShowCheckResults(_) => "check_results",
            Step::ShowRecap(_) => "recap",
            Step::OpenStepOfLesson(_) => "lesson_step",
            Step::Screen(_) => "screen",
            Step::CloseScreening => "close_screening",
            Step::CloseCheck(_) => "close_check",
        }
    }
}

#[derive(Template)]
#[template(path = "ui/fields/scope.html")]
pub(crate) struct ScopeFields {
    scope: Scope,
}

impl HtmlSafe for ScopeFields {}

/// The hidden fields that say which activity a form is about.
pub(crate) fn scope_fields(scope: &Scope) -> ScopeFields {
    ScopeFields { scope: *scope }
}

#[derive(Template)]
#[template(path = "ui/fields/check.html")]
pub(crate) struct CheckFields {
    offer: CheckOffer,
}

impl HtmlSafe for CheckFields {}

/// The hidden fields that start a check.
pub(crate) fn check_fields(offer: &CheckOffer) -> CheckFields {
    CheckFields { offer: *offer }
}

#[derive(Template)]
#[template(path = "ui/fields/rule.html")]
pub(crate) struct RuleFields<'a> {
    t: &'a Language,
    reach: Option<Reach>,
    last: Option<Last>,
}

impl HtmlSafe for RuleFields<'_> {}

/// The menus for two rules of an invented board, showing what has been chosen so far.
pub(crate) fn rule_fields(
    t: &Language,
    reach: Option<Reach>,
    last: Option<Last>,
) -> RuleFields<'_> {
    RuleFields { t, reach, last }
}
