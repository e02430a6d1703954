//! A league, on a student's own page.

use askama::{Template, filters::HtmlSafe};

use crate::{
    robot::Grade,
    text::Text,
    view::{BetweenGames, Entrant, LeagueTask},
    web::{student::seat::seated::Seated, ui},
};

#[derive(Template)]
#[template(path = "activities/league/seat.html")]
pub(in crate::web) struct LeaguePart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    task: &'a LeagueTask,
}

impl HtmlSafe for LeaguePart<'_> {}

impl<'a> LeaguePart<'a> {
    pub fn new(seat: &'a Seated<'a>, between: &'a BetweenGames, task: &'a LeagueTask) -> Self {
        Self { seat, between, task }
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        match self.task.won_final {
            Some(true) => t.league_beat_computer(),
            Some(false) => t.league_lost_to_computer(),
            None if self.between.ended => t.league_over(),
            None if !self.between.begun => t.league_wait(),
            None if self.task.heat.is_some() && self.task.grade == Some(Grade::NeverLoses) => {
                t.run_never_loses()
            }
            None if self.task.heat.is_some() && self.task.grade.is_some() => t.league_mend(),
            None => t.robot_heading(),
        }
    }

    fn standing_of_robot(&self) -> Option<Text> {
        let t = self.seat.t;
        let grade = match self.task.grade.filter(|_| self.between.is_under_way())? {
            Grade::CannotRun => t.league_grade_cannot_run(),
            Grade::CanLose => t.league_grade_can_lose(),
            Grade::NeverLoses => t.league_grade_never_loses(),
        };
        let is_entered = self.seat.view.has_teams && self.task.teammates_entry.is_none();
        Some(t.paragraph([grade, if is_entered { t.league_own_entry() } else { Text::default() }]))
    }
}
