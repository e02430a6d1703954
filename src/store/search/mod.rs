//! Finding games, boards and seats across rooms.

pub(super) mod contests;
mod matching;

use sqlx::{Row, sqlite::SqliteRow};

use super::{Paged, Store, StoreError, TeacherId, statement::json};
use crate::{
    nim::{Board, Setup},
    room::{ActivityId, Code, Millis, Plan, TokenHash, comparable},
    view::RecordedName,
};

const JOINED_ROOMS_LISTED: u32 = 5;

/// Each part that is not empty must match. Names match in part, whatever their case and accents.
#[derive(Debug, Default)]
pub(crate) struct GameSearch<'a> {
    pub room: &'a str,
    pub team: &'a str,
    pub student: &'a str,
    /// `student` is the whole of a name.
    pub exact: bool,
    pub board: Option<&'a Board>,
}

#[derive(Debug)]
pub(crate) struct FoundGames {
    /// Newest first.
    pub games: Paged<FoundGame>,
    /// Every name that has the searched student's in it, to pick one from.
    pub students: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct FoundGame {
    pub room: String,
    pub title: String,
    pub game: u32,
    pub setup: Option<Setup>,
    /// Each side's kind and name.
    pub sides: [(String, String); 2],
    /// The students in its line-ups who matched the search.
    pub matched: Vec<RecordedName>,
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
    /// Its teacher's.
    pub time_zone: Option<String>,
}

impl FoundGame {
    fn read(row: &SqliteRow) -> sqlx::Result<Self> {
        let side = |kind, name| -> sqlx::Result<_> {
            Ok((row.try_get(kind)?, row.try_get::<Option<String>, _>(name)?.unwrap_or_default()))
        };
        let matched: Vec<(String, u8)> =
            serde_json::from_str(row.try_get("matched")?).unwrap_or_default();
        let recorded = |(name, removed): (String, u8)| RecordedName { name, removed: removed != 0 };
        Ok(Self {
            room: row.try_get("room")?,
            title: row.try_get("title")?,
            game: row.try_get("game")?,
            setup: serde_json::from_str(row.try_get("setup")?).ok(),
            sides: [side("kind_0", "name_0")?, side("kind_1", "name_1")?],
            matched: matched.into_iter().map(recorded).collect(),
            winner: row.try_get("winner")?,
            set_aside: row.try_get::<Option<&str>, _>("set_aside")?.is_some(),
            started_at: row.try_get("started_at")?,
        })
    }
}

/// ?2, ?3 and ?4 are JSON lists of room codes, team names and students' names. NULL matches any.
///
/// The rooms and games are read in the order of their indexes, so it stops when the page is full.
const FIND_GAMES: &str = "
    WITH wanted AS MATERIALIZED (
        SELECT room, subject AS seat FROM rooms
        CROSS JOIN texts ON room = code AND kind = 'seat_name'
        WHERE ?4 IS NOT NULL AND teacher = ?1 AND body IN (SELECT value FROM json_each(?4)))
    SELECT g.*, title.body AS title,
        (SELECT body FROM texts WHERE room = code AND kind = kind_0 || '_name' AND subject = number_0) AS name_0,
        (SELECT body FROM texts WHERE room = code AND kind = kind_1 || '_name' AND subject = number_1) AS name_1,
        iif(?4 IS NULL, '[]', (
            SELECT json_group_array(json_array(t.body, s.removed))
            FROM texts AS t CROSS JOIN seats AS s ON s.room = t.room AND s.seat = t.subject
            WHERE t.room = code AND t.kind = 'seat_name'
                AND t.subject IN (
                    SELECT l.seat FROM line_ups AS l WHERE l.room = code AND l.game = g.game
                    UNION ALL SELECT number_0 WHERE kind_0 = 'seat'
                    UNION ALL SELECT number_1 WHERE kind_1 = 'seat')
                AND t.body IN (SELECT value FROM json_each(?4)))) AS matched
    FROM rooms
    CROSS JOIN texts AS title ON title.room = code AND title.kind = 'title' AND title.subject = 0
    CROSS JOIN games AS g ON g.room = code
    WHERE teacher = ?1
        AND (?2 IS NULL OR code IN (SELECT value FROM json_each(?2)))
        AND (?3 IS NULL OR EXISTS (
            SELECT 1 FROM texts WHERE room = code AND kind = 'team_name'
                AND ('team', subject) IN (VALUES (kind_0, number_0), (kind_1, number_1))
                AND body IN (SELECT value FROM json_each(?3))))
        AND (?4 IS NULL OR +code IN (SELECT room FROM wanted))
        AND (?4 IS NULL
            OR (kind_0 = 'seat' AND (g.room, number_0) IN wanted)
            OR (kind_1 = 'seat' AND (g.room, number_1) IN wanted)
            OR EXISTS (
                SELECT 1 FROM line_ups AS l
                WHERE l.room = g.room AND l.game = g.game AND (+l.room, +l.seat) IN wanted))
        AND (?5 IS NULL OR g.setup -> 'board' = ?5)
    ORDER BY opened_at DESC, code DESC, game DESC LIMIT ?6 OFFSET ?7";

impl Store {
    pub async fn find_games(
        &self,
        teacher: &TeacherId,
        search: &GameSearch<'_>,
        page: u32,
    ) -> Result<FoundGames, StoreError> {
        let rooms = self.rooms_matching(teacher, search.room).await?;
        let rooms = rooms.as_ref().map(json).transpose()?;
        let teams =
            self.names_matching(teacher, rooms.as_deref(), "team_name", search.team).await?;
        let students =
            self.names_matching(teacher, rooms.as_deref(), "seat_name", search.student).await?;
        let picked = match &students {
            Some(names) if search.exact => Some(matching::whole_names(search.student, names)),
            all => all.clone(),
        };

        let (limit, offset) = Paged::<FoundGame>::window(page);
        let query = sqlx::query(FIND_GAMES)
            .bind(teacher.as_str())
            .bind(rooms)
            .bind(teams.as_ref().map(json).transpose()?)
            .bind(picked.as_ref().map(json).transpose()?)
            .bind(search.board.map(json).transpose()?)
            .bind(limit)
            .bind(offset);
        let rows = query.fetch_all(&self.readers).await?;
        let games = rows.iter().map(FoundGame::read).collect::<Result<_, _>>()?;
        Ok(FoundGames { games: Paged::new(games, page), students: students.unwrap_or_default() })
    }

    /// The codes of the rooms with this code, or with this in their title. `None` if nothing was typed.
    async fn rooms_matching(
        &self,
        teacher: &TeacherId,
        typed: &str,
    ) -> Result<Option<Vec<String>>, StoreError> {
        let typed_code = comparable(typed);
        if typed_code.is_empty() {
            return Ok(None);
        }
        let query = sqlx::query_as(
            "SELECT code, body FROM rooms CROSS JOIN texts ON room = code AND kind = 'title'
             WHERE teacher = ?",
        );
        let mut rooms: Vec<(String, String)> =
            query.bind(teacher.as_str()).fetch_all(&self.readers).await?;
        let matches = matching::containing(typed);
        rooms.retain(|(code, title)| *code == typed_code || matches(title));
        Ok(Some(rooms.into_iter().map(|(code, _)| code).collect()))
    }

    /// The names of one kind that have this in them, shortest first. `None` if nothing was typed.
    async fn names_matching(
        &self,
        teacher: &TeacherId,
        rooms: Option<&str>,
        kind: &str,
        typed: &str,
    ) -> Result<Option<Vec<String>>, StoreError> {
        if comparable(typed).is_empty() {
            return Ok(None);
        }
        let query = sqlx::query_scalar(
            "SELECT DISTINCT body FROM rooms CROSS JOIN texts ON room = code AND kind = ?3
             WHERE teacher = ?1 AND (?2 IS NULL OR code IN (SELECT value FROM json_each(?2)))
             ORDER BY length(body), body",
        );
        let query = query.bind(teacher.as_str()).bind(rooms).bind(kind);
        let mut names: Vec<String> = query.fetch_all(&self.readers).await?;
        let matches = matching::containing(typed);
        names.retain(|name| matches(name));
        Ok(Some(names))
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

    /// The latest rooms in which a browser has a seat.
    pub async fn joined_rooms(&self, key: TokenHash) -> Result<Vec<JoinedRoom>, StoreError> {
        let query = sqlx::query_as(
            "SELECT DISTINCT code, body, opened_at, time_zone FROM seat_keys AS k
             JOIN rooms ON code = k.room JOIN texts AS t ON t.room = code AND kind = 'title'
             JOIN teachers ON id = teacher
             WHERE hash = ? AND approved ORDER BY opened_at DESC LIMIT ?",
        );
        let rows =
            query.bind(&key.0[..]).bind(JOINED_ROOMS_LISTED).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(room, title, opened_at, time_zone)| JoinedRoom {
                room,
                title,
                opened_at,
                time_zone,
            })
            .collect())
    }
}
