//! Making sign-in cards, and taking back what they have opened.

use std::sync::Arc;

use super::{Upkeep, UpkeepError, run_to_end};
use crate::{
    class::CardCode,
    live::LiveError,
    room::{Command, TokenHash},
};

/// A new code is in use about once in a thousand times on a server of 600 students.
const TRIES: usize = 10;

impl Upkeep {
    /// Makes a card for each student of the class who has none.
    pub async fn make_missing_cards(&self, class: i64) -> Result<(), UpkeepError> {
        let roll = self.store.roll(class).await?;
        for _ in 0..TRIES {
            let cards = self.store.cards(class).await?;
            let lacking = roll.pupils.iter().filter(|pupil| !cards.contains_key(&pupil.number));
            let new: Vec<_> =
                lacking.map(|pupil| (pupil.number, CardCode::random(&mut rand::rng()))).collect();
            if new.is_empty() {
                return Ok(());
            }
            self.store.add_cards(&new).await.map_err(UpkeepError::NotSaved)?;
        }
        Err(LiveError::Busy.into())
    }

    /// The old card stops working, and every browser that it signed in is signed out.
    pub async fn replace_card(self: &Arc<Self>, class: i64, pupil: i64) -> Result<(), UpkeepError> {
        let upkeep = Arc::clone(self);
        run_to_end(async move {
            let devices = upkeep.store.card_devices(pupil).await?;
            upkeep.store.delete_card(pupil).await.map_err(UpkeepError::NotSaved)?;
            for device in devices {
                upkeep.sign_out_card(device, pupil).await?;
            }
            upkeep.make_missing_cards(class).await
        })
        .await
    }

    pub async fn sign_out_card(&self, device: TokenHash, pupil: i64) -> Result<(), UpkeepError> {
        for code in self.store.rooms_open_to(device, pupil).await? {
            match self.rooms.get(code).await {
                Ok(live) => {
                    live.send(Command::SignOutCard { pupil, devices: vec![device] }).await?;
                }
                // Nobody can open it.
                Err(LiveError::Refused(_) | LiveError::Unreadable(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        self.store.forget_card_device(device).await.map_err(UpkeepError::NotSaved)
    }
}
