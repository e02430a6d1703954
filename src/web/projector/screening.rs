//! A recorded game on the projector, and the class playing on from it against the computer.
//!
//! Playing on is recorded nowhere. Its moves are in the address of the signed-in projector.

use serde::Deserialize;

use crate::{
    nim::Look,
    room::Detail,
    text::{Language, Text},
    view::{ScreeningView, Tabletop},
    web::{
        access::room::AnyRoom,
        app::App,
        forms::Form,
        page::Page,
        play::table::{Opponent, Place, Seated, TablePart, secret_seed},
        problem::Problem,
        ui::TurnForm,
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

/// It is `None` unless the query asks to play on from the move that is showing.
pub(super) async fn play_on(
    app: &App,
    page: &Page,
    room: &AnyRoom,
    slide: &ScreeningView,
    query: &Form,
) -> Result<Option<TablePart>, Problem> {
    let step = step_name(slide);
    if query.read::<PlayOnFields>()?.play_on != step {
        return Ok(None);
    }
    let start = room.live.view(|views| views.table_before(slide.at.game, slide.at.step))?;
    let place = Place {
        action: page.url(format!("/screen/{}", room.code)),
        seed: secret_seed(app, &slide.game.uuid.to_string()),
        kept: vec![("play_on", step)],
        seated: Seated::Teacher,
        against: Opponent::Perfect,
        is_live: true,
    };
    let mut table = TablePart::new(page.t, place, start, query);
    table.let_computer_play(app).await?;
    Ok(Some(table))
}

/// The chain of moves has a place of its own on the wall.
pub(super) fn form(table: &TablePart) -> TurnForm<'_> {
    TurnForm { chain: None, ..table.form() }.wide()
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
