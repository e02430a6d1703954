//! Saving a room's changes, and building the room again from them.

use super::{
    Store, StoreError, Summary, TeacherId, old_events, projection,
    statement::{Statement, json, sql},
};
use crate::room::{
    ActivityId, Change, Code, Event, Millis, PrivateRecord, ProgramId, Proof, Room, SeatId, Status,
    TeamId, TextSlot, TokenHash, WritingId, comparable,
};

/// The value of `seat_keys.approved` for a key that waits for the teacher.
const WAITING: i64 = 0;
/// The value of that column for each way in which a key was let in.
const PROOFS: [(i64, Proof); 7] = [
    (1, Proof::FreeName),
    (2, Proof::TakenBack),
    (3, Proof::SeatCode),
    (4, Proof::Teacher),
    (5, Proof::Card),
    (6, Proof::SharedPhone),
    (7, Proof::Borrowed),
];
/// A board's name has one number for its subject: this times its activity, plus its place there.
pub(super) const BOARDS_APART: u32 = 100;

#[derive(Debug)]
pub(crate) struct StoredRoom {
    pub room: Room,
    pub teacher: TeacherId,
    /// The length of its log.
    pub events: i64,
    pub alive_at: Millis,
    pub summary: Summary,
}

impl Store {
    /// Fails with a conflict if the code is in use.
    pub async fn create_room(
        &self,
        code: Code,
        teacher: &TeacherId,
        at: Millis,
        opening: &Change,
    ) -> Result<(), StoreError> {
        let mut statements = vec![sql!(
            "INSERT INTO rooms (code, teacher, opened_at, alive_at, line_up_changes)
             VALUES (?, ?, ?, ?, 0)",
            code,
            teacher.as_str(),
            at,
            at
        )];
        statements.extend(change_statements(code, 0, at, opening)?);
        self.writer.commit(statements).await
    }

    /// Adds to a log that is `events` long. Fails with a conflict if it is longer than that.
    pub async fn append(
        &self,
        code: Code,
        events: i64,
        at: Millis,
        change: &Change,
    ) -> Result<(), StoreError> {
        self.writer.commit(change_statements(code, events, at, change)?).await
    }

    pub async fn mark_alive(&self, code: Code, at: Millis) -> Result<(), StoreError> {
        self.writer
            .commit(vec![sql!("UPDATE rooms SET alive_at = ? WHERE code = ?", at, code)])
            .await
    }

    pub async fn load_room(&self, code: Code) -> Result<Option<StoredRoom>, StoreError> {
        let room = code.to_string();
        let mut snapshot = self.readers.begin().await?;
        let head = sqlx::query_as(
            "SELECT teacher, alive_at, finished, contest_at, line_up_changes, list, lesson
             FROM rooms WHERE code = ? AND code NOT IN (SELECT room FROM deletions)",
        );
        let head = head.bind(&room).fetch_optional(&mut *snapshot).await?;
        let Some((teacher, alive_at, finished, contest_at, line_up_changes, class, lesson)) = head
        else {
            return Ok(None);
        };
        let lesson = Option::<String>::and_then(lesson, |id| id.parse().ok());
        let summary = Summary { status: Status { finished, contest_at, lesson }, line_up_changes };
        let events =
            sqlx::query_as("SELECT at, version, body FROM events WHERE room = ? ORDER BY seq");
        let events = events.bind(&room).fetch_all(&mut *snapshot).await?;
        let texts = sqlx::query_as("SELECT kind, subject, body FROM texts WHERE room = ?");
        let texts = texts.bind(&room).fetch_all(&mut *snapshot).await?;
        let tokens = sqlx::query_as(
            "SELECT seat, approved, hash FROM seat_keys WHERE room = ?1
             UNION ALL SELECT seat, NULL, hash FROM declined_claims WHERE room = ?1",
        );
        let tokens = tokens.bind(&room).fetch_all(&mut *snapshot).await?;
        drop(snapshot);

        // On its own thread, so that a long log delays no other room, and a panic over a damaged
        // one is caught.
        let rows = Rows { teacher, class, alive_at, summary, events, texts, tokens };
        let replayed = tokio::task::spawn_blocking(move || rows.replay(code)).await;
        replayed
            .map_err(|_| StoreError::Unreadable("its events do not fit together".into()))?
            .map(Some)
    }
}

struct Rows {
    teacher: String,
    class: Option<i64>,
    alive_at: Millis,
    summary: Summary,
    events: Vec<old_events::StoredEvent>,
    texts: Vec<(String, u32, String)>,
    /// Each has its `approved` column, or `None` if it was declined.
    tokens: Vec<(u32, Option<i64>, Vec<u8>)>,
}

impl Rows {
    fn replay(self, code: Code) -> Result<StoredRoom, StoreError> {
        let unreadable = |what: &str| StoreError::Unreadable(what.to_owned());
        let mut room = Room::blank(code);
        old_events::replay(&self.events, &mut room)?;
        if room.activities().is_empty() {
            return Err(unreadable("its log has no beginning"));
        }
        room.apply_record(PrivateRecord::Class(self.class));
        for (kind, subject, body) in self.texts {
            let slot = text_slot(&kind, subject)
                .ok_or_else(|| unreadable("a text is of no known kind"))?;
            room.apply_record(PrivateRecord::Text(slot, body));
        }
        for (seat, approved, hash) in self.tokens {
            let token =
                TokenHash(hash.try_into().map_err(|_| unreadable("a token is the wrong length"))?);
            let seat = SeatId(seat);
            room.apply_record(match approved {
                Some(WAITING) => PrivateRecord::Claim(seat, Some(token)),
                Some(number) => {
                    let (_, proof) = PROOFS
                        .into_iter()
                        .find(|&(known, _)| known == number)
                        .ok_or_else(|| unreadable("a key has no known proof"))?;
                    PrivateRecord::Admitted(seat, token, proof)
                }
                None => PrivateRecord::Declined(seat, token),
            });
        }
        Ok(StoredRoom {
            room,
            teacher: TeacherId(self.teacher),
            events: self.events.len() as i64,
            alive_at: self.events.last().map_or(0, |event| event.0).max(self.alive_at),
            summary: self.summary,
        })
    }
}

fn change_statements(
    code: Code,
    events: i64,
    at: Millis,
    change: &Change,
) -> Result<Vec<Statement>, StoreError> {
    let mut statements = Vec::new();
    for (seq, event) in (events + 1..).zip(&change.events) {
        let body = json(event)?;
        let insert =
            sql!("INSERT INTO events VALUES (?, ?, ?, ?, ?)", code, seq, at, Event::VERSION, body);
        statements.push(insert);
        statements.extend(projection::statements(code, seq, at, event)?);
    }
    statements.extend(change.records.iter().flat_map(|record| record_statements(code, record)));
    Ok(statements)
}

fn record_statements(code: Code, record: &PrivateRecord) -> Vec<Statement> {
    match *record {
        PrivateRecord::Text(slot, ref body) => {
            let (kind, subject) = text_columns(slot);
            let folded = comparable(body);
            vec![sql!(
                "REPLACE INTO texts VALUES (?, ?, ?, ?, ?)",
                code,
                kind,
                subject,
                body.as_str(),
                folded
            )]
        }
        PrivateRecord::Class(class) => vec![sql!(
            "UPDATE rooms SET list = (SELECT id FROM lists WHERE id = ?) WHERE code = ?",
            class,
            code
        )],
        PrivateRecord::Admitted(seat, token, proof) => {
            let number =
                PROOFS.into_iter().find(|&(_, known)| known == proof).map(|(number, _)| number);
            vec![
                revoke(code, seat, token),
                sql!("INSERT INTO seat_keys VALUES (?, ?, ?, ?)", code, seat, number, token),
            ]
        }
        PrivateRecord::Revoked(seat, token) => vec![revoke(code, seat, token)],
        PrivateRecord::SignedOut(seat) => {
            vec![
                sql!("DELETE FROM seat_keys WHERE room = ? AND seat = ? AND approved", code, seat),
                sql!("DELETE FROM declined_claims WHERE room = ? AND seat = ?", code, seat),
            ]
        }
        PrivateRecord::Declined(seat, token) => {
            vec![sql!("REPLACE INTO declined_claims VALUES (?, ?, ?)", code, seat, token)]
        }
        PrivateRecord::Claim(seat, token) => {
            let mut statements = vec![sql!(
                "DELETE FROM seat_keys WHERE room = ? AND seat = ? AND NOT approved",
                code,
                seat
            )];
            if let Some(token) = token {
                statements.push(sql!(
                    "INSERT INTO seat_keys VALUES (?, ?, 0, ?)",
                    code,
                    seat,
                    token
                ));
            }
            statements
        }
    }
}

fn revoke(code: Code, seat: SeatId, token: TokenHash) -> Statement {
    sql!(
        "DELETE FROM seat_keys WHERE room = ? AND seat = ? AND approved AND hash = ?",
        code,
        seat,
        token
    )
}

fn text_columns(slot: TextSlot) -> (&'static str, u32) {
    match slot {
        TextSlot::Title => ("title", 0),
        TextSlot::Prize => ("prize", 0),
        TextSlot::TeamName(team) => ("team_name", team.0),
        TextSlot::SeatName(seat) => ("seat_name", seat.0),
        TextSlot::SeatCode(seat) => ("seat_code", seat.0),
        TextSlot::PlaceName(place) => ("place_name", place as u32),
        TextSlot::PlacePupil(place) => ("place_pupil", place as u32),
        TextSlot::Hint(activity) => ("hint", activity.0),
        TextSlot::BoardName(activity, board) => {
            ("board_name", activity.0 * BOARDS_APART + board as u32)
        }
        TextSlot::Writing(writing) => ("writing", writing.0),
        TextSlot::Reply(writing) => ("reply", writing.0),
        TextSlot::Program(program) => ("program", program.0),
        TextSlot::Note(place) => ("note", place as u32),
        TextSlot::RecalledNote(place) => ("recalled_note", place as u32),
        TextSlot::Instructions => ("instructions", 0),
    }
}

fn text_slot(kind: &str, subject: u32) -> Option<TextSlot> {
    let slots = [
        TextSlot::Title,
        TextSlot::Prize,
        TextSlot::TeamName(TeamId(subject)),
        TextSlot::SeatName(SeatId(subject)),
        TextSlot::SeatCode(SeatId(subject)),
        TextSlot::Hint(ActivityId(subject)),
        TextSlot::PlaceName(subject as usize),
        TextSlot::PlacePupil(subject as usize),
        TextSlot::Writing(WritingId(subject)),
        TextSlot::Reply(WritingId(subject)),
        TextSlot::Program(ProgramId(subject)),
        TextSlot::Note(subject as usize),
        TextSlot::RecalledNote(subject as usize),
        TextSlot::Instructions,
        TextSlot::BoardName(ActivityId(subject / BOARDS_APART), (subject % BOARDS_APART) as usize),
    ];
    slots.into_iter().find(|&slot| text_columns(slot).0 == kind)
}
