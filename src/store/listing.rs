//! Lists across rooms, read from the plain tables so that no room has to be loaded.

use serde::Deserialize;
use sqlx::Row;

use super::{Store, StoreError, TeacherId, log::BOARDS_APART, statement::json};
use crate::{
    nim::Setup,
    room::{ActivityType, Code, Lesson, Millis, PeopleEvent},
};

pub(super) const PAGE: usize = 20;

#[derive(Debug)]
pub(crate) struct Paged<T> {
    pub items: Vec<T>,
    /// Counted from 1.
    pub page: u32,
    pub has_more: bool,
}

impl<T> Paged<T> {
    /// The `LIMIT` and `OFFSET` for a page. The row beyond it shows that there is another.
    pub(super) fn window(page: u32) -> (i64, i64) {
        (PAGE as i64 + 1, i64::from(page.saturating_sub(1)) * PAGE as i64)
    }

    pub fn new(mut items: Vec<T>, page: u32) -> Self {
        let has_more = items.len() > PAGE;
        items.truncate(PAGE);
        Self { items, page: page.max(1), has_more }
    }
}

#[derive(Debug)]
pub(crate) struct RoomSummary {
    pub code: String,
    pub title: String,
    pub opened_at: Millis,
    pub changed_at: Millis,
    /// The room's activities, in order. A damaged room has none, and is listed all the same.
    pub activities: Vec<ListedActivity>,
    pub students: u32,
    pub games: u32,
    pub finished: bool,
}

#[derive(Debug, Deserialize)]
pub(crate) struct ListedActivity {
    /// `None` for a homework.
    pub lesson: Option<ActivityType>,
    /// Its first board.
    pub setup: Setup,
    /// What the teacher called that board, if they invented it.
    pub board_name: Option<String>,
}

/// A room that follows one of the course's lessons.
#[derive(Debug, Clone)]
pub(crate) struct LessonRoom {
    pub code: Code,
    pub lesson: Lesson,
    pub class: Option<i64>,
    pub opened_at: Millis,
    pub finished: bool,
}

impl Store {
    /// The latest first. It leaves out those that nobody has joined or played in.
    pub async fn lesson_rooms(&self, teacher: &TeacherId) -> Result<Vec<LessonRoom>, StoreError> {
        let query = sqlx::query_as(
            "SELECT code, lesson, list, opened_at, finished FROM rooms
             WHERE teacher = ? AND lesson IS NOT NULL AND (
                 EXISTS (SELECT 1 FROM seats WHERE room = code) OR EXISTS (SELECT 1 FROM games WHERE room = code))
             ORDER BY opened_at DESC",
        );
        let rows: Vec<(String, String, _, _, _)> =
            query.bind(teacher.as_str()).fetch_all(&self.readers).await?;
        let room = |(code, lesson, class, opened_at, finished): (String, String, _, _, _)| {
            Some(LessonRoom {
                code: code.parse().ok()?,
                lesson: lesson.parse().ok()?,
                class,
                opened_at,
                finished,
            })
        };
        Ok(rows.into_iter().filter_map(room).collect())
    }

    pub async fn teacher_of(&self, code: Code) -> Result<Option<TeacherId>, StoreError> {
        let query = sqlx::query_scalar("SELECT teacher FROM rooms WHERE code = ?");
        Ok(query.bind(code.to_string()).fetch_optional(&self.readers).await?.map(TeacherId))
    }

    pub async fn room_count(&self, teacher: &TeacherId) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar("SELECT count(*) FROM rooms WHERE teacher = ?");
        Ok(query.bind(teacher.as_str()).fetch_one(&self.readers).await?)
    }

    /// Every teacher's rooms from before these times, but for open homework and those whose log
    /// ends with their being anonymised.
    pub async fn old_rooms_with_names(
        &self,
        opened_before: Millis,
        quiet_since: Millis,
    ) -> Result<Vec<Code>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT code FROM rooms JOIN events
                ON room = code AND seq = (SELECT max(seq) FROM events WHERE room = code)
             WHERE opened_at < ? AND at < ? AND body != ? AND (finished OR 'homework' IS NOT (
                SELECT activities.lesson FROM activities WHERE room = code ORDER BY activity DESC LIMIT 1))",
        );
        let anonymised = json(&PeopleEvent::Erased { everyone: true })?;
        let query = query.bind(opened_before).bind(quiet_since).bind(anonymised);
        let codes: Vec<String> = query.fetch_all(&self.readers).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    /// Newest first.
    pub async fn rooms(
        &self,
        teacher: &TeacherId,
        page: u32,
    ) -> Result<Paged<RoomSummary>, StoreError> {
        Ok(Paged::new(self.summaries(Some(teacher), None, page).await?, page))
    }

    pub async fn room_summary(&self, code: Code) -> Result<Option<RoomSummary>, StoreError> {
        Ok(self.summaries(None, Some(code), 1).await?.pop())
    }

    async fn summaries(
        &self,
        teacher: Option<&TeacherId>,
        code: Option<Code>,
        page: u32,
    ) -> Result<Vec<RoomSummary>, StoreError> {
        let (limit, offset) = Paged::<RoomSummary>::window(page);
        let query = sqlx::query(
            "SELECT code, opened_at, finished,
                (SELECT body FROM texts WHERE room = code AND kind = 'title') AS title,
                (SELECT json_group_array(json_object(
                        'lesson', nullif(activities.lesson, 'homework'),
                        'setup', iif(json_valid(setup), json(setup)),
                        'board_name', (SELECT body FROM texts
                            WHERE room = code AND kind = 'board_name' AND subject = activity * ?)
                    ) ORDER BY activity)
                    FROM activities WHERE room = code) AS activities,
                (SELECT at FROM events WHERE room = code ORDER BY seq DESC LIMIT 1) AS changed_at,
                (SELECT count(*) FROM seats WHERE room = code AND NOT removed) AS students,
                (SELECT count(winner) FROM games WHERE room = code) AS games
             FROM rooms WHERE code IN (
                SELECT code FROM rooms WHERE teacher = ? OR code = ?
                ORDER BY opened_at DESC, code DESC LIMIT ? OFFSET ?)
             ORDER BY opened_at DESC, code DESC",
        );
        let query = query.bind(BOARDS_APART).bind(teacher.map(TeacherId::as_str));
        let query = query.bind(code.map(|code| code.to_string())).bind(limit).bind(offset);
        let rows = query.fetch_all(&self.readers).await?;
        let summary = |row: sqlx::sqlite::SqliteRow| -> sqlx::Result<RoomSummary> {
            Ok(RoomSummary {
                code: row.try_get("code")?,
                title: row.try_get::<Option<String>, _>("title")?.unwrap_or_default(),
                opened_at: row.try_get("opened_at")?,
                changed_at: row.try_get::<Option<Millis>, _>("changed_at")?.unwrap_or(0),
                activities: serde_json::from_str(row.try_get("activities")?).unwrap_or_default(),
                students: row.try_get("students")?,
                games: row.try_get("games")?,
                finished: row.try_get("finished")?,
            })
        };
        Ok(rows.into_iter().map(summary).collect::<Result<_, _>>()?)
    }
}
