//! Nothing acknowledged is lost, and nothing unsaved is shown.

#[cfg(unix)]
use std::time::Duration;

#[cfg(unix)]
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    personas::Class,
    server::{Server, TOKEN, lastcoin},
};

fn long_games() -> Value {
    json!({"lesson": "practice", "pace": "instant", "board": {"piles": [1000], "take": "1"}})
}

/// Moves until the server stops answering, and gives the highest ply that it showed or acknowledged.
#[cfg(unix)]
async fn play_until_it_dies(class: &Class, seat: usize) -> u64 {
    let (token, mut known) = (&class.seats[seat].token, 0);
    for _ in 0..400 {
        let step = async {
            let view = class
                .server
                .request(Method::GET, &class.api("/view"))
                .bearer_auth(token)
                .send()
                .await?;
            let game = view.json::<Value>().await?["game"].take();
            known = game["ply"].as_u64().unwrap();
            let path = class.api(&format!("/games/{}/moves", game["id"].as_str().unwrap()));
            let request = class.server.request(Method::POST, &path).bearer_auth(token);
            let status = request.json(&json!({"ply": known, "take": [1]})).send().await?.status();
            known += u64::from(status == 204);
            reqwest::Result::Ok(())
        };
        if step.await.is_err() {
            break;
        }
    }
    known
}

#[cfg(unix)]
async fn all_going_first(server: Server, students: usize) -> Class {
    let class = Class::open_on(server, long_games(), students).await;
    class.start().await;
    for _ in 0..students {
        class.go_first().await;
    }
    class
}

#[cfg(unix)]
#[tokio::test]
async fn twenty_kills_in_mid_play_lose_no_move_that_was_acknowledged_or_shown() {
    let (mut class, mut total) = (all_going_first(Server::start(), 3).await, 0);
    for round in 0..20 {
        let kill = async {
            tokio::time::sleep(Duration::from_millis(10 + 3 * round)).await;
            class.server.signal("KILL");
        };
        let (a, b, c, ()) = tokio::join!(
            play_until_it_dies(&class, 0),
            play_until_it_dies(&class, 1),
            play_until_it_dies(&class, 2),
            kill
        );
        class.server.restart();
        for (record, known) in class.records().await.iter().zip([a, b, c]) {
            assert!(record["moves"].as_array().unwrap().len() as u64 >= known, "round {round}");
        }
        total = total.max(a + b + c);
    }
    assert!(total > 0, "moves were being made");
}

/// The limit on a file's size makes writes fail as a full disk does, and can be lifted again.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_write_that_fails_changes_nothing_says_so_and_works_once_it_clears() {
    let mut class = all_going_first(Server::start_after("trap '' XFSZ"), 1).await;
    let pid = class.server.process.id() as i32;
    let allow = |size| {
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some((size, rlimit::INFINITY)), None).unwrap()
    };
    let log = class.server.folder.path().join("lastcoin.db-wal");
    for room_left in [0, 100, 5000, 9000] {
        let before = class.view(0).await;
        let (game, take) = (&before["game"], json!({"ply": before["game"]["ply"], "take": [1]}));
        allow(log.metadata().unwrap().len().min(1 << 20) * u64::from(room_left == 0) + room_left);
        assert!(
            class
                .act(0, game, "moves", take.clone())
                .await
                .refused(503, "not_saved")
                .contains("disk may be full")
        );
        assert_eq!(class.view(0).await, before);
        class.server.get(TOKEN, "/teacher").await.says("Nothing can be saved");
        class.teacher_page("").await.says("Nothing can be saved");
        allow(rlimit::INFINITY);
        class.act(0, game, "moves", take).await.expect(204);
        assert!(!class.teacher_page("").await.text.contains("Nothing can be saved"));
    }
    let (records, logged) = (class.records().await, class.server.log());
    assert!(
        logged.contains("could not save a change")
            && !logged.contains(&class.seats[0].token)
            && !logged.contains(TOKEN)
    );
    class.server.restart();
    assert_eq!(
        (records[0]["moves"].as_array().unwrap().len(), &class.records().await),
        (8, &records)
    );
}

#[tokio::test]
async fn an_unreadable_room_is_reported_and_neither_it_nor_its_log_lines_stop_the_rest() {
    let mut class = Class::started(json!({"title": "Damaged"}), 2).await;
    let damaged = class.code.clone();
    class
        .server
        .sql(
            "UPDATE events SET body = '{\"type\": \"' || hex(zeroblob(500)) || '\"}' WHERE seq = 3",
        )
        .await;
    class.server.restart();
    class.open_another(long_games(), 1).await;
    // Each of these logs a kilobyte, to a console that nobody reads.
    for _ in 0..200 {
        class
            .server
            .get("", &format!("/api/v1/rooms/{damaged}/view"))
            .await
            .refused(500, "unreadable");
    }
    class.start().await;
    class.server.get(TOKEN, "/teacher").await.says("Damaged");
    let page = format!("/teacher/rooms/{damaged}");
    class.server.get(TOKEN, &page).await.expect(500).says("cannot be read");
    class.server.form(TOKEN, &format!("{page}/delete"), &[("code", &damaged)]).await.expect(303);
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let mut server = Server::start();
    server.kill();
    server.sql("INSERT INTO _sqlx_migrations VALUES (9999, 'later', 0, 1, x'00', 0)").await;
    let file = server.folder.path().join("lastcoin.db");
    let before = std::fs::read(&file).unwrap();
    let output = lastcoin()
        .args(["--bind", "127.0.0.1:0", "--data-dir"])
        .arg(server.folder.path())
        .output()
        .unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8(output.stderr).unwrap().contains("newer version")
    );
    assert!(std::fs::read(&file).unwrap() == before);
}
