//! Getting what was deleted out of the database's files, without holding up other rooms' moves.
//!
//! SQLite is told to overwrite what it deletes. But when it moves a row between pages, it can leave an
//! old copy in a page of the same table. So a scrub rewrites the few tables that hold typed text, and
//! then empties the write-ahead log.

use std::{collections::HashMap, time::Duration};

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use super::{
    Store, StoreError, backup,
    statement::{Statement, json, sql},
    writer::{Chore, empty_log},
};
use crate::room::{Code, Millis};

const TABLES_WITH_TEXT: [&str; 4] = ["texts", "pupils", "lists", "cards"];
/// The log cannot be emptied while anything reads it. Play goes on between the tries.
const TRIES_AT_THE_LOG: usize = 50;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);
/// Few enough that neither the wait for other rooms nor the log grows with the room.
const ROWS_AT_A_TIME: i64 = 2_000;

/// It belongs in the transaction that deletes the text, so that no crash can come between them.
pub(super) fn scrub_is_due() -> Statement {
    sql!("REPLACE INTO settings VALUES ('scrub_due', hex(randomblob(8)))")
}

impl Store {
    /// Does nothing unless something has been erased. If it fails, it stays due.
    pub async fn scrub(&self, now: Millis) -> Result<(), StoreError> {
        let Some(request) = self.setting("scrub_due").await? else { return Ok(()) };
        self.note_backups_with_erased_text(now).await?;
        self.writer.chore(Chore::RewriteText).await?;
        let mut tries = 1;
        while let Err(error) = self.writer.chore(Chore::EmptyLog).await {
            if tries == TRIES_AT_THE_LOG {
                return Err(error);
            }
            tries += 1;
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        // Whatever was erased meanwhile has left another value there, and is still due.
        let done = sql!("DELETE FROM settings WHERE name = 'scrub_due' AND value = ?", request);
        self.writer.commit(vec![done]).await
    }

    async fn note_backups_with_erased_text(&self, now: Millis) -> Result<(), StoreError> {
        let names: Vec<String> =
            backup::list(&self.file).into_iter().map(|backup| backup.name).collect();
        let statements = vec![
            sql!(
                "DELETE FROM backups_with_erased_text WHERE file NOT IN (SELECT value FROM json_each(?))",
                json(&names)?
            ),
            sql!(
                "INSERT OR IGNORE INTO backups_with_erased_text SELECT value, ? FROM json_each(?)",
                now,
                json(&names)?
            ),
        ];
        self.writer.commit(statements).await
    }

    /// The name of each backup that holds erased text, with the time at which that was erased.
    pub async fn backups_with_erased_text(&self) -> Result<HashMap<String, Millis>, StoreError> {
        let query = sqlx::query_as("SELECT file, since FROM backups_with_erased_text");
        Ok(query.fetch_all(&self.readers).await?.into_iter().collect())
    }

    pub async fn begin_deleting_room(&self, code: Code) -> Result<(), StoreError> {
        let mark = sql!("REPLACE INTO deletions SELECT code FROM rooms WHERE code = ?", code);
        self.writer.commit(vec![mark]).await
    }

    pub async fn finish_deleting_rooms(&self) -> Result<(), StoreError> {
        let query = sqlx::query_as(
            "SELECT room, (SELECT coalesce(max(seq), 0) FROM events WHERE room = deletions.room)
             FROM deletions",
        );
        let rooms: Vec<(String, i64)> = query.fetch_all(&self.readers).await?;
        for (room, events) in rooms {
            // No table has more rows for a room than its log does.
            for _ in 0..events / ROWS_AT_A_TIME {
                self.writer.commit(some_rows_of(&room)).await?;
            }
            let the_rest = sql!("DELETE FROM rooms WHERE code = ?", room);
            self.writer.commit(vec![the_rest, scrub_is_due()]).await?;
        }
        Ok(())
    }
}

fn some_rows_of(room: &str) -> Vec<Statement> {
    let statements = [
        "DELETE FROM events WHERE (room, seq) IN (
            SELECT room, seq FROM events WHERE room = ? ORDER BY seq DESC LIMIT ?)",
        "DELETE FROM moves WHERE (room, game, ply) IN (
            SELECT room, game, ply FROM moves WHERE room = ? LIMIT ?)",
        "DELETE FROM decisions WHERE (room, game, seq) IN (
            SELECT room, game, seq FROM decisions WHERE room = ? LIMIT ?)",
    ];
    statements.map(|sql| Statement { sql, values: vec![room.into(), ROWS_AT_A_TIME.into()] }).into()
}

pub(super) async fn rewrite_text(connection: &mut SqliteConnection) -> Result<(), StoreError> {
    // Or emptying a table would delete all that refers to it.
    sqlx::query("PRAGMA foreign_keys = OFF").execute(&mut *connection).await?;
    let outcome = async {
        let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
        for table in TABLES_WITH_TEXT {
            let rewrite = format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM {table}; DELETE FROM {table};
                 INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept"
            );
            sqlx::raw_sql(AssertSqlSafe(rewrite)).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    };
    let outcome = outcome.await;
    sqlx::query("PRAGMA foreign_keys = ON").execute(connection).await?;
    Ok(outcome?)
}

/// Format 1 did not overwrite what it deleted, so any of its pages may hold old text. Such a file is
/// rewritten whole, once, before the server starts.
pub(super) async fn rewrite_if_old(connection: &mut SqliteConnection) -> Result<(), StoreError> {
    let query = sqlx::query_scalar("SELECT count(*) FROM settings WHERE name = 'overwrites'");
    let is_done: bool = query.fetch_one(&mut *connection).await?;
    if is_done {
        return Ok(());
    }
    let rewrite = sqlx::raw_sql("VACUUM; INSERT INTO settings VALUES ('overwrites', '')");
    if let Err(error) = rewrite.execute(&mut *connection).await {
        tracing::warn!("erased text may remain in the files until the next start: {error}");
    }
    // It holds a second copy of the whole database. If something is reading it, it is emptied later.
    let _ = empty_log(connection).await;
    Ok(())
}
