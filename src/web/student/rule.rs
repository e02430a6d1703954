//! Test my rule: a table or a pattern, tried against every possible opponent.

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use cookie::{Cookie, SameSite};

use crate::{
    nim::{Board, Failure, Look, Recipe, Setup},
    room::Rejection,
    view::{BrokenRule, PairSheet},
    web::{
        access::{room::OwnSeat, token},
        app::AppState,
        forms::{Fields, unreadable},
        page::Page,
        problem::Problem,
    },
    words,
};

const TABLE_COOKIE: &str = "lastcoin_table";
/// The biggest start and the takes, for one pile, two and three.
const GROUNDS: [(&str, &str); 3] = [("21", "1-3"), ("7 7", "any"), ("3 5 7", "any")];

#[derive(Template)]
#[template(path = "student/rule.html")]
struct RulePage {
    page: Page,
    seat_url: String,
    fields: Fields,
    setup: Setup,
    /// Whether the key is out for these rules, and for the last part's.
    has_key: bool,
    has_last_key: bool,
    trial: Option<(Recipe, Result<usize, BrokenRule>)>,
}

/// The list of patterns would give the answer away, so they wait for the key.
fn recipe(fields: &Fields, setup: &Setup, has_key: bool) -> Result<Option<Recipe>, Problem> {
    let entry = |size: u16| fields.optional(&format!("at{size}"));
    Ok(Some(match (fields.text("rule"), setup.board.piles()) {
        ("", _) => return Ok(None),
        ("table", &[pile]) => Recipe::Table((1..=pile).map(entry).collect::<Result<_, _>>()?),
        _ if !has_key => return Err(Rejection::NotNow.into()),
        ("always", _) => Recipe::AlwaysTake(fields.required("number")?),
        ("copy", _) => Recipe::Copy,
        ("sum", _) => Recipe::AddUpTo(fields.required("number")?),
        ("multiple", _) => Recipe::LeaveMultiple {
            of: fields.required("number")?,
            plus: fields.optional("plus")?.unwrap_or(0),
        },
        ("equal", _) => Recipe::MakeEqual,
        (other, _) => return Err(unreadable("rule", other)),
    }))
}

/// Twenty-one choices are too many to make twice, so the phone remembers the last table tested.
fn with_last_table(headers: &HeaderMap, fields: Fields, path: String) -> (Option<String>, Fields) {
    let name = |size: usize| format!("at{size}");
    if fields.text("rule") == "table" {
        let digits: String = (1..=21)
            .map(|size| fields.text(&name(size)).chars().find(char::is_ascii_digit).unwrap_or('0'))
            .collect();
        let cookie = Cookie::build((TABLE_COOKIE, digits))
            .path(path)
            .http_only(true)
            .same_site(SameSite::Lax);
        return (Some(cookie.to_string()), fields);
    }
    let digits = token::cookie(headers, TABLE_COOKIE).unwrap_or_default();
    let kept = (1..=21).zip(digits.chars()).map(|(size, digit)| (name(size), digit.to_string()));
    (None, fields.pairs().iter().cloned().chain(kept).collect())
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    own: OwnSeat,
    headers: HeaderMap,
    fields: Fields,
) -> Result<Response, Problem> {
    let (cookie, fields) = with_last_table(&headers, fields, page.url(own.path()));
    let keys = own.room.live.read(PairSheet::keys)?;
    let piles: usize = fields.optional("piles")?.unwrap_or(1);
    let has_last_key = keys.last() == Some(&true);
    let has_key = if piles == 1 { keys[0] } else { has_last_key };
    let (sizes, take) = GROUNDS
        .get(piles.wrapping_sub(1))
        .filter(|_| piles == 1 || has_key)
        .ok_or(Rejection::NotNow)?;
    let setup = Setup::new(Board::parse(sizes, take)?, Some(Look::Stones))?;
    let solver = app.rooms.solvers.get(&setup.board).await;
    let (page, recipe) = match recipe(&fields, &setup, has_key) {
        Ok(recipe) => (page, recipe),
        Err(problem) => (page.refused(problem)?, None),
    };
    let trial = recipe.map(|recipe| {
        let outcome = solver.test(&recipe).map_err(|game| BrokenRule::of(&setup, game));
        (recipe, outcome)
    });
    Ok((
        cookie.map(|cookie| [(header::SET_COOKIE, cookie)]),
        page.show(|page| RulePage {
            seat_url: page.url(own.path()),
            page,
            fields,
            setup,
            has_key,
            has_last_key,
            trial,
        }),
    )
        .into_response())
}
