//! The plain tables beside the log. Each row follows from the events alone.

use super::{
    clearing::scrub_is_due,
    statement::{Statement, json, sql, word},
};
use crate::room::{
    Code, Event, GameEvent, GameId, Millis, PeopleEvent, Player, RoomEvent, SeatId, TeamId,
};

pub(super) fn statements(
    room: Code,
    seq: i64,
    at: Millis,
    event: &Event,
) -> serde_json::Result<Vec<Statement>> {
    match event {
        Event::Game(event) => of_game(room, seq, at, event),
        Event::People(event) => Ok(of_people(room, seq, event)),
        Event::Room(event) => of_room(room, event),
        // No table follows teaching, or what is particular to one activity.
        _ => Ok(Vec::new()),
    }
}

fn of_people(room: Code, seq: i64, event: &PeopleEvent) -> Vec<Statement> {
    let place = |seat: SeatId, team: TeamId| {
        sql!("REPLACE INTO seats (room, seat, team) VALUES (?, ?, ?)", room, seat, team)
    };
    let statement = match *event {
        PeopleEvent::SeatTaken { seat, team }
        | PeopleEvent::SeatRestored { seat, team }
        | PeopleEvent::SeatMoved { seat, team } => place(seat, team),
        PeopleEvent::TeamsShuffled { ref seats } => {
            return seats.iter().map(|&(seat, team)| place(seat, team)).collect();
        }
        PeopleEvent::SeatRemoved { seat } => {
            sql!("UPDATE seats SET removed = 1 WHERE room = ? AND seat = ?", room, seat)
        }
        PeopleEvent::SeatErased { seat } => note_erased(room, Some(seat), seq),
        PeopleEvent::Erased { everyone } => return unlink_erased_seats(room, everyone, seq),
        PeopleEvent::SeatsMerged { seat, into } => return merge(room, seat, into),
        _ => return Vec::new(),
    };
    vec![statement]
}

fn of_room(room: Code, event: &RoomEvent) -> serde_json::Result<Vec<Statement>> {
    let statement = match *event {
        RoomEvent::ActivityOpened { ref plan } => sql!(
            "INSERT INTO activities (room, activity, lesson, plan, setup)
             SELECT ?, count(*) + 1, ?, ?, ? FROM activities WHERE room = ?",
            room,
            word(&plan.activity_type())?,
            json(plan)?,
            json(plan.setup())?,
            room
        ),
        RoomEvent::ActivityEnded | RoomEvent::ActivityReopened => sql!(
            "UPDATE activities SET ended_early = ?
             WHERE room = ? AND activity = (SELECT max(activity) FROM activities WHERE room = ?)",
            *event == RoomEvent::ActivityEnded,
            room,
            room
        ),
        _ => return Ok(Vec::new()),
    };
    Ok(vec![statement])
}

fn of_game(
    room: Code,
    seq: i64,
    at: Millis,
    event: &GameEvent,
) -> serde_json::Result<Vec<Statement>> {
    let statement = match *event {
        GameEvent::GameStarted(ref start) => {
            let [(kind_0, number_0), (kind_1, number_1)] = start.players.0.map(player_columns);
            sql!(
                "INSERT INTO games (room, game, uuid, activity, stage, setup,
                                    kind_0, number_0, kind_1, number_1, chooser, started_at)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                room,
                start.game,
                start.uuid.to_string(),
                start.activity,
                start.stage.public_name(),
                json(&start.setup)?,
                kind_0,
                number_0,
                kind_1,
                number_1,
                start.chooser,
                at
            )
        }
        GameEvent::OrderChosen { game, first, .. } => {
            sql!("UPDATE games SET first = ? WHERE room = ? AND game = ?", first, room, game)
        }
        GameEvent::GameEnded { game, winner, ending }
        | GameEvent::AwardUndone { game, winner, ending } => {
            sql!(
                "UPDATE games SET winner = ?, ending = ? WHERE room = ? AND game = ?",
                winner,
                word(&ending)?,
                room,
                game
            )
        }
        GameEvent::GameSetAside { game, why } => sql!(
            "UPDATE games SET set_aside = ?, winner = NULL, ending = NULL
             WHERE room = ? AND game = ?",
            word(&why)?,
            room,
            game
        ),
        GameEvent::Moved(ref made) => sql!(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
            room,
            made.game,
            made.ply,
            made.number,
            made.side,
            json(&made.take)?,
            json(&made.left)?,
            made.by.kind(),
            made.by.seat(),
            at,
            made.thinking
        ),
        GameEvent::Decided(ref made) => sql!(
            "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
            room,
            made.game,
            seq,
            made.ply,
            made.number,
            made.seat,
            made.kind.to_string(),
            json(&made.choice)?,
            made.first,
            at,
            made.thinking
        ),
        GameEvent::Undone { game, keep, .. } => return Ok(undo(room, game, keep)),
        GameEvent::CaptainNamed { .. } | GameEvent::TurnThrownOpen { .. } => return Ok(Vec::new()),
    };
    Ok(vec![statement])
}

fn note_erased(room: Code, seat: Option<SeatId>, seq: i64) -> Statement {
    sql!(
        "REPLACE INTO erased_seats SELECT code, opened_at, coalesce(?, 0), ? FROM rooms WHERE code = ?",
        seat,
        seq,
        room
    )
}

/// Takes out the rows that say which listed student sat in a seat that has been erased.
fn unlink_erased_seats(room: Code, everyone: bool, seq: i64) -> Vec<Statement> {
    let mut statements = vec![
        // A place's number is a student's position on the class list, which is as good as a name.
        sql!(
            r#"UPDATE events SET body = '{"type":"redacted"}'
               WHERE room = ? AND body ->> 'type' IN ('place_taken', 'seat_linked') AND EXISTS (
                   SELECT 1 FROM erased_seats AS erased JOIN rooms USING (opened_at)
                   WHERE code = events.room AND erased.room = code
                       AND erased.seat = events.body ->> 'seat' AND erased.seq > events.seq)"#,
            room
        ),
        sql!("DELETE FROM room_results WHERE room = ?", room),
        scrub_is_due(),
    ];
    statements.extend(everyone.then(|| note_erased(room, None, seq)));
    statements
}

fn undo(room: Code, game: GameId, keep: Option<u32>) -> Vec<Statement> {
    let reopened = keep.map_or(0, |kept| kept + 1);
    vec![
        sql!(
            "UPDATE games SET winner = NULL, ending = NULL, first = iif(?, first, NULL)
             WHERE room = ? AND game = ?",
            keep.is_some(),
            room,
            game
        ),
        sql!(
            "UPDATE moves SET undone = 1 WHERE room = ? AND game = ? AND number >= ?",
            room,
            game,
            reopened
        ),
        sql!(
            "UPDATE decisions SET undone = 1
             WHERE room = ? AND game = ? AND number >= ? AND kind = 'move'",
            room,
            game,
            reopened
        ),
    ]
}

fn merge(room: Code, seat: SeatId, into: SeatId) -> Vec<Statement> {
    vec![
        sql!("UPDATE decisions SET seat = ? WHERE room = ? AND seat = ?", into, room, seat),
        sql!("UPDATE moves SET seat = ? WHERE room = ? AND seat = ?", into, room, seat),
        sql!(
            "UPDATE games SET number_0 = ? WHERE room = ? AND kind_0 = 'seat' AND number_0 = ?",
            into,
            room,
            seat
        ),
        sql!(
            "UPDATE games SET number_1 = ? WHERE room = ? AND kind_1 = 'seat' AND number_1 = ?",
            into,
            room,
            seat
        ),
    ]
}

fn player_columns(player: Player) -> (&'static str, Option<u32>) {
    let number = match player {
        Player::Team(team) => Some(team.0),
        Player::Seat(seat) => Some(seat.0),
        // To a script it is a team, but it has no number and no stored name.
        Player::Class => return ("class", None),
        Player::Teacher | Player::Computer => None,
    };
    (player.kind(), number)
}
