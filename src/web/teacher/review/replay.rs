//! A game, move by move. Verdicts are sent only once the teacher asks for them.

use askama::Template;
use axum::{extract::Path, response::Response};

use crate::{
    nim::{Look, Verdict},
    room::{Choice, GameId, Side},
    view::{GameView, Hand, ReplayView},
    web::{
        access::room::OwnRoom,
        app::AppState,
        forms::Fields,
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
    words,
};

#[derive(Template)]
#[template(path = "teacher/review/replay.html")]
struct ReplayPage {
    page: Page,
    here: String,
    replay: ReplayView,
    lens: Option<usize>,
}

impl ReplayPage {
    fn link(&self, step: usize) -> String {
        self.link_with(step, self.lens)
    }

    fn move_link(&self, _: &ReplayView, step: usize) -> String {
        self.link(step)
    }

    fn form<'a>(&self, game: &'a GameView) -> TurnForm<'a> {
        TurnForm::for_game(self.page.t, game, self.here.clone(), Some(Verb::Play))
    }

    fn link_with(&self, step: usize, lens: Option<usize>) -> String {
        let verdicts = if self.replay.judged { "&verdicts" } else { "" };
        let lens = lens.map(|lens| format!("&lens={lens}")).unwrap_or_default();
        format!("{}/games/{}?move={step}{verdicts}{lens}", self.here, self.replay.game.id)
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    room: OwnRoom,
    Path((_, game)): Path<(String, GameId)>,
    query: Fields,
) -> Result<Response, Problem> {
    let board = room.live.read(|room| room.find_game(game).map(|game| game.board().clone()))?;
    let solver =
        if query.has("verdicts") { Some(app.rooms.solvers.get(&board).await) } else { None };
    let (step, lens) = (query.optional("move")?.unwrap_or(0), query.optional("lens")?);
    let replay =
        room.live.read(|room| ReplayView::of(room, &room[game], step, solver.as_deref(), lens));
    Ok(page.show(|page| ReplayPage { here: page.url(room.path()), page, replay, lens }))
}
