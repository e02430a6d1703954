//! A tournament that version 0.1.0 recorded, with what it then said of the games.
//!
//! Ten simulated students began in five teams, with seats 1 to 5 and 6 to 10 in teams 0 to 4.
//! - The teams were shuffled after game 1.
//! - Seat 11 joined the Bears after two moves of game 2.
//! - The Owls were withdrawn after game 4, the team final. That set games 3 and 4 aside.
//! - The Foxes won game 5, and lost game 6 to the computer. Then seat 12 joined.

use serde_json::Value;
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::server::{Server, TOKEN, lastcoin};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-1");
const CODE: &str = "HCHJP";

fn upgraded_server() -> Server {
    upgraded_from("disturbed.db")
}

fn upgraded_from(file: &str) -> Server {
    // A copy, since SQLite leaves files beside a database that it opens.
    let copy = tempfile::NamedTempFile::new().unwrap();
    std::fs::copy(format!("{FOLDER}/{file}"), &copy).unwrap();

    let mut server = Server::start();
    server.kill();
    let mut restore = lastcoin();
    restore.arg("restore").arg(copy.path()).arg("--data-dir").arg(server.folder.path());
    assert!(restore.output().unwrap().status.success());
    server.restart();
    server
}

#[tokio::test]
async fn an_old_room_has_the_same_games_and_champion() {
    let server = upgraded_server();
    let then = std::fs::read(format!("{FOLDER}/disturbed-games.json")).unwrap();
    let then: Vec<Value> = serde_json::from_slice(&then).unwrap();
    let now = server.get(TOKEN, &format!("/api/v1/rooms/{CODE}/games")).await.json();
    let now = now.as_array().unwrap();

    assert_eq!(now.len(), 6);
    for (now, then) in now.iter().zip(&then) {
        for (field, value) in then.as_object().unwrap() {
            assert_eq!(&now[field], value, "{field} of {}", then["id"]);
        }
    }
    let projector = server.get(TOKEN, &format!("/screen/{CODE}")).await.expect(200);
    let announcement = projector.between(r#"<p class="lead">"#, "</p>");
    assert!(announcement.contains("Foxes"), "{announcement}");
    assert!(announcement.ends_with("are the class champions."), "{announcement}");
}

#[tokio::test]
async fn an_old_room_opens_in_the_review_and_can_be_checked() {
    let server = upgraded_server();
    let review = format!("/teacher/rooms/{CODE}/review");
    server.get(TOKEN, &review).await.says("Found it themselves").says("Not yet");
    for tab in ["games", "students", "details"] {
        server.get(TOKEN, &format!("{review}?tab={tab}")).await.expect(200);
    }
    server.post(TOKEN, &format!("/api/v1/rooms/{CODE}/check"), Value::Null).await.expect(204);
    server.get(TOKEN, &format!("/screen/{CODE}")).await.says("Who has it now?");
}

#[tokio::test]
async fn an_old_room_gets_its_line_ups_from_its_log() {
    let server = upgraded_server();
    let options = SqliteConnectOptions::new().filename(server.folder.path().join("lastcoin.db"));
    let mut database = options.connect().await.unwrap();
    let sides = sqlx::query_as::<_, (u32, u32, String)>(
        "SELECT game, side, group_concat(
             seat || iif(first_turn > 0, ' from turn ' || first_turn, ''), ', ' ORDER BY seat)
         FROM line_ups WHERE left_in_turn IS NULL GROUP BY game, side",
    );
    let sides = sides.fetch_all(&mut database).await.unwrap();
    let sides: Vec<_> = sides.iter().map(|(game, side, seats)| (*game, *side, &**seats)).collect();
    assert_eq!(
        sides,
        [
            (1, 0, "5, 10"),
            (1, 1, "4, 9"),
            (2, 0, "1, 4, 11 from turn 3"),
            (2, 1, "8, 10"),
            (3, 0, "6, 9"),
            (3, 1, "3, 5"),
            (4, 0, "8, 10"),
            (4, 1, "6, 9"),
            (5, 0, "8, 10"),
            (5, 1, "3, 5"),
            (6, 0, "3, 5"),
        ]
    );
}

/// `class.db` has a list of Amara, Jonas and Mei, and two rooms of practice. Amara and Jonas came to
/// the first. Amara came to the second, where Wilhelmina typed her name and was then put on the list.
#[tokio::test]
async fn an_old_list_is_a_class_with_its_history_and_can_be_erased_from() {
    let server = upgraded_from("class.db");
    let file = server.get(TOKEN, "/teacher/lists/1/export/class.csv").await.table();
    let was_absent = |row: &std::collections::HashMap<String, String>| {
        (row["student"].clone(), row.values().filter(|cell| *cell == "absent").count())
    };
    let expected = [("Amara", 0), ("Jonas", 1), ("Mei", 2), ("Wilhelmina", 0)];
    assert_eq!(
        file.iter().map(was_absent).collect::<Vec<_>>(),
        expected.map(|(name, times)| (name.to_owned(), times))
    );
    server.get(TOKEN, "/teacher/lists/1").await.says("1 student typed a name");

    server.form(TOKEN, "/teacher/lists/1", &[("do", "erase"), ("student", "4")]).await.expect(303);
    assert_eq!(["Wilhelmina", "Amara"].map(|name| server.stores(name)), [false, true]);
}
