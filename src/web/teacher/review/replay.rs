//! A game, move by move. Verdicts are sent only once they are revealed, or the teacher asks for them.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::replay_parts::{ReplayLinks, actions, commentary, deciding_label, strip};
use crate::{
    room::{Code, Field, GameId},
    say,
    text::Text,
    view::{GameView, LineUp, LineUpMember, ReplayView},
    web::{
        access::room::RoomToRun,
        app::AppState,
        forms::{Flag, Form},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
};

#[derive(Deserialize)]
struct ReplayQuery {
    #[serde(rename = "move")]
    step: Option<usize>,
    #[serde(default)]
    verdicts: Flag,
    /// Hides the verdicts of a game whose strategy has been revealed.
    #[serde(default)]
    plain: Flag,
    lens: Option<usize>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    RoomToRun(room): RoomToRun,
    Path((_, game)): Path<(String, GameId)>,
    query: Form,
) -> Result<Response, Problem> {
    let board = room.live.view(|views| views.board_of(game))?;
    let ReplayQuery { step, verdicts, plain, lens } = query.read()?;
    let is_judged =
        verdicts.is_set() || (!plain.is_set() && room.live.view(|views| views.is_revealed(game)));
    let solver = if is_judged { Some(app.rooms.solvers.get(&board).await) } else { None };
    let step = step.unwrap_or(0);
    let replay = room.live.view(|views| views.replay(game, step, solver.as_deref(), lens))?;
    let here = page.url(room.path());
    Ok(page.show(|page| ReplayPage { page, here, code: room.code, replay, lens }))
}

#[derive(Template)]
#[template(path = "teacher/review/replay.html")]
struct ReplayPage {
    page: Page,
    here: String,
    code: Code,
    replay: ReplayView,
    /// The chosen picture, as a place in the board's list of lenses.
    lens: Option<usize>,
}

/// Lays a picture over the game, or takes it away if it is the chosen one.
struct LensButton {
    label: Text,
    link: String,
    is_chosen: bool,
}

impl ReplayPage {
    /// They keep the verdicts and the picture as they are.
    fn links(&self) -> ReplayLinks {
        let links = ReplayLinks::new(&self.here, self.replay.game.id);
        links.with_verdicts(self.replay.judged).with_lens(self.lens)
    }

    fn previous_link(&self) -> String {
        self.links().step(self.replay.step.saturating_sub(1))
    }

    fn next_link(&self) -> String {
        self.links().step(self.replay.last_step().min(self.replay.step + 1))
    }

    fn deciding_link(&self) -> Option<String> {
        Some(self.links().step(self.replay.deciding?))
    }

    fn next_game_link(&self) -> Option<String> {
        Some(format!(
            "{}/games/{}{}",
            self.here,
            self.replay.next_game?,
            if self.replay.judged { "?verdicts" } else { "" }
        ))
    }

    fn show_verdicts_link(&self) -> String {
        self.links().with_verdicts(true).step(self.replay.step)
    }

    fn hide_verdicts_link(&self) -> String {
        self.links().with_verdicts(false).with_lens(None).step(self.replay.step)
    }

    fn lens_buttons(&self) -> Vec<LensButton> {
        let mut buttons = Vec::new();
        for (place, lens) in self.replay.table.setup.board.lenses().iter().enumerate() {
            let is_chosen = self.lens == Some(place);
            let lens_once_pressed = if is_chosen { None } else { Some(place) };
            buttons.push(LensButton {
                label: say::lens(self.page.t, lens),
                link: self.links().with_lens(lens_once_pressed).step(self.replay.step),
                is_chosen,
            });
        }
        buttons
    }

    fn members(&self, line_up: &LineUp) -> Text {
        if line_up.members.is_empty() {
            return self.page.t.replay_line_up_empty();
        }
        self.page.t.series(line_up.members.iter().map(|member| self.member(member)))
    }

    fn member(&self, member: &LineUpMember) -> Text {
        let t = self.page.t;
        let name = &member.name;
        match (member.joined_at, member.left_at) {
            (None, None) => t.show(name),
            (Some(joined), None) => t.replay_member_joined(name, joined),
            (None, Some(left)) => t.replay_member_left(name, left),
            (Some(joined), Some(left)) => t.replay_member_joined_and_left(name, joined, left),
        }
    }

    fn turn_form<'a>(&self, game: &'a GameView) -> TurnForm<'a> {
        TurnForm::for_game(self.page.t, game, self.here.clone(), Some(Verb::Play))
    }
}
