//! Teachers, and the browsers that are signed in as them.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Store, StoreError,
    statement::{Statement, sql, word},
};
use crate::room::{Millis, TokenHash, comparable};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TeacherId(pub(super) String);

impl TeacherId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// How a browser was signed in.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Way {
    Link,
    Code,
    Password,
}

/// One browser that is signed in.
#[derive(Debug)]
pub(crate) struct SignIn {
    pub token: TokenHash,
    pub at: Millis,
    /// Such as "iPhone". It is empty if it is not known.
    pub system: String,
    /// Format 1 did not record it.
    pub way: Option<Way>,
}

/// Whose a browser's cookie is.
#[derive(Debug, Clone)]
pub(crate) struct SignedIn {
    pub teacher: TeacherId,
    /// When it scanned the code that signed it in, if that is how it came.
    pub scanned_at: Option<Millis>,
    pub time_zone: Option<String>,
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

    pub async fn sign_in(&self, teacher: &TeacherId, browser: &SignIn) -> Result<(), StoreError> {
        let insert = sql!(
            "INSERT INTO sign_ins VALUES (?, ?, ?, ?, ?)",
            browser.token,
            teacher.as_str(),
            browser.at,
            browser.system.as_str(),
            word(&browser.way)?
        );
        self.writer.commit(vec![insert]).await
    }

    /// Signs a browser in as whoever has this password's hash. If the password has been changed while
    /// it was being checked, that is nobody.
    pub async fn sign_in_with_password(
        &self,
        hash: &str,
        browser: &SignIn,
    ) -> Result<(), StoreError> {
        let insert = sql!(
            "INSERT INTO sign_ins SELECT ?, id, ?, ?, ? FROM teachers WHERE password = ?",
            browser.token,
            browser.at,
            browser.system.as_str(),
            word(&browser.way)?,
            hash
        );
        self.writer.commit(vec![insert]).await
    }

    /// The latest first.
    pub async fn sign_ins(&self, teacher: &TeacherId) -> Result<Vec<SignIn>, StoreError> {
        let query = sqlx::query_as(
            "SELECT hash, at, system, way FROM sign_ins WHERE teacher = ? ORDER BY at DESC",
        );
        let rows: Vec<(Vec<u8>, Millis, String, String)> =
            query.bind(teacher.as_str()).fetch_all(&self.readers).await?;
        let sign_ins = rows.into_iter().filter_map(|(hash, at, system, way)| {
            let token = TokenHash(hash.try_into().ok()?);
            Some(SignIn { token, at, system, way: serde_plain::from_str(&way).ok() })
        });
        Ok(sign_ins.collect())
    }

    /// The name that goes with the owner's password, if they have chosen one.
    pub async fn owner_name(&self) -> Result<Option<String>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT name FROM teachers WHERE is_owner AND password IS NOT NULL");
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// Signs out every browser of the owner's but the one that is `asking`. Fails with a conflict if a
    /// colleague has the name.
    pub async fn set_owner_password(
        &self,
        name: &str,
        hash: &str,
        asking: Option<TokenHash>,
    ) -> Result<(), StoreError> {
        let update = sql!(
            "UPDATE teachers SET name = ?, folded = ?, password = ? WHERE is_owner",
            name,
            comparable(name),
            hash
        );
        self.writer.commit(vec![update, sign_out_owner_except(asking)]).await
    }

    /// Signs out every browser of the owner's but the one that is `asking`.
    pub async fn remove_owner_password(&self, asking: Option<TokenHash>) -> Result<(), StoreError> {
        let update =
            sql!("UPDATE teachers SET name = '', folded = NULL, password = NULL WHERE is_owner");
        self.writer.commit(vec![update, sign_out_owner_except(asking)]).await
    }

    pub async fn sign_out(&self, token: TokenHash) -> Result<(), StoreError> {
        self.writer.commit(vec![sql!("DELETE FROM sign_ins WHERE hash = ?", token)]).await
    }

    pub async fn signed_in_as(&self, token: TokenHash) -> Result<Option<SignedIn>, StoreError> {
        let query = sqlx::query_as(
            "SELECT teacher, iif(way = 'code', at), time_zone
             FROM sign_ins JOIN teachers ON id = teacher WHERE hash = ?",
        );
        let found = query.bind(&token.0[..]).fetch_optional(&self.readers).await?;
        Ok(found.map(|(id, scanned_at, time_zone)| SignedIn {
            teacher: TeacherId(id),
            scanned_at,
            time_zone,
        }))
    }

    pub async fn time_zone(&self, teacher: &TeacherId) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT time_zone FROM teachers WHERE id = ?");
        Ok(query.bind(teacher.as_str()).fetch_optional(&self.readers).await?.flatten())
    }

    /// The time zone of the teacher whose class this is.
    pub async fn time_zone_of_class(&self, class: i64) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT time_zone FROM lists JOIN teachers ON teachers.id = teacher WHERE lists.id = ?",
        );
        Ok(query.bind(class).fetch_optional(&self.readers).await?.flatten())
    }

    pub async fn set_time_zone(&self, teacher: &TeacherId, name: &str) -> Result<(), StoreError> {
        let update = sql!("UPDATE teachers SET time_zone = ? WHERE id = ?", name, teacher.as_str());
        self.writer.commit(vec![update]).await
    }
}

fn sign_out_owner_except(browser: Option<TokenHash>) -> Statement {
    sql!(
        "DELETE FROM sign_ins WHERE hash IS NOT ? AND teacher IN (SELECT id FROM teachers WHERE is_owner)",
        browser
    )
}
