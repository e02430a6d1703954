use serde_json::json;

use crate::{
    personas::{Class, smallest},
    server::NOT_AGREED,
    server::{Browser, Server, TOKEN},
};

/// A finished lesson, in which one more student was renamed and wrote two drafts.
async fn class_with_a_writer() -> Class {
    let settings = json!({"lesson": "experiment", "pace": "instant", "games": 1, "title": "Quetzal class", "board": {"piles": [5]}});
    let (class, phone) = (Class::started(settings, 30).await, Browser::new());
    class.play_out(&mut smallest).await;
    let seat = phone
        .submit(&class.server, &format!("/j/{}", class.code), &[("name", "Xanthippe")])
        .await
        .path;
    for text in ["Zephyr draft", "Yarrow words"] {
        phone
            .submit(&class.server, &format!("{seat}/write"), &[("activity", "1"), ("text", text)])
            .await
            .expect(200);
    }
    let page = format!("/teacher/rooms/{}/seats/31", class.code);
    class.server.form(TOKEN, &page, &[("name", "Wilhelmina"), ("team", "0")]).await.expect(303);
    class
}

const TYPED: [&str; 5] = ["Xanthippe", "Wilhelmina", "Zephyr", "Yarrow", "Quetzal"];

#[tokio::test]
async fn erased_text_leaves_the_files_and_the_games_stay() {
    let mut class = class_with_a_writer().await;
    let (erase, games) =
        (format!("/teacher/rooms/{}/erase", class.code), class.records().await.len());
    assert_eq!(TYPED.map(|text| class.server.stores(text)), [true; 5]);
    class.teacher_page("/answers").await.says("id=\"answer-");
    class.server.form(TOKEN, &erase, &[("seat", "31")]).await.expect(303);
    assert!(!class.teacher_page("/answers").await.text.contains("id=\"answer-"));
    assert_eq!(TYPED.map(|text| class.server.stores(text)), [false, false, false, false, true]);
    class.server.form(TOKEN, &erase, &[("seat", "all")]).await.expect(303);
    assert!(!class.server.stores("Quetzal"));
    class.server.restart();
    assert_eq!(class.records().await.len(), games);
    class.teacher_page("").await.says("Student 31").says("Anonymised the room");
}

#[tokio::test]
async fn a_deleted_room_is_gone_from_the_files_and_from_its_phones() {
    let class = class_with_a_writer().await;
    let delete = format!("/teacher/rooms/{}/delete", class.code);
    class
        .server
        .form(TOKEN, &delete, &[("code", "yes")])
        .await
        .expect(422)
        .says("nothing was deleted");
    class.server.form(TOKEN, &delete, &[("code", &class.code.to_lowercase())]).await.expect(303);
    assert_eq!(TYPED.map(|text| class.server.stores(text)), [false; 5]);
    class.server.get(&class.seats[0].token, &class.api("/view")).await.refused(404, "no_such_room");
}

#[tokio::test]
async fn a_listed_student_is_erased_from_the_list_and_from_rooms_that_they_missed() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let list = teacher.make_list(&server, "Year 9", b"Xanthippe\nWilhelmina").await;
    teacher.submit(&server, "/teacher/new", &[("list", &list)]).await.expect(200);
    let room = teacher.submit(&server, "/teacher/new", &[("list", &list)]).await.path;
    Browser::new()
        .submit(&server, &room.replace("/teacher/rooms", "/j"), &[("place", "0")])
        .await
        .expect(200);
    teacher.submit(&server, &format!("{room}/erase"), &[("seat", "1")]).await.expect(200);
    assert_eq!(["Xanthippe", "Wilhelmina"].map(|text| server.stores(text)), [false, true]);
}

#[tokio::test]
async fn old_rooms_are_anonymised_once_the_owner_asks_and_then_by_themselves() {
    let mut class = Class::open(json!({}), 0).await;
    for name in ["Oldest", "Stillbusy", "Younger"] {
        class.open_another(json!({"title": name}), 0).await;
        class.join(json!({"name": format!("{name} Okafor")})).await;
    }
    let server = &mut class.server;
    server
        .sql(
            "UPDATE rooms SET opened_at = opened_at - 86400000 * (SELECT
                iif(body = 'Younger', 80, iif(body = '', 0, 100))
                FROM texts WHERE room = code AND kind = 'title')
             WHERE code IN (SELECT room FROM texts WHERE kind = 'title');
             UPDATE events SET at = at - 86400000 * 80
             WHERE room NOT IN (SELECT room FROM texts WHERE body = 'Stillbusy')",
        )
        .await;
    let stored =
        |server: &Server| ["Oldest", "Stillbusy", "Younger"].map(|name| server.stores(name));

    server
        .form(TOKEN, "/teacher/names", &[("months", "0")])
        .await
        .expect(422)
        .says("from 1 to 120");
    let asking = [("months", "3"), NOT_AGREED];
    server.form(TOKEN, "/teacher/names", &asking).await.says("1 room is that old");
    assert_eq!(stored(server), [true; 3]);
    server.form(TOKEN, "/teacher/names", &[("months", "3")]).await.expect(303);
    assert_eq!(stored(server), [false, true, true]);

    // A month later, nobody has to ask.
    server
        .sql(
            "UPDATE rooms SET opened_at = opened_at - 86400000 * 30;
             UPDATE events SET at = at - 86400000 * 30",
        )
        .await;
    server.restart();
    for _ in 0..500 {
        if stored(server) == [false; 3] {
            server.form(TOKEN, "/teacher/names", &asking).await.says("No room is that old");
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("names are still stored: {:?}", stored(server));
}
