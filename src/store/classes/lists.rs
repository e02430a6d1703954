//! Who is in each class: names and groups, and nothing else that a file held.

use crate::{
    class::{Edit, Member, Newcomer},
    room::{Pupil, Roll},
    store::{
        Store, StoreError, TeacherId,
        clearing::scrub_is_due,
        statement::{Statement, sql},
    },
};

/// Having one shows that the class is the teacher's own.
#[derive(Debug, Clone)]
pub(crate) struct ClassList {
    pub id: i64,
    pub name: String,
    /// How many students it has, not counting those who are archived.
    pub pupils: u32,
}

#[derive(Debug)]
pub(crate) struct ClassChange {
    id: i64,
    pub class: i64,
    /// The student whose name was corrected, if that was the change.
    pub corrected: Option<Pupil>,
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

    /// A class's students, in the order that they were added.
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

    /// The students who are in the record of one of the class's rooms, and are now in another class.
    pub async fn moved_from(&self, class: i64) -> Result<Vec<Pupil>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, group_name FROM pupils WHERE list != ?1 AND NOT erasing AND id IN (
                SELECT pupil FROM rooms JOIN pupil_results ON room = code WHERE list = ?1)
             ORDER BY id",
        );
        let rows = query.bind(class).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(number, name, group)| Pupil { number, name, group }).collect())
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

    /// Makes all the edits or none, and notes that the class's rooms have to be told. An edit to a
    /// student of another class does nothing.
    pub async fn edit_class(&self, list: &ClassList, edits: &[Edit]) -> Result<(), StoreError> {
        let note = |class: i64, corrected: Option<i64>| {
            sql!(
                "INSERT INTO class_changes (list, pupil) SELECT ?, (SELECT id FROM pupils WHERE id = ?)",
                class,
                corrected
            )
        };
        let mut statements = vec![note(list.id, None)];
        for edit in edits {
            statements.push(statement(list.id, edit));
            match edit {
                Edit::Correct(pupil) => statements.push(note(list.id, Some(pupil.number))),
                Edit::Move { class, .. } => statements.push(note(*class, None)),
                Edit::Add(_) | Edit::Archive { .. } => {}
            }
        }
        self.writer.commit(statements).await
    }

    /// The changes that have not yet reached all the rooms that they matter to, oldest first.
    pub async fn class_changes(&self) -> Result<Vec<ClassChange>, StoreError> {
        let query = sqlx::query_as(
            "SELECT change.id, change.list, pupils.id, name, group_name FROM class_changes AS change
             LEFT JOIN pupils ON pupils.id = pupil AND NOT erasing ORDER BY change.id",
        );
        type Row = (i64, i64, Option<i64>, Option<String>, Option<String>);
        let rows: Vec<Row> = query.fetch_all(&self.readers).await?;
        let change = |(id, class, number, name, group): Row| {
            let pupil = number.zip(name).zip(group);
            let corrected = pupil.map(|((number, name), group)| Pupil { number, name, group });
            ClassChange { id, class, corrected }
        };
        Ok(rows.into_iter().map(change).collect())
    }

    /// Forgets this change, and all before it.
    pub async fn finish_class_changes(&self, latest: &ClassChange) -> Result<(), StoreError> {
        self.writer.commit(vec![sql!("DELETE FROM class_changes WHERE id <= ?", latest.id)]).await
    }

    /// Rooms keep their own copy of the names.
    pub async fn delete_list(&self, list: &ClassList) -> Result<(), StoreError> {
        self.writer
            .commit(vec![sql!("DELETE FROM lists WHERE id = ?", list.id), scrub_is_due()])
            .await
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
