//! Playing on from any position of a recorded game, against the computer. Nothing is saved.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    nim::ComputerLevel,
    room::GameId,
    say,
    text::Text,
    view::{Solution, Variation},
    web::{
        access::room::RoomToRun,
        app::AppState,
        forms::{Entered, Form},
        page::Page,
        play::sandbox,
        problem::Problem,
        ui::{self, TurnForm},
    },
};

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct TryFields {
    /// The number of the first move to play differently.
    from: Entered<usize>,
}

#[derive(Template)]
#[template(path = "teacher/review/try_moves.html")]
struct TryPage {
    page: Page,
    replay_url: String,
    fields: TryFields,
    from: usize,
    variation: Variation,
    solution: Solution,
}

impl TryPage {
    fn heading(&self) -> Text {
        let t = self.page.t;
        let variation = &self.variation;
        match variation.sandbox.winner {
            None => t.try_your_move(ui::badge(t, &variation.plays_as)),
            Some(winner) if winner == variation.own_side => t.try_you_win(),
            Some(_) => t.try_computer_wins(),
        }
    }

    fn form(&self) -> TurnForm<'_> {
        let action = format!("{}/try", self.replay_url);
        let kept = [("from", self.fields.from.sent())];
        sandbox::form(self.page.t, &self.variation.sandbox, action, &kept)
    }
}

pub(crate) async fn show(
    app: AppState,
    mut page: Page,
    RoomToRun(room): RoomToRun,
    Path((_, game)): Path<(String, GameId)>,
    query: Form,
) -> Result<Response, Problem> {
    let fields: TryFields = query.read()?;
    let from = fields.from.parse("from")?.unwrap_or(1);
    let seed = |uuid: Uuid| sandbox::seed(&app, &uuid.to_string());
    let mut variation = room.live.view(|views| views.variation(game, from, seed))?;

    let computer = variation.own_side.other();
    let sandbox = &mut variation.sandbox;
    let solver = app.rooms.solvers.get(&sandbox.table.setup.board).await;
    if let Err(problem) = sandbox::play_moves(sandbox, &query) {
        page = page.refused(problem)?;
    }
    tokio::task::block_in_place(|| {
        sandbox.let_computer_play(computer, ComputerLevel::Perfect, &solver)
    })?;

    let solution = Solution::of(&sandbox.table.setup, &sandbox.table.position, &solver);
    let replay_url = page.url(format!("{}/games/{game}", room.path()));
    Ok(page.show(|page| TryPage { page, replay_url, fields, from, variation, solution }))
}
