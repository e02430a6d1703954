//! Making sign-in cards, and taking back what they have opened.

use std::sync::Arc;

use super::{Upkeep, UpkeepError, run_to_end};
use crate::{
    class::CardCode,
    live::{self, LiveError},
    room::{Code, Command, Rejection, SeatId, TokenHash},
    text::Language,
};

/// A new code is in use about once in a thousand times on a server of 600 students.
const TRIES: usize = 10;
/// A card that signs in one more device signs out the oldest.
const MOST_DEVICES: usize = 10;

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

    /// The old card stops working, and every device that it let in is signed out.
    pub async fn replace_card(self: &Arc<Self>, pupil: i64) -> Result<(), UpkeepError> {
        let upkeep = Arc::clone(self);
        run_to_end(async move {
            let _no_card_is_used = upkeep.cards_in_use.write().await;
            // The rooms come first. After a crash the card is then still the old one, for all to see.
            upkeep.close_seats(pupil, None).await?;
            for _ in 0..TRIES {
                let code = CardCode::random(&mut rand::rng());
                match upkeep.store.replace_card(pupil, code).await {
                    Err(error) if error.is_conflict() => {}
                    saved => return saved.map_err(UpkeepError::NotSaved),
                }
            }
            Err(LiveError::Busy.into())
        })
        .await
    }

    /// Says whether the code is a card's. A device holds one card, so any earlier one is signed out.
    pub async fn sign_in_with_card(
        &self,
        device: TokenHash,
        code: CardCode,
    ) -> Result<bool, UpkeepError> {
        let _not_replaced_meanwhile = self.cards_in_use.read().await;
        let found = self.store.find_card(code.first_half).await?;
        let Some((pupil, _)) = found.filter(|(_, rest)| *rest == code.second_half.to_string())
        else {
            return Ok(false);
        };
        if self.store.card_on(device).await? != Some(pupil) {
            self.sign_out_card(device).await?;
        }
        let mut others = self.store.card_devices(pupil).await?;
        others.retain(|&other| other != device);
        for oldest in others.into_iter().skip(MOST_DEVICES - 1) {
            self.sign_out_card(oldest).await?;
        }
        self.store
            .sign_in_with_card(device, pupil, live::now())
            .await
            .map_err(UpkeepError::NotSaved)?;
        Ok(true)
    }

    /// Opens the seat of the student whose card the device has. A room that does not list them seems
    /// not to exist.
    pub async fn open_seat(
        self: &Arc<Self>,
        token: TokenHash,
        code: Code,
        may_join: bool,
        t: &'static Language,
    ) -> Result<SeatId, UpkeepError> {
        let upkeep = Arc::clone(self);
        run_to_end(async move {
            let _not_replaced_meanwhile = upkeep.cards_in_use.read().await;
            let refused = LiveError::Refused;
            let holder = upkeep.store.card_holder(token).await?;
            let pupil = holder.ok_or(refused(Rejection::CardNeeded))?.pupil;
            if upkeep.store.rooms_of_pupil(pupil).await?.iter().all(|own| own.code != code) {
                return Err(refused(Rejection::NoSuchRoom).into());
            }
            let live = upkeep.rooms.get(code).await?;
            let seat = live.send_in(t, Command::UseCard { pupil, token, may_join }).await?;
            Ok(seat.ok_or(refused(Rejection::NoSuchSeat))?)
        })
        .await
    }

    /// Does nothing for a device that has no card.
    pub async fn sign_out_card(&self, device: TokenHash) -> Result<(), UpkeepError> {
        let Some(pupil) = self.store.card_on(device).await? else { return Ok(()) };
        self.close_seats(pupil, Some(device)).await?;
        self.store.forget_card_device(device).await.map_err(UpkeepError::NotSaved)
    }

    async fn close_seats(&self, pupil: i64, device: Option<TokenHash>) -> Result<(), UpkeepError> {
        for code in self.store.rooms_open_to(device, pupil).await? {
            self.tell_room(code, Command::SignOutCard { pupil, device }).await?;
        }
        Ok(())
    }
}
