//! A student's page between the games of an experiment.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::Setup,
    room::Countdown,
    say,
    text::Text,
    view::{BetweenGames, ExperimentTask},
    web::{
        activities::between_games::{ending, result},
        student::seat::seated::Seated,
        ui,
    },
};

#[derive(Template)]
#[template(path = "activities/experiment/seat.html")]
pub(in crate::web) struct ExperimentPart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    task: &'a ExperimentTask,
}

impl HtmlSafe for ExperimentPart<'_> {}

impl<'a> ExperimentPart<'a> {
    pub fn new(seat: &'a Seated<'a>, between: &'a BetweenGames, task: &'a ExperimentTask) -> Self {
        Self { seat, between, task }
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        let between = self.between;
        if between.ended {
            t.seat_experiment_over()
        } else if !between.begun {
            t.seat_experiment_wait()
        } else if self.task.thinking.is_some() {
            t.seat_experiment_think()
        } else if between.next.is_none() && self.task.has_explained {
            t.seat_experiment_over()
        } else if let Some(last) = &between.last {
            result(t, last)
        } else {
            t.seat_experiment_get_ready()
        }
    }

    fn rules(&self, setup: &Setup) -> Text {
        let t = self.seat.t;
        t.paragraph([say::size_and_rules(t, setup), t.seat_experiment_you_choose()])
    }

    fn starts_in(&self, thinking: &Countdown) -> Text {
        let t = self.seat.t;
        t.seat_experiment_starts_in(Text::from_html(ui::countdown(t, thinking).to_string()))
    }

    fn write_url(&self) -> String {
        format!("{}/write?activity={}", self.seat.url, self.task.scope.activity)
    }

    fn asks_for_explanation(&self) -> bool {
        self.task.played > 0 && self.between.has_no_more_games()
    }
}
