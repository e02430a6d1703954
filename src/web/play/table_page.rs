//! A table on a page of its own: for a visitor, or for a room's teacher.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::table::{Opponent, Place, Seated, TablePart, secret_seed};
use crate::{
    nim::Setup,
    room::GameId,
    say,
    text::Text,
    view::{Solution, TableStart},
    web::{
        access::{room::RoomToRun, secret::FreePlayer},
        app::{App, AppState},
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
    },
};

#[derive(Template)]
#[template(path = "play/table_page.html")]
struct TablePage {
    page: Page,
    caption: Text,
    table: TablePart,
    /// Only a teacher is told who wins.
    solution: Option<Solution>,
    /// The label and the address of the way out.
    back: (Text, String),
}

/// Lays the table, and moves any fault in its address to the top of the page.
async fn lay(
    app: &App,
    mut page: Page,
    place: Place,
    start: TableStart,
    query: &Form,
) -> Result<(Page, TablePart), Problem> {
    let mut table = TablePart::new(page.t, place, start, query);
    if let Some(fault) = table.fault.take() {
        page = page.refused(fault)?;
    }
    table.let_computer_play(app).await?;
    Ok((page, table))
}

pub(crate) async fn for_visitor(
    app: AppState,
    page: Page,
    player: FreePlayer,
    Path(id): Path<String>,
    query: Form,
) -> Result<Response, Problem> {
    let seated = if player.is_teacher { Seated::Teacher } else { Seated::Visitor };
    let setup = Setup::named(&[&id]).pop().ok_or(Problem::NotFound)?;
    let place = Place {
        action: page.url(format!("/play/{id}")),
        kept: Vec::new(),
        seated,
        against: Opponent::Perfect,
        is_live: false,
        seed: secret_seed(&app, &id),
    };
    let (page, table) = lay(&app, page, place, TableStart::fresh(&setup), &query).await?;
    let caption = say::board_name(page.t, table.setup());
    let back = (page.t.play_choose_another(), page.url("/play"));
    Ok(page.show(|page| TablePage { page, caption, table, solution: None, back }))
}

/// A recorded move to play on from. Without one, the table has the room's own board.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RecordedMove {
    game: Entered<GameId>,
    /// The number of the first move to play differently.
    from: Entered<usize>,
}

pub(crate) async fn for_teacher(
    app: AppState,
    page: Page,
    RoomToRun(room): RoomToRun,
    query: Form,
) -> Result<Response, Problem> {
    let t = page.t;
    let asked: RecordedMove = query.read()?;
    let here = page.url(room.path());
    let mut place = Place {
        action: format!("{here}/table"),
        kept: Vec::new(),
        seated: Seated::Teacher,
        against: Opponent::Friend,
        is_live: false,
        seed: secret_seed(&app, &here),
    };
    let (start, caption, back) = match asked.game.parse("game")? {
        Some(game) => {
            let from = asked.from.parse("from")?.unwrap_or(1);
            place.kept = vec![("game", game.to_string()), ("from", from.to_string())];
            place.against = Opponent::Perfect;
            let start = room.live.view(|views| views.table_before(game, from))?;
            let replay = format!("{here}/games/{game}?move={from}&verdicts");
            (start, t.table_from_move(from), (t.table_back_to_replay(), replay))
        }
        None => (room.live.view(|views| views.own_table()), t.table_title(), (t.room_back(), here)),
    };
    let (page, table) = lay(&app, page, place, start, &query).await?;
    let top = &table.table.top;
    let solver = app.rooms.solvers.get(&top.setup.board).await;
    let solution =
        table.table.winner.is_none().then(|| Solution::of(&top.setup, &top.position, &solver));
    Ok(page.show(|page| TablePage { page, caption, table, solution, back }))
}
