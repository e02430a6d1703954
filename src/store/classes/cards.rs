//! Sign-in cards, and the browsers that they have signed in.

use std::collections::HashMap;

use super::erasures::{NamedRoom, named};
use crate::{
    class::CardCode,
    room::{Code, Millis, TokenHash},
    store::{Store, StoreError, statement::sql},
};

/// A student who is still in a class.
#[derive(Debug, Clone)]
pub(crate) struct CardHolder {
    pub pupil: i64,
    pub name: String,
    pub class: i64,
}

impl Store {
    /// A class's cards, by the numbers of their students.
    pub async fn cards(&self, class: i64) -> Result<HashMap<i64, CardCode>, StoreError> {
        let query = sqlx::query_as(
            "SELECT pupil, first_half || second_half FROM pupils JOIN cards ON pupil = id WHERE list = ?",
        );
        let rows: Vec<(i64, String)> = query.bind(class).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().filter_map(|(pupil, code)| Some((pupil, code.parse().ok()?))).collect())
    }

    /// A student who has a card keeps it. One whose new code is in use is left without.
    pub async fn add_cards(&self, cards: &[(i64, CardCode)]) -> Result<(), StoreError> {
        let insert = |&(pupil, code): &(i64, CardCode)| {
            sql!(
                "INSERT OR IGNORE INTO cards SELECT id, ?, ? FROM pupils WHERE id = ?",
                code.first_half,
                code.second_half,
                pupil
            )
        };
        self.writer.commit(cards.iter().map(insert).collect()).await
    }

    /// Signs out the old card's devices. Fails with a conflict if the new code is in use.
    pub async fn replace_card(&self, pupil: i64, code: CardCode) -> Result<(), StoreError> {
        let statements = vec![
            sql!("DELETE FROM cards WHERE pupil = ?", pupil),
            sql!(
                "INSERT INTO cards SELECT id, ?, ? FROM pupils WHERE id = ?",
                code.first_half,
                code.second_half,
                pupil
            ),
        ];
        self.writer.commit(statements).await
    }

    /// The student whose card begins so, and the rest of its code.
    pub async fn find_card(&self, first_half: Code) -> Result<Option<(i64, String)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT pupil, second_half FROM cards JOIN pupils ON id = pupil
             WHERE first_half = ? AND NOT archived AND NOT erasing",
        );
        Ok(query.bind(first_half.to_string()).fetch_optional(&self.readers).await?)
    }

    pub async fn card_holder(&self, device: TokenHash) -> Result<Option<CardHolder>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, list FROM card_devices JOIN pupils ON id = pupil
             WHERE hash = ? AND NOT archived AND NOT erasing",
        );
        let found = query.bind(&device.0[..]).fetch_optional(&self.readers).await?;
        Ok(found.map(|(pupil, name, class)| CardHolder { pupil, name, class }))
    }

    /// The student whose card has signed this browser in, even if they have been archived since.
    pub async fn card_on(&self, device: TokenHash) -> Result<Option<i64>, StoreError> {
        let query = sqlx::query_scalar("SELECT pupil FROM card_devices WHERE hash = ?");
        Ok(query.bind(&device.0[..]).fetch_optional(&self.readers).await?)
    }

    /// The latest first.
    pub async fn card_devices(&self, pupil: i64) -> Result<Vec<TokenHash>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT hash FROM card_devices WHERE pupil = ? ORDER BY at DESC");
        let hashes: Vec<Vec<u8>> = query.bind(pupil).fetch_all(&self.readers).await?;
        Ok(hashes.into_iter().filter_map(|hash| hash.try_into().ok().map(TokenHash)).collect())
    }

    pub async fn sign_in_with_card(
        &self,
        device: TokenHash,
        pupil: i64,
        at: Millis,
    ) -> Result<(), StoreError> {
        self.writer
            .commit(vec![sql!("REPLACE INTO card_devices VALUES (?, ?, ?)", device, pupil, at)])
            .await
    }

    pub async fn forget_card_device(&self, device: TokenHash) -> Result<(), StoreError> {
        self.writer.commit(vec![sql!("DELETE FROM card_devices WHERE hash = ?", device)]).await
    }

    /// The rooms that list this student, and in which this browser holds a seat. With `None`, any browser.
    pub async fn rooms_open_to(
        &self,
        device: Option<TokenHash>,
        pupil: i64,
    ) -> Result<Vec<Code>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT room FROM texts WHERE kind = 'place_pupil' AND body = ? AND EXISTS (
                SELECT 1 FROM seat_keys WHERE room = texts.room AND hash = coalesce(?, hash))",
        );
        let query = query.bind(pupil.to_string()).bind(device.map(|device| device.0.to_vec()));
        let codes: Vec<String> = query.fetch_all(&self.readers).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    /// The latest in which the student has had a seat, in any class. Newest first.
    pub async fn rooms_attended(&self, pupil: i64) -> Result<Vec<NamedRoom>, StoreError> {
        let query = sqlx::query_as(
            "SELECT code, (SELECT body FROM texts WHERE room = code AND kind = 'title'), opened_at
             FROM pupil_results JOIN rooms ON code = room
             WHERE pupil = ? AND result ->> 'seat' IS NOT NULL ORDER BY opened_at DESC LIMIT 50",
        );
        Ok(named(query.bind(pupil).fetch_all(&self.readers).await?))
    }
}
