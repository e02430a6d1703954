//! Every robot of a room, with its smallest failure, for the teacher to read and to show.

use askama::Template;
use axum::response::Response;

use crate::{
    robot::{Loss, LostGame, Program, Robot, Verdict},
    say,
    text::Text,
    view::{ListedRobot, RobotList},
    web::{access::room::OwnRoom, app::AppState, page::Page, problem::Problem, ui},
};

#[derive(Template)]
#[template(path = "activities/league/list.html")]
struct RobotsPage {
    page: Page,
    here: String,
    lists: Vec<RobotList>,
}

impl RobotsPage {
    fn summary(&self, list: &RobotList) -> Text {
        let t = self.page.t;
        let perfect =
            list.robots.iter().filter(|robot| robot.verdict.perfect_size().is_some()).count();
        let missing = (!list.missing.is_empty()).then(|| t.robots_missing(t.all_of(&list.missing)));
        t.paragraph([t.robots_summary(perfect, list.robots.len()), missing.unwrap_or_default()])
    }

    fn trouble(&self, list: &RobotList, robot: &ListedRobot) -> Option<Text> {
        match (Program::parse(&robot.text), &robot.verdict) {
            (Err(refusal), _) => Some(say::robot::refusal(self.page.t, &refusal)),
            (Ok(program), Verdict::Fails(game)) => Some(self.failure(list, &program, game)),
            _ => None,
        }
    }

    fn failure(&self, list: &RobotList, program: &Program, game: &LostGame) -> Text {
        let (t, board) = (self.page.t, &list.setup.board);
        let mut position = board.position_of(&game.start);
        let mut positions = vec![game.start.clone()];
        for &take in &game.moves {
            position = board.after(&position, take);
            positions.push(position.piles().to_vec());
        }
        let in_figures = |piles: &Vec<u16>| say::map::place(t, piles);
        let (start, course) = (in_figures(&game.start), t.series(positions.iter().map(in_figures)));
        let story = if game.robot_starts {
            t.robots_failure_first(start, course)
        } else {
            t.robots_failure_second(start, course)
        };
        let they_took = game.moves.last().map_or(0, |take| take.amount());
        let why = match game.loss {
            Loss::Outplayed => None,
            Loss::TooSlow => Some(t.blunder_too_slow()),
            Loss::IllegalMove | Loss::Fault => {
                let blunder =
                    Robot::new(program, board).think_aloud(&position, they_took).outcome.err();
                blunder.map(|blunder| say::robot::blunder(t, blunder, program, &position))
            }
        };
        t.paragraph([story, why.unwrap_or_default()])
    }
}

pub(crate) async fn show(app: AppState, page: Page, room: OwnRoom) -> Result<Response, Problem> {
    let (lists, here) = (room.live.view(|views| views.robots()), page.url(room.path()));
    // It reads every program, and runs some.
    app.offload(move || page.show(|page| RobotsPage { page, here, lists })).await
}
