//! Erasing takes several commits and then a scrub. What is left to do is stored, so that it
//! is finished after a restart.

use crate::{
    room::{Code, Millis, Pupil, searchable},
    store::{
        Store, StoreError, TeacherId,
        clearing::scrub_is_due,
        statement::{json, sql},
    },
};

#[derive(Debug, Clone)]
pub(crate) struct NamedRoom {
    pub code: Code,
    pub title: String,
    pub opened_at: Millis,
}

type RoomRow = (String, Option<String>, Millis);

pub(super) fn named(rows: Vec<RoomRow>) -> Vec<NamedRoom> {
    let room = |(code, title, opened_at): RoomRow| {
        Some(NamedRoom { code: code.parse().ok()?, title: title.unwrap_or_default(), opened_at })
    };
    rows.into_iter().filter_map(room).collect()
}

/// Keeps the keys of the rows that have this name, however it was typed. SQLite cannot fold accents.
fn bearing<K>(name: &str, rows: Vec<(K, String)>) -> Vec<K> {
    let name = searchable(name);
    rows.into_iter().filter(|(_, typed)| searchable(typed) == name).map(|(key, _)| key).collect()
}

impl Store {
    /// The rooms that list this student, and those of their class in which their name was typed.
    /// Oldest first.
    pub async fn rooms_of_pupil(&self, pupil: i64) -> Result<Vec<NamedRoom>, StoreError> {
        let query = sqlx::query_as("SELECT list, name FROM pupils WHERE id = ?");
        let found: Option<(i64, String)> = query.bind(pupil).fetch_optional(&self.readers).await?;
        let (class, name) = found.unwrap_or_default();
        let query = sqlx::query_as(
            "SELECT room, body FROM rooms CROSS JOIN texts ON room = code
             WHERE list = ? AND kind = 'seat_name'",
        );
        let typed_in: Vec<String> =
            bearing(&name, query.bind(class).fetch_all(&self.readers).await?);
        let query = sqlx::query_as(
            "SELECT code, (SELECT body FROM texts WHERE room = code AND kind = 'title'), opened_at
             FROM rooms WHERE code IN (
                SELECT room FROM texts WHERE kind = 'place_pupil' AND body = ?
                UNION SELECT value FROM json_each(?))
             ORDER BY opened_at",
        );
        let query = query.bind(pupil.to_string()).bind(json(&typed_in)?);
        Ok(named(query.fetch_all(&self.readers).await?))
    }

    /// The teacher's latest rooms that have no class.
    pub async fn rooms_without_class(
        &self,
        teacher: &TeacherId,
    ) -> Result<Vec<NamedRoom>, StoreError> {
        let query = sqlx::query_as(
            "SELECT code, (SELECT body FROM texts WHERE room = code AND kind = 'title'), opened_at
             FROM rooms WHERE teacher = ? AND list IS NULL ORDER BY opened_at DESC LIMIT 50",
        );
        Ok(named(query.bind(teacher.as_str()).fetch_all(&self.readers).await?))
    }

    pub async fn begin_erasing(&self, pupil: i64) -> Result<(), StoreError> {
        self.writer.commit(vec![sql!("UPDATE pupils SET erasing = 1 WHERE id = ?", pupil)]).await
    }

    pub async fn pending_erasures(&self) -> Result<Vec<Pupil>, StoreError> {
        let query = sqlx::query_as("SELECT id, name, group_name FROM pupils WHERE erasing");
        let rows = query.fetch_all(&self.readers).await?.into_iter();
        Ok(rows.map(|(number, name, group)| Pupil { number, name, group }).collect())
    }

    /// The room's log cannot be read, so the student's words cannot be found in it. Their name can.
    pub async fn erase_in_damaged_room(&self, code: Code, pupil: &Pupil) -> Result<(), StoreError> {
        let query = sqlx::query_as(
            "SELECT body, body FROM texts WHERE room = ? AND kind IN ('seat_name', 'place_name')",
        );
        let names = query.bind(code.to_string()).fetch_all(&self.readers).await?;
        let spellings: Vec<String> = bearing(&pupil.name, names);
        let statements = vec![
            sql!(
                "UPDATE texts SET body = '', folded = '' WHERE room = ? AND (
                    (kind IN ('seat_name', 'place_name')
                        AND body IN (SELECT value FROM json_each(?)))
                    OR (kind IN ('place_name', 'place_pupil') AND subject IN (
                        SELECT subject FROM texts
                        WHERE room = ? AND kind = 'place_pupil' AND body = ?)))",
                code,
                json(&spellings)?,
                code,
                pupil.number.to_string()
            ),
            sql!("UPDATE rooms SET missed_erasure = 1 WHERE code = ?", code),
        ];
        self.writer.commit(statements).await
    }

    pub async fn rooms_that_missed_an_erasure(
        &self,
        teacher: &TeacherId,
    ) -> Result<Vec<NamedRoom>, StoreError> {
        let query = sqlx::query_as(
            "SELECT code, (SELECT body FROM texts WHERE room = code AND kind = 'title'), opened_at
             FROM rooms WHERE teacher = ? AND missed_erasure ORDER BY opened_at",
        );
        Ok(named(query.bind(teacher.as_str()).fetch_all(&self.readers).await?))
    }

    pub async fn finish_erasing(&self, pupil: i64) -> Result<(), StoreError> {
        let statements = vec![
            sql!("DELETE FROM pupils WHERE id = ?", pupil),
            sql!("INSERT OR IGNORE INTO removals VALUES ('pupil', ?)", pupil.to_string()),
            scrub_is_due(),
        ];
        self.writer.commit(statements).await
    }
}
