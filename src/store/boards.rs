//! The boards that a teacher has invented.

use super::{
    Store, StoreError, TeacherId,
    statement::{json, sql},
};
use crate::{nim::Setup, room::BoardNames};

#[derive(Debug)]
pub(crate) struct SavedBoard {
    pub id: i64,
    pub name: String,
    pub setup: Setup,
}

impl Store {
    pub async fn saved_boards(&self, teacher: &TeacherId) -> Result<Vec<SavedBoard>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, setup FROM saved_boards WHERE teacher = ? ORDER BY id DESC",
        );
        let rows: Vec<(i64, String, String)> =
            query.bind(teacher.as_str()).fetch_all(&self.readers).await?;
        rows.into_iter()
            .map(|(id, name, setup)| {
                Ok(SavedBoard { id, name, setup: serde_json::from_str(&setup)? })
            })
            .collect()
    }

    /// For pages that span rooms, and so cannot use one room's own copy.
    pub async fn board_names(&self, teacher: &TeacherId) -> Result<BoardNames, StoreError> {
        let oldest_first = self.saved_boards(teacher).await?.into_iter().rev();
        Ok(BoardNames(oldest_first.map(|board| (board.setup, board.name)).collect()))
    }

    /// Fails with a conflict if the teacher has a board of this name.
    pub async fn save_board(
        &self,
        teacher: &TeacherId,
        name: &str,
        setup: &Setup,
    ) -> Result<(), StoreError> {
        let insert = sql!(
            "INSERT INTO saved_boards (teacher, name, setup) VALUES (?, ?, ?)",
            teacher.as_str(),
            name,
            json(setup)?
        );
        self.writer.commit(vec![insert]).await
    }

    /// Rooms keep their own copy of a board, so they lose nothing.
    pub async fn delete_board(&self, teacher: &TeacherId, id: i64) -> Result<(), StoreError> {
        let delete =
            sql!("DELETE FROM saved_boards WHERE teacher = ? AND id = ?", teacher.as_str(), id);
        self.writer.commit(vec![delete]).await
    }
}
