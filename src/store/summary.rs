//! What only the room itself can work out from its log, and lists across rooms need.
//!
//! It is saved just after the change that it follows from. So a crash can leave it one change
//! behind, until the room is next loaded.

use super::{
    Store, StoreError,
    statement::{Statement, json, sql},
};
use crate::room::{Code, Game, Room, Status};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(super) status: Status,
    /// `None` for a room that an older release stored.
    pub(super) line_up_changes: Option<u32>,
}

/// The writes that bring a room's stored summary up to date.
#[derive(Debug)]
pub(crate) struct SummaryUpdate {
    summary: Summary,
    statements: Vec<Statement>,
}

impl SummaryUpdate {
    /// `None` if `saved` is up to date already.
    pub fn of(room: &Room, saved: Summary) -> Result<Option<Self>, StoreError> {
        let changes = room.line_up_changes();
        let summary =
            Summary { status: Status::of(room), line_up_changes: Some(changes.len() as u32) };
        if summary == saved {
            return Ok(None);
        }
        let mut statements = vec![sql!(
            "UPDATE rooms SET finished = ?, contest_at = ?, lesson = ?, line_up_changes = ? WHERE code = ?",
            summary.status.finished,
            summary.status.contest_at,
            summary.status.lesson.map(|lesson| lesson.to_string()),
            summary.line_up_changes,
            room.code
        )];
        let saved_changes = saved.line_up_changes.unwrap_or(0) as usize;
        let mut unsaved = changes.get(saved_changes..).unwrap_or(changes).to_vec();
        unsaved.sort_unstable();
        unsaved.dedup();
        for game in unsaved {
            statements.extend(replace_line_ups(room.code, &room[game])?);
        }
        Ok(Some(Self { summary, statements }))
    }
}

fn replace_line_ups(code: Code, game: &Game) -> Result<[Statement; 2], StoreError> {
    let spells = game.line_ups.spells().iter();
    let rows: Vec<_> = spells
        .map(|spell| (spell.seat, spell.side, spell.first_turn, spell.left_in_turn))
        .collect();
    Ok([
        sql!("DELETE FROM line_ups WHERE room = ? AND game = ?", code, game.id),
        sql!(
            "INSERT INTO line_ups
             SELECT ?, ?, key, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?)",
            code,
            game.id,
            json(&rows)?
        ),
    ])
}

impl Store {
    /// Gives the summary that is now stored.
    pub async fn save_summary(&self, update: SummaryUpdate) -> Result<Summary, StoreError> {
        self.writer.commit(update.statements).await?;
        Ok(update.summary)
    }

    /// Reads the log of each room that has no summary yet, which after an upgrade is every room.
    /// `progress` is told how many are done, and how many there are.
    #[expect(clippy::disallowed_methods, reason = "no room is live yet")]
    pub async fn summarise_old_rooms(
        &self,
        progress: impl Fn(usize, usize),
    ) -> Result<(), StoreError> {
        let query = sqlx::query_scalar("SELECT code FROM rooms WHERE line_up_changes IS NULL");
        let codes: Vec<String> = query.fetch_all(&self.readers).await?;
        for (done, code) in codes.iter().enumerate() {
            progress(done, codes.len());
            let Ok(parsed) = code.parse() else { continue };
            match self.load_room(parsed).await {
                Ok(Some(stored)) => {
                    if let Some(update) = SummaryUpdate::of(&stored.room, stored.summary)? {
                        self.save_summary(update).await?;
                    }
                }
                // A damaged room says so on its own page, and is not tried again at every start.
                Ok(None) | Err(_) => {
                    let give_up =
                        sql!("UPDATE rooms SET line_up_changes = 0 WHERE code = ?", code.as_str());
                    self.writer.commit(vec![give_up]).await?;
                }
            }
        }
        Ok(())
    }
}
