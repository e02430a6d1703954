//! Class lists: names and groups, and nothing else that the file held.

use super::{Store, StoreError, TeacherId, statement::sql};
use crate::room::{Code, Pupil};

#[derive(Debug)]
pub(crate) struct ClassList {
    pub id: i64,
    pub name: String,
    pub pupils: u32,
}

impl Store {
    pub async fn lists(&self, teacher: &TeacherId) -> Result<Vec<ClassList>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, (SELECT count(*) FROM pupils WHERE list = lists.id)
             FROM lists WHERE teacher = ? ORDER BY name",
        );
        let rows = query.bind(teacher.as_str()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, name, pupils)| ClassList { id, name, pupils }).collect())
    }

    /// Empty unless the list is this teacher's.
    pub async fn pupils(&self, teacher: &TeacherId, list: i64) -> Result<Vec<Pupil>, StoreError> {
        let query = sqlx::query_as(
            "SELECT p.id, p.name, group_name FROM pupils AS p JOIN lists ON lists.id = list
             WHERE teacher = ? AND list = ? ORDER BY p.id",
        );
        let rows = query.bind(teacher.as_str()).bind(list).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(number, name, group)| Pupil { number, name, group }).collect())
    }

    /// Takes each student's name and group. Fails with a conflict if the list's name is in use.
    pub async fn save_list(
        &self,
        teacher: &TeacherId,
        name: &str,
        pupils: Vec<(String, String)>,
    ) -> Result<(), StoreError> {
        let mut statements =
            vec![sql!("INSERT INTO lists (teacher, name) VALUES (?, ?)", teacher.as_str(), name)];
        statements.extend(pupils.into_iter().map(|(name, group)| {
            sql!(
                "INSERT INTO pupils (list, name, group_name) SELECT max(id), ?, ? FROM lists",
                name,
                group
            )
        }));
        self.writer.commit(statements).await
    }

    pub async fn add_pupil(
        &self,
        teacher: &TeacherId,
        list: i64,
        name: &str,
        group: &str,
    ) -> Result<(), StoreError> {
        let insert = sql!(
            "INSERT INTO pupils (list, name, group_name)
             SELECT id, ?, ? FROM lists WHERE id = ? AND teacher = ?",
            name,
            group,
            list,
            teacher.as_str()
        );
        self.writer.commit(vec![insert]).await
    }

    /// Rooms keep their own copy of the names.
    pub async fn delete_list(&self, teacher: &TeacherId, list: i64) -> Result<(), StoreError> {
        let delete = sql!("DELETE FROM lists WHERE teacher = ? AND id = ?", teacher.as_str(), list);
        self.writer.commit(vec![delete]).await
    }

    pub async fn delete_pupil(&self, teacher: &TeacherId, pupil: i64) -> Result<(), StoreError> {
        let delete = sql!(
            "DELETE FROM pupils WHERE id = ? AND list IN (SELECT id FROM lists WHERE teacher = ?)",
            pupil,
            teacher.as_str()
        );
        self.writer.commit(vec![delete]).await
    }

    /// The rooms whose list had this student on it, oldest first.
    pub async fn rooms_of_pupil(
        &self,
        teacher: &TeacherId,
        pupil: i64,
    ) -> Result<Vec<Code>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT code FROM texts CROSS JOIN rooms ON code = room
             WHERE kind = 'place_pupil' AND body = ? AND teacher = ? ORDER BY opened_at",
        );
        let codes: Vec<String> =
            query.bind(pupil.to_string()).bind(teacher.as_str()).fetch_all(&self.readers).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }
}
