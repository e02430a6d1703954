//! Those whom a route lets in still get only what is their own.

use serde_json::json;

use crate::{
    personas::Class,
    server::{Browser, Server},
};

#[tokio::test]
async fn a_teachers_lists_boards_and_searches_hold_nothing_of_anothers() {
    let class = Class::started(json!({"title": "Private", "pace": "instant"}), 2).await;
    let (server, owner) = (&class.server, Browser::teacher(&class.server).await);
    let list = owner.make_list(server, "Private", b"Private").await;
    owner.submit(server, "/teacher/boards", &[("name", "Private")]).await.expect(200);

    let other = Browser::colleague(server, "Colleague").await;
    other.open(server, "/teacher/compare").await.says("No games have been played");
    other.submit(server, "/teacher/boards/1/delete", &[]).await.expect(200);
    let own_list = format!("/teacher/lists/{}", other.make_list(server, "Own", b"Own").await);
    other.submit(server, &own_list, &[("do", "erase"), ("student", "1")]).await.expect(200);
    for fields in [("list", &*list), ("board", "saved-1")] {
        other.submit(server, "/teacher/new", &[fields]).await.expect(422);
    }
    for page in ["", "/games", "/compare", "/boards", "/lists", "/new"]
        .map(|page| format!("/teacher{page}"))
    {
        owner.open(server, &page).await.says("Private");
        assert!(!other.open(server, &page).await.expect(200).text.contains("Private"), "{page}");
    }
    owner.open(server, &format!("/teacher/lists/{list}")).await.says("?student=1");
}

#[tokio::test]
async fn comparing_pooling_and_erasing_reach_no_other_teachers_rooms() {
    let server = Server::start();
    let owner = Browser::teacher(&server).await;
    let other = Browser::colleague(&server, "Colleague").await;
    let experiment = async |teacher: &Browser, title: &str| {
        let list = teacher.make_list(&server, title, b"Amara\nJonas\nXanthippe").await;
        let settings = [("lesson", "experiment"), ("title", title), ("list", &list)];
        let room = teacher.submit(&server, "/teacher/new", &settings).await.expect(200).path;
        let join = room.replace("/teacher/rooms", "/j");
        for place in ["0", "1"] {
            Browser::new().submit(&server, &join, &[("place", place)]).await.expect(200);
        }
        for step in ["begin", "end_thinking"] {
            teacher.submit(&server, &room, &[("do", step)]).await.expect(200);
        }
        (room, join, list)
    };
    let (_, private_join, _) = experiment(&owner, "Private").await;
    let (room, _, list) = experiment(&other, "Own room").await;

    assert!(
        !other.open(&server, "/teacher/compare").await.says("Own room").text.contains("Private")
    );
    other.submit(&server, &room, &[("do", "end"), ("activity", "1")]).await.expect(200);
    other
        .open(&server, &format!("{room}/results?pooled"))
        .await
        .says(">2 students finished no game");

    let owners_third_student = [("do", "erase"), ("student", "3")];
    other
        .submit(&server, &format!("/teacher/lists/{list}"), &owners_third_student)
        .await
        .expect(200);
    Browser::new().open(&server, &private_join).await.says("Xanthippe");
}

#[tokio::test]
async fn the_projector_has_controls_for_the_rooms_own_teacher_alone() {
    let class = Class::open(json!({}), 2).await;
    let (server, screen) = (&class.server, format!("/screen/{}", class.code));
    let viewers = [
        (Browser::teacher(server).await, true),
        (Browser::colleague(server, "Colleague").await, false),
        (Browser::new(), false),
    ];
    for (viewer, in_control) in viewers {
        assert_eq!(
            viewer.open(server, &screen).await.expect(200).text.contains("<form"),
            in_control
        );
    }
}

#[tokio::test]
async fn a_phone_opens_neither_a_classmates_seat_nor_its_own_once_removed() {
    let class = Class::open(json!({}), 0).await;
    let (server, link) = (&class.server, format!("/j/{}", class.code));
    let (amara, jonas) = (Browser::new(), Browser::new());
    let seat = amara.submit(server, &link, &[("name", "Amara")]).await.expect(200).path;
    jonas.submit(server, &link, &[("name", "Jonas")]).await.expect(200);
    jonas.open(server, &seat).await.says("This is not your seat");
    jonas.open(server, &format!("{seat}/sheet")).await.expect(401);
    jonas.submit(server, &seat, &[("do", "leave")]).await.expect(401);

    class.teacher_does(&[("do", "remove"), ("seat", "1")]).await.expect(303);
    amara.open(server, &seat).await.says("removed this seat");
    amara.open(server, &format!("{seat}/sheet")).await.expect(403);
}
