//! Forms that a browser without script sends twice, by a double click or a reload.

use serde_json::json;

use crate::{
    personas::{Class, smallest},
    server::{Browser, PageForm, Reply, Server},
};

/// Sends it twice at once and then once more, and checks that all three led to the same page.
async fn send_again_and_again(browser: &Browser, server: &Server, form: &PageForm) -> Reply {
    let (first, second) = tokio::join!(browser.send(server, form), browser.send(server, form));
    let first = first.expect(200);
    assert_eq!(second.expect(200).path, first.path);
    let third = browser.send(server, form).await.expect(200);
    assert_eq!(third.path, first.path);
    third
}

#[tokio::test]
async fn one_page_opens_one_room_and_the_next_page_opens_another() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let form = teacher.open(&server, "/teacher").await.form_with("button main big");
    let room = send_again_and_again(&teacher, &server, &form).await.path;

    let changed = teacher.send(&server, &form.with("title", "Another")).await;
    assert_ne!(changed.path, room);
    let fresh = teacher.open(&server, "/teacher").await.form_with("button main big");
    assert_ne!(teacher.send(&server, &fresh).await.path, room);

    let first = teacher.submit(&server, "/teacher/new", &[]).await.expect(200);
    let second = teacher.submit(&server, "/teacher/new", &[]).await.expect(200);
    assert_ne!(first.path, second.path, "a post without the field acts each time");
}

#[tokio::test]
async fn an_invitation_is_shown_again_but_not_after_signing_out() {
    let server = Server::start();
    let owner = Browser::teacher(&server).await;
    let page = owner.open(&server, "/teacher/colleagues").await;
    let invite = page.form_with("\"invite\"").with("name", "Ms Berg").with("do", "invite");
    let invited = send_again_and_again(&owner, &server, &invite).await;

    let question = owner.send(&server, &invited.form_with("\"reset\"").with("do", "reset")).await;
    let reset = question
        .says("Reset the password of <bdi translate=\"no\">Ms Berg</bdi>?")
        .form_with("danger");
    let token = owner.send(&server, &reset).await.between("token=", "<");
    assert_ne!(token, invited.between("token=", "<"));
    assert_eq!(owner.send(&server, &reset).await.between("token=", "<"), token);

    Browser::new().send(&server, &reset).await.expect(401);
    let sign_out = owner.open(&server, "/teacher/settings").await.form_with("/sign-out");
    send_again_and_again(&owner, &server, &sign_out).await;
    owner.send(&server, &reset).await.expect(401);
}

#[tokio::test]
async fn a_long_list_is_saved_once_and_a_student_is_added_once() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let remark = "x".repeat(300);
    let rows: String = (0..300).map(|number| format!("Pupil {number},{remark}\n")).collect();
    let upload = reqwest::multipart::Form::new().text("pasted", format!("Name,Remark\n{rows}"));
    let request = teacher.request(&server, reqwest::Method::POST, "/teacher/lists");
    let preview = Reply::of(request.multipart(upload.text("once", "1"))).await.expect(200);
    assert!(!server.stores("Pupil 7"));

    let save =
        preview.form_with("\"rows\"").with("header", "on").with("name", "9B").with("save", "yes");
    let path = send_again_and_again(&teacher, &server, &save).await.path + "?tab=students";
    let add = teacher.open(&server, &path).await.form_with("\"add\"");
    let list =
        send_again_and_again(&teacher, &server, &add.with("name", "Amara").with("do", "add")).await;
    assert_eq!(list.text.matches("Amara").count(), 1);

    teacher.open(&server, "/teacher/lists?draft=gone").await.says("no longer kept");
}

#[tokio::test]
async fn an_invented_game_starts_once_and_shows_no_error() {
    let class = Class::started(json!({"lesson": "practice"}), 0).await;
    let server = &class.server;
    let phone = Browser::new();
    let join = phone.open(server, &format!("/j/{}", class.code)).await.form_with("name=\"name\"");
    let seat = send_again_and_again(&phone, server, &join.with("name", "Amara")).await.path;

    // The first game starts by itself, and nobody invents in the middle of one.
    class.teacher_does(&[("do", "award"), ("game", "1"), ("side", "0")]).await.expect(303);

    let page = phone.open(server, &format!("{seat}/invent?piles=9&take=1-2&built=yes")).await;
    let invent = page.form_with("method=\"post\"").with("first_wins", "true").with("why", "Luck");
    assert_eq!(send_again_and_again(&phone, server, &invent).await.path, seat);
    class.teacher_page("/games/2").await.expect(200);
    class.teacher_page("/games/3").await.expect(404);
}

#[tokio::test]
async fn a_step_or_a_correction_acts_once_and_a_refusal_is_not_remembered() {
    let class =
        Class::open(json!({"pace": "instant", "teams": 2, "board": {"piles": [6]}}), 2).await;
    let server = &class.server;
    let teacher = Browser::teacher(server).await;
    let room = format!("/teacher/rooms/{}", class.code);

    let rules = teacher.open(server, &room).await.form_with("\"rules\"");
    let draw = send_again_and_again(&teacher, server, &rules).await.form_with("\"draw\"");
    let replay = PageForm { action: room.clone(), fields: Vec::new() };
    let replay =
        replay.with("do", "replay").with("game", "1").with("once", "1").with("agreed", "yes");
    teacher.send(server, &replay).await.expect(404);
    send_again_and_again(&teacher, server, &draw).await;

    let (seat, game) = class.go_first().await;
    let take = json!({"ply": game["ply"], "take": smallest(seat, &game)});
    class.act(seat, &game, "moves", take).await.expect(204);
    let undo = teacher.open(server, &room).await.form_with("\"undo\"").with("do", "undo");
    send_again_and_again(&teacher, server, &undo).await.says("Corrections and announcements (1)");
    send_again_and_again(&teacher, server, &replay).await.says("announcements (2)");
}

#[tokio::test]
async fn a_live_update_has_no_value_of_its_own() {
    let class = Class::open(json!({}), 1).await;
    let teacher = Browser::teacher(&class.server).await;
    let room = format!("/teacher/rooms/{}", class.code);
    let request = teacher.request(&class.server, reqwest::Method::GET, &room);
    let update = Reply::of(request.header("x-live", "1")).await;
    assert!(!update.says("name=\"once\">").text.contains("name=\"once\" value"));
}
