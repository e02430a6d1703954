//! Finding games, boards and seats across rooms.

use sqlx::{Row, sqlite::SqliteRow};

use super::{Paged, Store, StoreError, TeacherId, statement::json};
use crate::{
    nim::{Board, Setup},
    room::{ActivityId, Code, Millis, Plan, TokenHash, comparable},
};

const JOINED_ROOMS_LISTED: u32 = 5;

/// Each part that is not empty must match. Names match in part, whatever their case.
#[derive(Debug, Default)]
pub(crate) struct GameSearch<'a> {
    pub room: &'a str,
    pub team: &'a str,
    pub student: &'a str,
    pub board: Option<&'a Board>,
}

#[derive(Debug)]
pub(crate) struct FoundGame {
    pub room: String,
    pub title: String,
    pub game: u32,
    pub setup: Option<Setup>,
    /// Each side's kind and name.
    pub sides: [(String, String); 2],
    pub winner: Option<u8>,
    pub set_aside: bool,
    pub started_at: Millis,
}

/// A room in which a browser holds a seat.
#[derive(Debug)]
pub(crate) struct JoinedRoom {
    pub room: String,
    pub title: String,
    pub opened_at: Millis,
}

impl Store {
    /// Newest first.
    pub async fn find_games(
        &self,
        teacher: &TeacherId,
        search: &GameSearch<'_>,
        page: u32,
    ) -> Result<Paged<FoundGame>, StoreError> {
        let query = sqlx::query(
            "SELECT g.*, title.body AS title,
                (SELECT body FROM texts WHERE room = code AND kind = kind_0 || '_name' AND subject = number_0) AS name_0,
                (SELECT body FROM texts WHERE room = code AND kind = kind_1 || '_name' AND subject = number_1) AS name_1
             FROM rooms
             CROSS JOIN texts AS title ON title.room = code AND title.kind = 'title'
             CROSS JOIN games AS g ON g.room = code
             WHERE teacher = ?1
                AND (?2 = '' OR code = ?2 OR instr(title.folded, ?2))
                AND (?3 = '' OR EXISTS (
                    SELECT 1 FROM texts WHERE room = code AND kind = 'team_name'
                        AND ('team', subject) IN (VALUES (kind_0, number_0), (kind_1, number_1))
                        AND instr(folded, ?3)))
                AND (?4 = '' OR EXISTS (
                    SELECT 1 FROM texts AS t JOIN seats AS s ON s.room = t.room AND s.seat = t.subject
                    WHERE t.room = code AND t.kind = 'seat_name' AND instr(t.folded, ?4) AND (
                        ('seat', s.seat) IN (VALUES (kind_0, number_0), (kind_1, number_1))
                        OR ('team', s.team) IN (VALUES (kind_0, number_0), (kind_1, number_1))
                        OR EXISTS (SELECT 1 FROM decisions AS d WHERE d.room = code AND d.game = g.game
                            AND d.seat = s.seat AND d.kind IN ('move', 'proposal')))))
                AND (?5 IS NULL OR g.setup -> 'board' = ?5)
             ORDER BY opened_at DESC, code DESC, game DESC LIMIT ?6 OFFSET ?7",
        );
        let [room, team, student] = [search.room, search.team, search.student].map(comparable);
        let (limit, offset) = Paged::<FoundGame>::window(page);
        let query = query.bind(teacher.as_str()).bind(room).bind(team).bind(student);
        let query = query.bind(search.board.map(json).transpose()?).bind(limit).bind(offset);
        let found = |row: SqliteRow| -> sqlx::Result<FoundGame> {
            let side = |kind, name| -> sqlx::Result<_> {
                Ok((
                    row.try_get(kind)?,
                    row.try_get::<Option<String>, _>(name)?.unwrap_or_default(),
                ))
            };
            Ok(FoundGame {
                room: row.try_get("room")?,
                title: row.try_get("title")?,
                game: row.try_get("game")?,
                setup: serde_json::from_str(row.try_get("setup")?).ok(),
                sides: [side("kind_0", "name_0")?, side("kind_1", "name_1")?],
                winner: row.try_get("winner")?,
                set_aside: row.try_get::<Option<&str>, _>("set_aside")?.is_some(),
                started_at: row.try_get("started_at")?,
            })
        };
        let rows = query.fetch_all(&self.readers).await?;
        Ok(Paged::new(rows.into_iter().map(found).collect::<Result<_, _>>()?, page))
    }

    /// The boards that this teacher's rooms have played, the most played first.
    pub async fn played_boards(&self, teacher: &TeacherId) -> Result<Vec<Setup>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT min(setup) FROM rooms JOIN games ON room = code WHERE teacher = ?
             GROUP BY setup -> 'board' ORDER BY count(DISTINCT code) DESC, count(*) DESC LIMIT 100",
        );
        let setups: Vec<String> = query.bind(teacher.as_str()).fetch_all(&self.readers).await?;
        Ok(setups.iter().filter_map(|setup| serde_json::from_str(setup).ok()).collect())
    }

    /// Newest first.
    pub async fn rooms_that_played(
        &self,
        teacher: &TeacherId,
        board: &Board,
        page: u32,
    ) -> Result<Paged<Code>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT code FROM rooms WHERE teacher = ?
                AND EXISTS (SELECT 1 FROM games WHERE room = code AND setup -> 'board' = ?)
             ORDER BY opened_at DESC, code DESC LIMIT ? OFFSET ?",
        );
        let (limit, offset) = Paged::<Code>::window(page);
        let query = query.bind(teacher.as_str()).bind(json(board)?).bind(limit).bind(offset);
        let codes: Vec<String> = query.fetch_all(&self.readers).await?;
        Ok(Paged::new(codes.iter().filter_map(|code| code.parse().ok()).collect(), page))
    }

    /// The latest activities that were set up exactly like this one, each with its room.
    pub async fn activities_like(
        &self,
        teacher: &TeacherId,
        plan: &Plan,
        most: u32,
    ) -> Result<Vec<(Code, ActivityId)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT code, activity FROM rooms JOIN activities ON room = code
             WHERE teacher = ? AND plan = ? ORDER BY opened_at DESC, activity DESC LIMIT ?",
        );
        let rows: Vec<(String, u32)> = query
            .bind(teacher.as_str())
            .bind(json(plan)?)
            .bind(most)
            .fetch_all(&self.readers)
            .await?;
        Ok(rows
            .into_iter()
            .filter_map(|(code, activity)| Some((code.parse().ok()?, ActivityId(activity))))
            .collect())
    }

    /// Whether a class in any room has been busy with a contest since then.
    pub async fn is_contest_since(&self, since: Millis) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM rooms WHERE contest_at > ?)");
        Ok(query.bind(since).fetch_one(&self.readers).await?)
    }

    /// The latest rooms in which a browser has a seat.
    pub async fn joined_rooms(&self, key: TokenHash) -> Result<Vec<JoinedRoom>, StoreError> {
        let query = sqlx::query_as(
            "SELECT DISTINCT code, body, opened_at FROM seat_keys AS k
             JOIN rooms ON code = k.room JOIN texts AS t ON t.room = code AND kind = 'title'
             WHERE hash = ? AND approved ORDER BY opened_at DESC LIMIT ?",
        );
        let rows =
            query.bind(&key.0[..]).bind(JOINED_ROOMS_LISTED).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(room, title, opened_at)| JoinedRoom { room, title, opened_at })
            .collect())
    }
}
