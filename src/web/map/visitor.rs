//! A map with no room. All of it is in its address, and the server stores nothing.
//!
//! It asks no solver and gives no answer, so it stays open during a contest.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;
use serde::Deserialize;
use url::form_urlencoded;

use super::{
    fields::{Fields, MapFields, field},
    part::{MapPart, Place},
};
use crate::{
    map::{Attempt, BlankMap, MapFault, Worksheet},
    nim::{BoardSpec, Setup},
    room::Rejection,
    web::{
        forms::{Form, board::BoardFields},
        page::Page,
        problem::Problem,
        ui,
    },
};

const PATH: &str = "/map";

#[derive(Template)]
#[template(path = "map/page.html")]
struct MapPage {
    page: Page,
    /// It is `None` if the address has no board that can be mapped.
    map: Option<MapPart>,
    board: BoardFields,
}

/// The board's fields have these names in the form that shows a move.
#[derive(Deserialize)]
struct RenamedBoard {
    rows: Option<String>,
    takes: Option<String>,
}

pub(crate) async fn show(mut page: Page, query: Form) -> Result<Response, Problem> {
    let board = board_fields(&query)?;
    let mut map = None;
    if let Err(problem) = lay_out(&page, &board, &query, &mut map) {
        page = page.refused(problem)?;
    }
    Ok(page.show(|page| MapPage { page, map, board }))
}

fn board_fields(query: &Form) -> Result<BoardFields, Problem> {
    let mut board: BoardFields = query.read()?;
    if let RenamedBoard { rows: Some(rows), takes: Some(takes) } = query.read()? {
        (board.piles, board.take) = (rows, takes);
    } else if !query.has("piles") {
        board.piles = Setup::default().board.piles()[0].to_string();
    }
    Ok(board)
}

/// If the work in the address has a fault, `map` is left as it stood before that.
fn lay_out(
    page: &Page,
    board: &BoardFields,
    query: &Form,
    map: &mut Option<MapPart>,
) -> Result<(), Problem> {
    let setup = board.setup()?;
    let blank = BlankMap::of(&setup).ok_or(Rejection::Map(MapFault::NoMap))?;
    let mut sheet = Worksheet::default();
    let outcome = enter_work(&blank, &mut sheet, query);
    let place = Place { action: page.url(PATH), kept: fields_of(&setup), is_recorded: false };
    map.insert(MapPart::new(page.t, place, blank, Arc::new(sheet), query)).try_move()?;
    outcome
}

fn enter_work(blank: &BlankMap, sheet: &mut Worksheet, query: &Form) -> Result<(), Problem> {
    let asked: MapFields = query.read()?;
    for attempt in asked.attempts(query) {
        let attempt = attempt?;
        // A link that a teacher writes gives only the gold positions.
        if attempt == Attempt::Challenge && !query.has("won") {
            sheet.attempt(blank, Attempt::MarkTheRest).map_err(Rejection::Map)?;
        }
        sheet.attempt(blank, attempt).map_err(Rejection::Map)?;
    }
    Ok(())
}

fn fields_of(setup: &Setup) -> Fields {
    let BoardSpec { piles, take, reach, last, .. } = setup.board.clone().into();
    let piles: Vec<String> = piles.iter().map(i64::to_string).collect();
    let words = [
        ("take", take),
        ("reach", reach.and_then(|reach| serde_plain::to_string(&reach).ok())),
        ("last", last.and_then(|last| serde_plain::to_string(&last).ok())),
        ("look", serde_plain::to_string(&setup.look).ok()),
    ];
    let others = words.into_iter().filter_map(|(name, word)| Some(field(name, word?)));
    [field("piles", piles.join(","))].into_iter().chain(others).collect()
}

/// The address of this board's blank map.
pub(in crate::web) fn path(setup: &Setup) -> String {
    format!(
        "{PATH}?{}",
        form_urlencoded::Serializer::new(String::new()).extend_pairs(fields_of(setup)).finish()
    )
}
