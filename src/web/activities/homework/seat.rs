//! What is left of a homework, on a student's phone.

use askama::{Template, filters::HtmlSafe};

use crate::{
    map::{BlankMap, FEWEST_TELLING_POSITIONS},
    room::{CheckOutcome, Goal, Homework},
    say,
    text::Text,
    view::{BetweenGames, HomeworkTask, OwnMap},
    web::{
        activities::{
            between_games::{prediction, result},
            mapping, path,
        },
        student::seat::seated::Seated,
    },
};

#[derive(Template)]
#[template(path = "activities/homework/seat.html")]
pub(in crate::web) struct HomeworkPart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    task: &'a HomeworkTask,
}

impl HtmlSafe for HomeworkPart<'_> {}

impl<'a> HomeworkPart<'a> {
    pub fn new(seat: &'a Seated<'a>, between: &'a BetweenGames, task: &'a HomeworkTask) -> Self {
        Self { seat, between, task }
    }

    fn heading(&self) -> Text {
        let t = self.seat.t;
        let state = self.task.state;
        match state.is_done() {
            true if self.between.is_prediction_in_doubt() => t.map_prediction_to_settle(),
            true if state.is_late => t.homework_done_late(),
            true => t.homework_all_done(),
            false if self.between.ended => t.homework_closed(),
            false => t.homework_left_to_do(state.goals - state.met),
        }
    }

    /// How the last thing that they did went.
    fn news(&self) -> Option<Text> {
        if self.between.ended {
            return None;
        }
        let t = self.seat.t;
        let check = self.task.check.as_ref().filter(|check| check.is_news);
        if let Some(score) = check.and_then(|check| check.latest) {
            let outcome = match score.outcome? {
                CheckOutcome::HasStrategy => t.check_has_it(),
                CheckOutcome::NotYet => t.homework_check_not_yet(),
            };
            return Some(t.paragraph([t.check_score(score.right, score.answered), outcome]));
        }
        if check.is_some() && !self.seat.view.other_seats.is_empty() {
            return Some(t.paragraph([t.check_stopped(), t.check_in_private()]));
        }
        let last = result(t, self.between.last.as_ref()?);
        Some(t.paragraph([last, prediction(t, self.between).unwrap_or_default()]))
    }

    fn label(&self, goal: &Goal) -> Text {
        let t = self.seat.t;
        match (goal, &self.task.check) {
            (Goal::Beat(board), _) => {
                t.homework_goal_beat(self.seat.board_name(&self.task.boards[*board]))
            }
            (Goal::PassCheck, Some(check)) => {
                t.homework_goal_check(self.seat.board_name(&check.setup))
            }
            (Goal::PassCheck, None) => Text::default(),
            (Goal::Path, _) => {
                let world = self.task.world.map(|world| say::path::world(t, &world));
                t.homework_goal_path(world.unwrap_or_default())
            }
            (Goal::Invent, _) => t.homework_goal_invent(),
            (Goal::Prove, _) => t.homework_goal_prove(),
            (Goal::Robot, _) => {
                let board = self.task.robot_setup.as_ref().map(|setup| self.seat.board_name(setup));
                t.homework_goal_robot(board.unwrap_or_default())
            }
        }
    }

    /// The latest invention whose map would meet the goal of proving one.
    fn map_to_prove(&self) -> Option<&OwnMap> {
        let is_big_enough = |map: &&OwnMap| {
            BlankMap::of(&map.setup)
                .is_some_and(|blank| blank.positions.len() >= FEWEST_TELLING_POSITIONS)
        };
        self.between.maps.iter().rfind(is_big_enough)
    }

    /// The map to offer above the goals, unless one of those leads to it.
    fn map_to_offer(&self) -> Option<&OwnMap> {
        let is_a_goal = self.task.goals.contains(&(Goal::Prove, false));
        self.between.map_to_make().filter(|_| self.between.is_prediction_in_doubt() || !is_a_goal)
    }

    fn button_class(&self, goal: &Goal) -> &'static str {
        if self.task.next_goal() == Some(*goal) && !self.between.is_prediction_in_doubt() {
            "button main"
        } else {
            "button"
        }
    }
}
