//! Making sign-in cards, and taking back what they have opened.

use super::{Upkeep, UpkeepError};
use crate::{
    class::CardCode,
    live::LiveError,
    room::{Command, TokenHash},
};

/// A new code is in use about once in a thousand times on a server of 600 students.
const TRIES: usize = 10;

/// For each student of the class who has none.
pub(crate) async fn make_missing(upkeep: &Upkeep, class: i64) -> Result<(), UpkeepError> {
    let roll = upkeep.store.roll(class).await?;
    for _ in 0..TRIES {
        let cards = upkeep.store.cards(class).await?;
        let lacking = roll.pupils.iter().filter(|pupil| !cards.contains_key(&pupil.number));
        let new: Vec<_> =
            lacking.map(|pupil| (pupil.number, CardCode::random(&mut rand::rng()))).collect();
        if new.is_empty() {
            return Ok(());
        }
        upkeep.store.add_cards(&new).await.map_err(UpkeepError::NotSaved)?;
    }
    Err(LiveError::Busy.into())
}

/// The old card stops working, and every browser that it signed in is signed out.
pub(crate) async fn replace(upkeep: &Upkeep, class: i64, pupil: i64) -> Result<(), UpkeepError> {
    let devices = upkeep.store.card_devices(pupil).await?;
    upkeep.store.delete_card(pupil).await.map_err(UpkeepError::NotSaved)?;
    for device in devices {
        sign_out(upkeep, device, pupil).await?;
    }
    make_missing(upkeep, class).await
}

pub(crate) async fn sign_out(
    upkeep: &Upkeep,
    device: TokenHash,
    pupil: i64,
) -> Result<(), UpkeepError> {
    for code in upkeep.store.rooms_open_to(device, pupil).await? {
        match upkeep.rooms.get(code).await {
            Ok(live) => {
                live.send(Command::SignOutCard { pupil, devices: vec![device] }).await?;
            }
            // Nobody can open it.
            Err(LiveError::Refused(_) | LiveError::Unreadable(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    upkeep.store.forget_card_device(device).await.map_err(UpkeepError::NotSaved)
}
