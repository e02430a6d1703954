//! Choices that hold for the whole server.

use super::{Store, StoreError, statement::sql};
use crate::room::Millis;

const ADDRESS: &str = "address";
const ANONYMISE_AFTER: &str = "anonymise_after_months";
const CLOCK_SEEN: &str = "clock_seen";
const FREE_PLAY_OFF: &str = "free_play_off";

impl Store {
    /// The address for phones, if the teacher has chosen one.
    pub async fn chosen_address(&self) -> Result<Option<String>, StoreError> {
        self.setting(ADDRESS).await
    }

    pub async fn choose_address(&self, address: Option<&str>) -> Result<(), StoreError> {
        self.set(ADDRESS, address).await
    }

    /// Whether the front page offers games without a room.
    pub async fn allows_free_play(&self) -> Result<bool, StoreError> {
        Ok(self.setting(FREE_PLAY_OFF).await?.is_none())
    }

    pub async fn allow_free_play(&self, allowed: bool) -> Result<(), StoreError> {
        self.set(FREE_PLAY_OFF, (!allowed).then_some("yes")).await
    }

    /// After how many months rooms are anonymised, if they ever are.
    pub async fn months_to_keep_names(&self) -> Result<Option<u8>, StoreError> {
        Ok(self.setting(ANONYMISE_AFTER).await?.and_then(|months| months.parse().ok()))
    }

    pub async fn keep_names_for(&self, months: Option<u8>) -> Result<(), StoreError> {
        self.set(ANONYMISE_AFTER, months.map(|months| months.to_string()).as_deref()).await
    }

    /// The latest time that the machine's clock gave, and that was believed.
    pub async fn clock_seen(&self) -> Result<Option<Millis>, StoreError> {
        Ok(self.setting(CLOCK_SEEN).await?.and_then(|at| at.parse().ok()))
    }

    pub async fn believe_clock(&self, now: Millis) -> Result<(), StoreError> {
        self.set(CLOCK_SEEN, Some(&now.to_string())).await
    }

    pub(super) async fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = ?");
        Ok(query.bind(name).fetch_optional(&self.readers).await?)
    }

    async fn set(&self, name: &str, value: Option<&str>) -> Result<(), StoreError> {
        let statement = match value {
            Some(value) => sql!("REPLACE INTO settings VALUES (?, ?)", name, value),
            None => sql!("DELETE FROM settings WHERE name = ?", name),
        };
        self.writer.commit(vec![statement]).await
    }
}
