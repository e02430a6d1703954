//! A recorded game on the projector, and the class playing on from it against the computer.
//!
//! Playing on is recorded nowhere. Its moves are in the address of the signed-in projector.

use serde::Deserialize;
use uuid::Uuid;

use crate::{
    nim::{ComputerLevel, Look},
    room::Detail,
    text::{Language, Text},
    view::{ScreeningView, Tabletop, Variation},
    web::{
        access::room::AnyRoom, app::App, forms::Form, play::sandbox, problem::Problem, ui::TurnForm,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct PlayOnFields {
    play_on: String,
}

/// Names the step that play goes on from, so that it ends when the replay moves.
fn step_name(slide: &ScreeningView) -> String {
    format!("{}.{}", slide.at.game, slide.at.step)
}

pub(super) fn play_on_link(action: &str, slide: &ScreeningView) -> String {
    format!("{action}?play_on={}", step_name(slide))
}

/// The address that shows this game again, as it stands.
pub(super) fn play_on_path(path: &str, slide: &ScreeningView, variation: &Variation) -> String {
    format!("{}&moves={}", play_on_link(path, slide), sandbox::history(&variation.sandbox))
}

/// `None` unless the query asks to play on from the move that is showing.
pub(super) async fn play_on(
    app: &App,
    room: &AnyRoom,
    slide: &ScreeningView,
    query: &Form,
) -> Result<Option<Variation>, Problem> {
    if query.read::<PlayOnFields>()?.play_on != step_name(slide) {
        return Ok(None);
    }
    let seed = |uuid: Uuid| sandbox::seed(app, &uuid.to_string());
    let mut variation =
        room.live.view(|views| views.variation(slide.at.game, slide.at.step, seed))?;
    let computer = variation.own_side.other();
    let game = &mut variation.sandbox;
    let solver = app.rooms.solvers.get(&game.table.setup.board).await;
    sandbox::play_moves(game, query)?;
    tokio::task::block_in_place(|| {
        game.let_computer_play(computer, ComputerLevel::Perfect, &solver)
    })?;
    Ok(Some(variation))
}

pub(super) fn form<'a>(
    t: &'a Language,
    slide: &ScreeningView,
    variation: &'a Variation,
    action: &str,
) -> TurnForm<'a> {
    let step = step_name(slide);
    let kept = [("play_on", Some(step.as_str()))];
    let form = sandbox::form(t, &variation.sandbox, action.to_owned(), &kept);
    TurnForm { id: format!("play-on-{}", variation.sandbox.moves.len()), ..form }.wide()
}

pub(super) fn prompt(t: &Language, variation: &Variation) -> Text {
    match variation.sandbox.winner {
        None => t.screening_your_move(),
        Some(winner) if winner == variation.own_side => t.screening_class_wins(),
        Some(_) => t.play_computer_wins(),
    }
}

pub(super) fn count(t: &Language, table: &Tabletop) -> Text {
    match table.setup.look {
        Look::Counting => t.show(table.count()),
        Look::Queen => Text::default(),
        _ => t.show(table.position.coins()),
    }
}

/// One button goes round the levels of detail. Returns the next level, and the button's label.
pub(super) fn next_detail(t: &Language, slide: &ScreeningView) -> (Detail, Text) {
    match slide.at.detail {
        Detail::Nothing if slide.is_secret => (Detail::Verdicts, t.screening_reveal_verdicts()),
        Detail::Nothing => (Detail::Verdicts, t.screening_show_verdicts()),
        Detail::Verdicts => (Detail::Pictures, t.screening_show_pictures()),
        Detail::Pictures => (Detail::Nothing, t.screening_hide_verdicts()),
    }
}
