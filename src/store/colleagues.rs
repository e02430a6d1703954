//! The teachers whom the owner has invited.

use uuid::Uuid;

use super::{
    SignIn, Store, StoreError, TeacherId,
    statement::{sql, word},
};
use crate::room::{Millis, TokenHash, comparable};

#[derive(Debug)]
pub(crate) struct Colleague {
    pub id: TeacherId,
    pub name: String,
    pub has_password: bool,
    pub rooms: u32,
}

impl Store {
    pub async fn colleagues(&self) -> Result<Vec<Colleague>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, password IS NOT NULL, (SELECT count(*) FROM rooms WHERE teacher = id)
             FROM teachers WHERE NOT is_owner ORDER BY folded",
        );
        let rows = query.fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(id, name, has_password, rooms)| Colleague {
                id: TeacherId(id),
                name,
                has_password,
                rooms,
            })
            .collect())
    }

    /// Fails with a conflict if the name is in use.
    pub async fn invite(&self, name: &str, link: TokenHash, at: Millis) -> Result<(), StoreError> {
        let insert = sql!(
            "INSERT INTO teachers (id, is_owner, name, folded, invitation, invited_at)
             VALUES (?, 0, ?, ?, ?, ?)",
            Uuid::new_v4().to_string(),
            name,
            comparable(name),
            link,
            at
        );
        self.writer.commit(vec![insert]).await
    }

    /// Signs them out everywhere, and forgets their password.
    pub async fn invite_again(
        &self,
        teacher: &TeacherId,
        link: TokenHash,
        at: Millis,
    ) -> Result<(), StoreError> {
        let id = teacher.as_str();
        let reset = sql!(
            "UPDATE teachers SET password = NULL, invitation = ?, invited_at = ? WHERE id = ?",
            link,
            at,
            id
        );
        self.writer.commit(vec![reset, sql!("DELETE FROM sign_ins WHERE teacher = ?", id)]).await
    }

    /// The name on an unused invitation that was made after `since`.
    pub async fn invited(
        &self,
        link: TokenHash,
        since: Millis,
    ) -> Result<Option<String>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT name FROM teachers WHERE invitation = ? AND invited_at > ?");
        Ok(query.bind(&link.0[..]).bind(since).fetch_optional(&self.readers).await?)
    }

    /// Uses the invitation up and signs a browser in, or does nothing if it has been used.
    pub async fn accept_invitation(
        &self,
        link: TokenHash,
        password_hash: &str,
        browser: &SignIn,
    ) -> Result<(), StoreError> {
        let sign_in = sql!(
            "INSERT INTO sign_ins SELECT ?, id, ?, ?, ? FROM teachers WHERE invitation = ?",
            browser.token,
            browser.at,
            browser.system.as_str(),
            word(&browser.way)?,
            link
        );
        let accept = sql!(
            "UPDATE teachers SET password = ?, invitation = NULL WHERE invitation = ?",
            password_hash,
            link
        );
        self.writer.commit(vec![sign_in, accept]).await
    }

    pub async fn password_hash(&self, name: &str) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT password FROM teachers WHERE folded = ?");
        Ok(query.bind(comparable(name)).fetch_optional(&self.readers).await?.flatten())
    }

    /// Their rooms, lists and boards pass to the owner, so that somebody can still erase them.
    pub async fn remove_colleague(
        &self,
        colleague: &Colleague,
        owner: &TeacherId,
    ) -> Result<(), StoreError> {
        let id = colleague.id.as_str();
        let name = colleague.name.as_str();
        let owner = owner.as_str();
        let statements = vec![
            sql!("UPDATE rooms SET teacher = ? WHERE teacher = ?", owner, id),
            sql!(
                "UPDATE lists SET teacher = ?, name = format('%s (%s, %d)', name, ?, id)
                 WHERE teacher = ?",
                owner,
                name,
                id
            ),
            sql!(
                "UPDATE saved_boards SET teacher = ?, name = format('%s (%s, %d)', name, ?, id)
                 WHERE teacher = ?",
                owner,
                name,
                id
            ),
            sql!("DELETE FROM teachers WHERE id = ?", id),
            sql!("INSERT OR IGNORE INTO removals VALUES ('teacher', ?)", id),
        ];
        self.writer.commit(statements).await
    }
}
