//! The contests that classes are busy with, during which the computer's moves could be copied.

use crate::{
    room::{Code, Millis, TokenHash},
    store::{Store, StoreError},
};

#[derive(Debug)]
pub(crate) struct Contest {
    pub room: Code,
    /// When its class was last busy with it.
    pub busy_at: Millis,
    /// The device that was asked about has a seat in it.
    pub has_device: bool,
}

impl Store {
    /// Those that were last busy after `since`, and up to `now`.
    pub async fn contests(
        &self,
        since: Millis,
        now: Millis,
        device: TokenHash,
    ) -> Result<Vec<Contest>, StoreError> {
        let query = sqlx::query_as(
            "SELECT code, contest_at, EXISTS (SELECT 1 FROM seat_keys WHERE hash = ? AND room = code AND approved)
             FROM rooms WHERE contest_at > ? AND contest_at <= ?",
        );
        let rows: Vec<(String, Millis, bool)> =
            query.bind(&device.0[..]).bind(since).bind(now).fetch_all(&self.readers).await?;
        let contest = |(code, busy_at, has_device): (String, _, _)| {
            Some(Contest { room: code.parse().ok()?, busy_at, has_device })
        };
        Ok(rows.into_iter().filter_map(contest).collect())
    }
}
