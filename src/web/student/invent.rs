//! Inventing a game, predicting who wins it, and playing the computer to find out.

use askama::Template;
use axum::response::Response;

use crate::{
    nim::Setup,
    room::{Field, MAX_INVENTED_COINS, MAX_INVENTED_PILES, SeatCommand, check_invention},
    web::{
        access::room::OwnSeat,
        forms::{Fields, board::BoardFields},
        page::Page,
        problem::Problem,
        ui,
    },
    words,
};

#[derive(Template)]
#[template(path = "student/invent.html")]
struct InventPage {
    page: Page,
    seat_url: String,
    fields: Fields,
    /// The board, once the student has built one.
    setup: Option<Setup>,
}

fn built(fields: &Fields) -> Result<Setup, Problem> {
    let setup = fields.to_form().read::<BoardFields>()?.setup()?;
    check_invention(&setup.board)?;
    Ok(setup)
}

pub(crate) async fn show(page: Page, own: OwnSeat, fields: Fields) -> Result<Response, Problem> {
    let (page, setup) = match fields.has("built").then(|| built(&fields)).transpose() {
        Ok(setup) => (page, setup),
        Err(problem) => (page.refused(problem)?, None),
    };
    Ok(page.show(|page| InventPage { seat_url: page.url(own.path()), page, fields, setup }))
}

pub(crate) async fn play(page: Page, own: OwnSeat, fields: Fields) -> Result<Response, Problem> {
    let sent = async {
        let (setup, why) = (
            Box::new(fields.to_form().read::<BoardFields>()?.setup()?),
            fields.text("why").to_owned(),
        );
        own.send(SeatCommand::Invent { setup, first_wins: fields.required("first_wins")?, why })
            .await
    };
    match sent.await {
        Ok(()) => Ok(page.redirect(own.path())),
        Err(problem) => show(page.refused(problem)?, own, fields).await,
    }
}
