//! The results of a class's rooms, which are stored so that its page loads none of them.

use std::collections::HashMap;

use crate::{
    class::{ClassRoom, RoomResults},
    room::{Code, Millis},
    store::{
        Store, StoreError,
        statement::{json, sql},
    },
};

/// Any release may correct an estimate, so results that another one stored are worked out again.
const JUDGED_BY: &str = env!("CARGO_PKG_VERSION");

impl Store {
    /// Oldest first.
    pub async fn class_rooms(&self, class: i64) -> Result<Vec<ClassRoom>, StoreError> {
        let mut snapshot = self.readers.begin().await?;
        let query = sqlx::query_as(
            "SELECT room, pupil, result FROM rooms JOIN pupil_results ON room = code
             WHERE list = ? ORDER BY pupil",
        );
        let rows: Vec<(String, i64, String)> = query.bind(class).fetch_all(&mut *snapshot).await?;
        let mut by_room: HashMap<String, Vec<_>> = HashMap::new();
        for (room, pupil, result) in rows {
            by_room.entry(room).or_default().push((pupil, serde_json::from_str(&result)?));
        }

        let query = sqlx::query_as(
            "SELECT code, opened_at, finished, outline,
                (SELECT body FROM texts WHERE room = code AND kind = 'title'),
                (SELECT at FROM events WHERE room = code ORDER BY seq DESC LIMIT 1)
             FROM rooms LEFT JOIN room_results ON room = code
             WHERE list = ? ORDER BY opened_at, code",
        );
        type Head = (String, Millis, bool, Option<String>, Option<String>, Option<Millis>);
        let heads: Vec<Head> = query.bind(class).fetch_all(&mut *snapshot).await?;
        let mut rooms = Vec::new();
        for (code, opened_at, finished, outline, title, changed_at) in heads {
            let outline = outline.as_deref().map(serde_json::from_str).transpose()?;
            let pupils = by_room.remove(&code).unwrap_or_default();
            let Ok(code) = code.parse() else { continue };
            rooms.push(ClassRoom {
                code,
                title: title.unwrap_or_default(),
                opened_at,
                changed_at: changed_at.unwrap_or(opened_at),
                finished,
                results: RoomResults { outline: outline.unwrap_or_default(), pupils },
            });
        }
        Ok(rooms)
    }

    /// The rooms of one class, or of any, that have changed since their results were stored, or whose
    /// results are from another version. Each
    /// comes with the time of its latest change.
    pub async fn rooms_with_old_results(
        &self,
        class: Option<i64>,
    ) -> Result<Vec<(Code, Millis)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT code, latest.at FROM rooms
             JOIN events AS latest ON latest.room = code
                AND seq = (SELECT max(seq) FROM events WHERE room = code)
             LEFT JOIN room_results AS stored ON stored.room = code
             WHERE list BETWEEN ? AND ? AND (seq IS NOT stored.events OR judged_by IS NOT ?)",
        );
        let query = query.bind(class.unwrap_or(0)).bind(class.unwrap_or(i64::MAX)).bind(JUDGED_BY);
        let rows: Vec<(String, Millis)> = query.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().filter_map(|(code, at)| Some((code.parse().ok()?, at))).collect())
    }

    /// They are from a log that was `events` long. The room or a student may have gone since,
    /// and if a seat has been erased since then they are not kept.
    pub async fn save_results(
        &self,
        code: Code,
        events: i64,
        results: &RoomResults,
    ) -> Result<(), StoreError> {
        let statements = vec![
            sql!("DELETE FROM room_results WHERE room = ?", code),
            sql!(
                "INSERT INTO room_results SELECT code, ?, ?, ? FROM rooms WHERE code = ? AND NOT EXISTS (
                    SELECT 1 FROM erased_seats AS erased
                    WHERE room = code AND erased.opened_at = rooms.opened_at AND seq > ?)",
                events,
                json(&results.outline)?,
 JUDGED_BY,
                code,
                events
            ),
            sql!(
                "REPLACE INTO pupil_results SELECT room, pupils.id, value -> 1 FROM json_each(?)
                 JOIN pupils ON pupils.id = value ->> 0 JOIN room_results ON room = ?",
                json(&results.pupils)?,
                code
            ),
        ];
        self.writer.commit(statements).await
    }
}
