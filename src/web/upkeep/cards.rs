//! Making sign-in cards, and taking back what they have opened.

use crate::{
    class::CardCode,
    live::LiveError,
    room::{Command, TokenHash},
    web::{app::App, problem::Problem},
};

/// A new code is in use about once in a thousand times on a server of 600 students.
const TRIES: usize = 10;

/// For each student of the class who has none.
pub(crate) async fn make_missing(app: &App, class: i64) -> Result<(), Problem> {
    let roll = app.store.roll(class).await?;
    for _ in 0..TRIES {
        let cards = app.store.cards(class).await?;
        let lacking = roll.pupils.iter().filter(|pupil| !cards.contains_key(&pupil.number));
        let new: Vec<_> =
            lacking.map(|pupil| (pupil.number, CardCode::random(&mut rand::rng()))).collect();
        if new.is_empty() {
            return Ok(());
        }
        app.store.add_cards(&new).await.map_err(Problem::not_saved)?;
    }
    Err(Problem::Busy)
}

/// The old card stops working, and every browser that it signed in is signed out.
pub(crate) async fn replace(app: &App, class: i64, pupil: i64) -> Result<(), Problem> {
    let devices = app.store.card_devices(pupil).await?;
    app.store.delete_card(pupil).await.map_err(Problem::not_saved)?;
    for device in devices {
        sign_out(app, device, pupil).await?;
    }
    make_missing(app, class).await
}

pub(crate) async fn sign_out(app: &App, device: TokenHash, pupil: i64) -> Result<(), Problem> {
    for code in app.store.rooms_open_to(device, pupil).await? {
        match app.rooms.get(code).await {
            Ok(live) => {
                live.send(Command::SignOutCard { pupil, devices: vec![device] }).await?;
            }
            // Nobody can open it.
            Err(LiveError::Refused(_) | LiveError::Unreadable(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    app.store.forget_card_device(device).await.map_err(Problem::not_saved)
}
