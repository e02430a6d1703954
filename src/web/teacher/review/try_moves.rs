//! Playing on from any position of a recorded game, against the computer. Nothing is saved.

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    room::{GameId, Rejection, Side},
    view::{GameLine, Sandbox, Solution},
    web::{
        access::room::OwnRoom,
        app::AppState,
        forms::Fields,
        page::Page,
        play::sandbox,
        problem::Problem,
        ui::{self, TurnForm},
    },
    words,
};

#[derive(Template)]
#[template(path = "teacher/review/try_moves.html")]
struct TryPage {
    page: Page,
    replay: String,
    from: usize,
    game: GameLine,
    side: Side,
    sandbox: Sandbox,
    solution: Solution,
    query: Fields,
}

impl TryPage {
    fn form(&self) -> TurnForm<'_> {
        sandbox::form(
            self.page.t,
            &self.sandbox,
            format!("{}/try", self.replay),
            &self.query,
            &["from"],
        )
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    Path((_, game)): Path<(String, GameId)>,
    query: Fields,
) -> Result<Response, Problem> {
    let from = query.optional("from")?.unwrap_or(1);
    let (game, mut sandbox) = room.live.read(|room| -> Result<_, Rejection> {
        let game = room.find_game(game)?;
        let sandbox = Sandbox::before(game, from, sandbox::seed(&app, &game.uuid.to_string()));
        Ok((GameLine::of(room, game), sandbox.ok_or(Rejection::NoSuchGame)?))
    })?;
    let (side, solver) = (sandbox.to_act, app.rooms.solvers.get(&sandbox.table.setup.board).await);
    let page = match sandbox::carry_on(&mut sandbox, &query) {
        Ok(()) => page,
        Err(problem) => page.refused(problem)?,
    };
    tokio::task::block_in_place(|| sandbox.let_computer_play(side.other(), None, &solver))?;
    let solution = Solution::of(&sandbox.table.setup, &sandbox.table.position, &solver);
    let replay = page.url(format!("{}/games/{}", room.path(), game.id));
    Ok(page.show(|page| TryPage { page, replay, from, game, side, sandbox, solution, query }))
}
