//! Teachers, and the browsers that are signed in as them.

use uuid::Uuid;

use super::{Store, StoreError, statement::sql};
use crate::room::{Millis, TokenHash};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TeacherId(pub(super) String);

impl TeacherId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Store {
    /// The teacher who runs this server, created on its first start.
    pub async fn owner(&self) -> Result<TeacherId, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM teachers WHERE is_owner");
        if let Some(id) = query.fetch_optional(&self.readers).await? {
            return Ok(TeacherId(id));
        }
        let id = Uuid::new_v4().to_string();
        self.writer
            .commit(vec![sql!("INSERT INTO teachers (id, is_owner) VALUES (?, 1)", id.as_str())])
            .await?;
        Ok(TeacherId(id))
    }

    pub async fn sign_in(
        &self,
        token: TokenHash,
        teacher: &TeacherId,
        at: Millis,
    ) -> Result<(), StoreError> {
        let insert = sql!("INSERT INTO sign_ins VALUES (?, ?, ?)", token, teacher.as_str(), at);
        self.writer.commit(vec![insert]).await
    }

    pub async fn sign_out(&self, token: TokenHash) -> Result<(), StoreError> {
        self.writer.commit(vec![sql!("DELETE FROM sign_ins WHERE hash = ?", token)]).await
    }

    pub async fn signed_in_as(&self, token: TokenHash) -> Result<Option<TeacherId>, StoreError> {
        let query = sqlx::query_scalar("SELECT teacher FROM sign_ins WHERE hash = ?");
        Ok(query.bind(&token.0[..]).fetch_optional(&self.readers).await?.map(TeacherId))
    }
}
