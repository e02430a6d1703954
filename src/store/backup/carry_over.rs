//! What a restore must not undo: who has been shut out, and what has been erased.

use std::path::Path;

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::{
    room::{Code, SeatId},
    store::{Store, StoreError, TeacherId, statement::sql},
};

/// What is left for the rooms and the owner to see to.
#[derive(Debug)]
pub(crate) struct CarriedOver {
    pub erased_seats: Vec<ErasedSeat>,
    pub removed_teachers: Vec<TeacherId>,
    /// The names of the teachers whom the replaced database did not know. They have no password now.
    pub locked_teachers: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct ErasedSeat {
    pub room: Code,
    /// `None` if the whole room was anonymised.
    pub seat: Option<SeatId>,
}

/// Brings the accounts, cards and keys of `main` into line with those of `replaced`.
const CARRY_OVER: &str = "
    INSERT OR IGNORE INTO removals SELECT * FROM replaced.removals;
    INSERT OR IGNORE INTO backups_with_erased_text SELECT * FROM replaced.backups_with_erased_text;

    -- A number that has been given out must not go to another student.
    UPDATE main.sqlite_sequence AS own SET seq = max(own.seq, later.seq)
    FROM replaced.sqlite_sequence AS later WHERE later.name = own.name;
    INSERT INTO main.sqlite_sequence SELECT * FROM replaced.sqlite_sequence
    WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);

    -- A class that was deleted comes back, and a student who was erased does not.
    UPDATE pupils SET erasing = 1
    WHERE id IN (SELECT id FROM replaced.pupils WHERE erasing)
        OR id IN (SELECT CAST(id AS INTEGER) FROM removals WHERE kind = 'pupil')
        OR (id IN (SELECT CAST(id AS INTEGER) FROM removals WHERE kind = 'missing_pupil')
            AND id NOT IN (SELECT id FROM replaced.pupils)
            AND list IN (SELECT id FROM replaced.lists));

    -- A teacher who has gone gives up their name to whoever has it now.
    UPDATE teachers SET password = NULL, invitation = NULL;
    UPDATE teachers SET folded = NULL WHERE folded IN (SELECT folded FROM replaced.teachers);
    REPLACE INTO teachers SELECT * FROM replaced.teachers;
    DELETE FROM sign_ins;
    INSERT INTO sign_ins SELECT * FROM replaced.sign_ins;

    REPLACE INTO cards SELECT * FROM replaced.cards WHERE pupil IN (SELECT id FROM main.pupils);
    DELETE FROM card_devices;
    INSERT INTO card_devices SELECT * FROM replaced.card_devices
    WHERE pupil IN (SELECT pupil FROM main.cards);

    DELETE FROM seat_keys
    WHERE (room, seat, hash) NOT IN (SELECT room, seat, hash FROM replaced.seat_keys WHERE approved);
    UPDATE texts AS own SET body = later.body, folded = later.folded FROM replaced.texts AS later
    WHERE own.kind = 'seat_code'
        AND (later.room, later.kind, later.subject) = (own.room, own.kind, own.subject);

    -- A plan can be erased without its writer. Blank words are erased ones, since none are taken.
    UPDATE texts SET body = '', folded = ''
    WHERE kind = 'writing' AND body != '' AND (room, subject) IN (
        SELECT room, subject FROM replaced.texts JOIN replaced.rooms AS later ON later.code = room
        WHERE kind = 'writing' AND body = ''
            AND (later.code, later.opened_at) IN (SELECT code, opened_at FROM main.rooms));
    REPLACE INTO settings SELECT 'scrub_due', hex(randomblob(8)) WHERE changes() > 0;

    -- The backup's rule for old rooms may be one that the owner has since turned off.
    DELETE FROM settings WHERE name IN ('anonymise_after_months', 'clock_seen');
    INSERT INTO settings SELECT * FROM replaced.settings
    WHERE name IN ('anonymise_after_months', 'clock_seen');
";

/// Both files have today's format. It gives `None` if they belong to different servers.
pub(super) async fn from(
    replaced: &Path,
    restored: &Path,
) -> Result<Option<CarriedOver>, StoreError> {
    // With foreign keys on, replacing a teacher's row would delete their classes.
    let options = SqliteConnectOptions::new().filename(restored).foreign_keys(false);
    let mut connection = options.disable_statement_logging().connect().await?;
    let attach = sqlx::query("ATTACH ? AS replaced");
    attach.bind(replaced.to_string_lossy().as_ref()).execute(&mut connection).await?;
    let is_same_server: bool = sqlx::query_scalar(
        "SELECT EXISTS (
            SELECT 1 FROM main.teachers JOIN replaced.teachers AS later USING (id) WHERE later.is_owner)",
    )
    .fetch_one(&mut connection)
    .await?;
    if !is_same_server {
        connection.close().await?;
        return Ok(None);
    }

    let mut transaction = connection.begin().await?;
    sqlx::raw_sql(CARRY_OVER).execute(&mut *transaction).await?;
    let erased: Vec<(String, u32)> = sqlx::query_as(
        "SELECT room, seat FROM (
            SELECT * FROM replaced.erased_seats EXCEPT SELECT * FROM main.erased_seats)
         WHERE (room, opened_at) IN (SELECT code, opened_at FROM main.rooms) ORDER BY room, seat",
    )
    .fetch_all(&mut *transaction)
    .await?;
    sqlx::query("INSERT OR IGNORE INTO erased_seats SELECT * FROM replaced.erased_seats")
        .execute(&mut *transaction)
        .await?;
    let unknown: Vec<(String, String, bool)> = sqlx::query_as(
        "SELECT id, name, id IN (SELECT id FROM removals WHERE kind = 'teacher') FROM teachers
         WHERE id NOT IN (SELECT id FROM replaced.teachers) ORDER BY name",
    )
    .fetch_all(&mut *transaction)
    .await?;
    transaction.commit().await?;
    connection.close().await?;

    let erased_seats = erased.into_iter().filter_map(|(room, seat)| {
        Some(ErasedSeat { room: room.parse().ok()?, seat: (seat > 0).then_some(SeatId(seat)) })
    });
    let (removed, locked): (Vec<_>, Vec<_>) =
        unknown.into_iter().partition(|&(_, _, was_removed)| was_removed);
    Ok(Some(CarriedOver {
        erased_seats: erased_seats.collect(),
        removed_teachers: removed.into_iter().map(|(id, ..)| TeacherId(id)).collect(),
        locked_teachers: locked.into_iter().map(|(_, name, _)| name).collect(),
    }))
}

impl Store {
    /// Signs out every teacher's and student's device, and cancels the invitations.
    pub(super) async fn sign_everyone_out(&self) -> Result<(), StoreError> {
        let statements = vec![
            sql!("DELETE FROM sign_ins"),
            sql!("DELETE FROM card_devices"),
            sql!("DELETE FROM seat_keys"),
            sql!("UPDATE teachers SET invitation = NULL"),
        ];
        self.writer.commit(statements).await
    }
}
