//! Inventing a game, predicting who wins it, and playing the computer to find out.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    nim::{Setup, parse_piles},
    room::{Field, MAX_INVENTED_PILE, MAX_INVENTED_PILES, Rejection, SeatCommand, check_invention},
    say,
    text::Text,
    web::{
        access::room::OwnSeat,
        app::{App, AppState},
        forms::{Entered, Flag, Form, board::BoardFields},
        page::Page,
        problem::Problem,
        ui,
    },
};

/// What has been typed so far. Each of the page's two steps carries the other's fields along.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Draft {
    /// A student starts from a smaller game than `BoardFields` would fill in.
    piles: Entered<String>,
    take: Entered<String>,
    /// The first step is done.
    built: Flag,
    first_wins: Entered<bool>,
    why: String,
}

#[derive(Deserialize)]
struct Prediction {
    first_wins: bool,
    #[serde(default)]
    why: String,
}

#[derive(Template)]
#[template(path = "activities/practice/invent.html")]
struct InventPage {
    page: Page,
    seat_url: String,
    draft: Draft,
    board: BoardFields,
    /// The board, once the student has built one.
    setup: Option<Setup>,
}

impl InventPage {
    fn small_print(&self) -> Text {
        let t = self.page.t;
        t.paragraph([t.write_limit(Field::Argument.limit()), t.write_teacher_may_show()])
    }
}

pub(crate) async fn show(mut page: Page, own: OwnSeat, form: Form) -> Result<Response, Problem> {
    let draft: Draft = form.read_verbatim()?;
    let board: BoardFields = form.read()?;
    let mut setup = None;
    if draft.built.is_set() {
        match checked_setup(&board) {
            Ok(built) => setup = Some(built),
            Err(problem) => page = page.refused(problem)?,
        }
    }
    let seat_url = page.url(own.path());
    Ok(own.frame(page).show(|page| InventPage { page, seat_url, draft, board, setup }))
}

fn checked_setup(board: &BoardFields) -> Result<Setup, Problem> {
    // A board's own limits are higher, and a refusal must quote the ones that hold here.
    let piles = parse_piles(&board.piles).map_err(|_| Problem::InventedPiles)?;
    if piles.len() > MAX_INVENTED_PILES
        || piles.iter().any(|pile| !(0..=MAX_INVENTED_PILE.into()).contains(pile))
    {
        return Err(Rejection::InventionTooBig.into());
    }
    let setup = board.setup()?;
    check_invention(&setup.board)?;
    Ok(setup)
}

pub(crate) async fn play(
    app: AppState,
    page: Page,
    own: OwnSeat,
    form: Form,
) -> Result<Response, Problem> {
    match start_game(&app, &own, &form).await {
        Ok(()) => Ok(page.redirect(own.path())),
        Err(problem) => show(page.refused(problem)?, own, form).await,
    }
}

async fn start_game(app: &App, own: &OwnSeat, form: &Form) -> Result<(), Problem> {
    let setup = Box::new(checked_setup(&form.read()?)?);
    let Prediction { first_wins, why } = form.read()?;
    own.send(app, SeatCommand::Invent { setup, first_wins, why }).await
}
