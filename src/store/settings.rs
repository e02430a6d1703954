//! Choices that hold for the whole server.

use super::{Store, StoreError, statement::sql};

impl Store {
    /// The address for phones, if the teacher has chosen one.
    pub async fn chosen_address(&self) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = 'address'");
        Ok(query.fetch_optional(&self.readers).await?)
    }

    pub async fn choose_address(&self, address: Option<&str>) -> Result<(), StoreError> {
        let statement = match address {
            Some(address) => sql!("REPLACE INTO settings VALUES ('address', ?)", address),
            None => sql!("DELETE FROM settings WHERE name = 'address'"),
        };
        self.writer.commit(vec![statement]).await
    }
}
