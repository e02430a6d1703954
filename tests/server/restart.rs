use std::time::Duration;

use serde_json::json;

use crate::{
    personas::{Class, perfect},
    server::{Browser, Server, TOKEN},
};

#[tokio::test]
async fn a_lesson_killed_in_mid_game_carries_on_with_the_same_tokens() {
    let mut class = Class::started(json!({"pace": "instant", "decide": "anyone"}), 25).await;
    let (mover, game) = class.go_first().await;
    class.act(mover, &game, "moves", json!({"ply": 0, "take": [2]})).await.expect(204);
    let (records, view) = (class.records().await, class.view(mover).await);

    class.server.restart();
    assert_eq!((class.records().await, class.view(mover).await), (records, view));
    class
        .act(mover, &game, "moves", json!({"ply": 0, "take": [2]}))
        .await
        .refused(409, "stale_move");
    class.play_out(&mut perfect).await;
    assert_eq!(class.records().await.len(), 5);

    class.server.kill();
    assert_eq!(
        ["Student 25", TOKEN, &class.seats[0].token].map(|text| class.server.stores(text)),
        [true, false, false]
    );
}

#[tokio::test]
async fn browsers_stay_signed_in_and_every_start_prints_a_link_that_works() {
    let mut server = Server::start_with(Vec::new(), "127.0.0.1:0");
    let (teacher, phone) = (Browser::teacher(&server).await, Browser::new());
    let room = teacher.submit(&server, "/teacher/new", &[]).await.expect(200).path;
    let seat = phone
        .submit(&server, &room.replace("/teacher/rooms", "/j"), &[("name", "Amara")])
        .await
        .path;
    let old_link = server.sign_in_link.replace(&server.base, "");

    server.restart();
    teacher.open(&server, &room).await.expect(200).says("Amara");
    phone.open(&server, &seat).await.says("You are in!");
    Browser::new().open(&server, &old_link).await.expect(401).says("no longer works");
    Browser::teacher(&server).await.open(&server, "/teacher").await.says("1 student");
}

async fn class_on_the_clock() -> Class {
    let class =
        Class::started(json!({"teams": 2, "clock": {"seconds": 5, "strict": true}}), 2).await;
    class.teacher_does(&[("do", "round"), ("round", "0")]).await.expect(303);
    class
}

/// Longer than the turn, and than the gap that counts as the laptop having slept.
const AWAY: Duration = Duration::from_millis(5500);

async fn assert_paused_with_nobody_timed_out(class: &Class) {
    // The room notices the gap before it does anything else that it is asked to.
    class.teacher_does(&[("do", "lock")]).await.expect(303);
    assert_eq!(class.view(0).await["paused"], true);
    assert!(class.records().await[0]["first"].is_null());
    let page = class.teacher_page("").await;
    assert!(!page.says("Nobody has lost any time").text.contains("data-left=\"0\""));
}

#[tokio::test]
async fn nobody_times_out_while_the_server_is_stopped() {
    let mut class = class_on_the_clock().await;
    class.server.kill();
    tokio::time::sleep(AWAY).await;
    class.server.restart();
    assert_paused_with_nobody_timed_out(&class).await;
}

#[cfg(unix)]
#[tokio::test]
async fn nobody_times_out_while_the_laptop_sleeps() {
    let class = class_on_the_clock().await;
    class.server.signal("STOP");
    tokio::time::sleep(AWAY).await;
    class.server.signal("CONT");
    assert_paused_with_nobody_timed_out(&class).await;
}

#[tokio::test]
async fn a_strict_clock_plays_by_itself() {
    let class = class_on_the_clock().await;
    let (chooser, _) = class.awaited("order").await;
    let path =
        class.api(&format!("/view?seen={}", class.view(chooser).await["tag"].as_str().unwrap()));
    class.server.get(&class.seats[chooser].token, &path).await.expect(200);
    class.teacher_page("/games/1").await.says("Played by the clock");
}

#[cfg(unix)]
#[tokio::test]
async fn being_told_to_stop_answers_the_held_requests_and_exits_cleanly() {
    for signal in ["TERM", "INT"] {
        let mut class = Class::open(json!({}), 1).await;
        let path =
            class.api(&format!("/view?seen={}", class.view(0).await["tag"].as_str().unwrap()));
        let mut held = Box::pin(class.server.get(&class.seats[0].token, &path));
        assert!(tokio::time::timeout(Duration::from_millis(300), &mut held).await.is_err());
        class.server.signal(signal);
        held.await.expect(204);
        assert!(class.server.process.wait().unwrap().success());
        assert!(!class.server.folder.path().join("lastcoin.db-wal").exists());
    }
}
