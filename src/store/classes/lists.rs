//! Who is in each class: names and groups, and nothing else that a file held.

use crate::{
    class::{Edit, Member, Newcomer},
    room::{Pupil, Roll},
    store::{
        Store, StoreError, TeacherId,
        statement::{Statement, sql},
    },
};

/// Having one shows that the class is the teacher's own.
#[derive(Debug, Clone)]
pub(crate) struct ClassList {
    pub id: i64,
    pub name: String,
    /// Without those who are archived.
    pub pupils: u32,
}

impl Store {
    pub async fn lists(&self, teacher: &TeacherId) -> Result<Vec<ClassList>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name,
                (SELECT count(*) FROM pupils WHERE list = lists.id AND NOT archived AND NOT erasing)
             FROM lists WHERE teacher = ? ORDER BY name",
        );
        let rows = query.bind(teacher.as_str()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, name, pupils)| ClassList { id, name, pupils }).collect())
    }

    /// In the order that they were added.
    pub async fn members(&self, class: i64) -> Result<Vec<Member>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, group_name, archived FROM pupils
             WHERE list = ? AND NOT erasing ORDER BY id",
        );
        let rows = query.bind(class).fetch_all(&self.readers).await?;
        let member = |(number, name, group, archived)| Member {
            pupil: Pupil { number, name, group },
            archived,
        };
        Ok(rows.into_iter().map(member).collect())
    }

    pub async fn roll(&self, class: i64) -> Result<Roll, StoreError> {
        let members = self.members(class).await?.into_iter();
        let pupils = members.filter(|member| !member.archived).map(|member| member.pupil);
        Ok(Roll { class, pupils: pupils.collect() })
    }

    /// The class that a student is in now, if it is one of this teacher's.
    pub async fn class_of(
        &self,
        teacher: &TeacherId,
        pupil: i64,
    ) -> Result<Option<ClassList>, StoreError> {
        let query = sqlx::query_scalar("SELECT list FROM pupils WHERE id = ? AND NOT erasing");
        let class: Option<i64> = query.bind(pupil).fetch_optional(&self.readers).await?;
        Ok(self.lists(teacher).await?.into_iter().find(|list| Some(list.id) == class))
    }

    /// Fails with a conflict if the class's name is in use.
    pub async fn save_list(
        &self,
        teacher: &TeacherId,
        name: &str,
        pupils: Vec<Newcomer>,
    ) -> Result<(), StoreError> {
        let mut statements =
            vec![sql!("INSERT INTO lists (teacher, name) VALUES (?, ?)", teacher.as_str(), name)];
        statements.extend(pupils.into_iter().map(|Newcomer { name, group }| {
            sql!(
                "INSERT INTO pupils (list, name, group_name) SELECT max(id), ?, ? FROM lists",
                name,
                group
            )
        }));
        self.writer.commit(statements).await
    }

    /// Fails with a conflict if the name is in use.
    pub async fn rename_list(&self, list: &ClassList, name: &str) -> Result<(), StoreError> {
        self.writer
            .commit(vec![sql!("UPDATE lists SET name = ? WHERE id = ?", name, list.id)])
            .await
    }

    /// All or none. An edit to a student of another class does nothing.
    pub async fn edit_class(&self, list: &ClassList, edits: &[Edit]) -> Result<(), StoreError> {
        self.writer.commit(edits.iter().map(|edit| statement(list.id, edit)).collect()).await
    }

    /// Rooms keep their own copy of the names.
    pub async fn delete_list(&self, list: &ClassList) -> Result<(), StoreError> {
        self.writer.commit(vec![sql!("DELETE FROM lists WHERE id = ?", list.id)]).await
    }
}

fn statement(class: i64, edit: &Edit) -> Statement {
    match edit.clone() {
        Edit::Add(Newcomer { name, group }) => {
            sql!("INSERT INTO pupils (list, name, group_name) VALUES (?, ?, ?)", class, name, group)
        }
        Edit::Correct(Pupil { number, name, group }) => sql!(
            "UPDATE pupils SET name = ?, group_name = ? WHERE id = ? AND list = ?",
            name,
            group,
            number,
            class
        ),
        Edit::Archive { pupil, archived } => {
            sql!("UPDATE pupils SET archived = ? WHERE id = ? AND list = ?", archived, pupil, class)
        }
        // Their group was one of the old class's, and would make a team of one in the new.
        Edit::Move { pupil, class: to } => sql!(
            "UPDATE pupils SET list = ?, group_name = '', archived = 0 WHERE id = ? AND list = ?",
            to,
            pupil,
            class
        ),
    }
}
