//! Choosing and inventing boards, and what the pages then say of them.

use serde_json::json;

use crate::{
    personas::Class,
    server::NOT_AGREED,
    server::{Browser, Server, TOKEN},
};

#[tokio::test]
async fn a_game_invented_from_a_room_is_played_there_under_its_name() {
    let mut class = Class::open(json!({"pace": "instant"}), 2).await;
    let server = &class.server;
    let teacher = Browser::teacher(server).await;
    let next = format!("/teacher/rooms/{}/next", class.code);
    let link =
        teacher.open(server, &next).await.between("/teacher/boards?", "\"").replace("&amp;", "&");
    let form =
        teacher.open(server, &format!("/teacher/boards?{link}")).await.form_with("Save this");
    let back = teacher.send(server, &form.with("piles", "9").with("name", "Nine lives")).await;
    assert_eq!(back.says("value=\"saved-1\" checked").path, next);

    teacher
        .submit(server, &next, &[("activity", "1"), ("board", "saved-1")])
        .await
        .says("Nine lives");
    class.start().await;
    class.teacher_page("/games/1").await.says("Nine lives");
    class.teacher_page("/review?tab=reveal").await.says("Nine lives");
    server.get(TOKEN, "/teacher/games").await.says("Nine lives");
    let reveal = [("do", "reveal"), ("activity", "2"), ("part", "0"), NOT_AGREED];
    class.teacher_does(&reveal).await.says("Nine lives");

    teacher.submit(server, "/teacher/boards/1/delete", &[]).await.expect(200);
    class.server.restart();
    class.teacher_page("").await.says("Nine lives");
    class.server.get(TOKEN, "/teacher").await.says("21 coins").says("Nine lives");
}

#[tokio::test]
async fn the_picker_has_five_games_in_front_and_fourteen_behind() {
    let page = Server::start().get(TOKEN, "/teacher/new").await;
    let (front, behind) = page.text.split_once("More games (14)").unwrap();
    assert_eq!([front, behind].map(|part| part.matches("name=\"board\"").count()), [5, 14]);
}

#[tokio::test]
async fn the_preview_speaks_in_each_boards_own_terms() {
    let server = Server::start();
    let preview = async |query: &str| server.get(TOKEN, &format!("/teacher/boards?{query}")).await;
    preview("piles=3+5&look=counting")
        .await
        .says("does not fit this game, so it is shown as coins");
    let counting = preview("piles=20&take=1-2&look=counting").await;
    assert!(!counting.says("by counting on 2").text.contains("does not fit"));
    preview("piles=7+5&take=1&reach=equal&look=queen").await.says("(0, 2)");
}

#[tokio::test]
async fn the_pairs_sheet_states_the_rule_once_its_key_is_out_and_outlasts_the_lesson() {
    let class = Class::open(json!({"lesson": "pairs"}), 1).await;
    let (server, phone) = (&class.server, Browser::new());
    let seat = phone.submit(server, &format!("/j/{}", class.code), &[("name", "Amara")]).await.path;
    let sheet = format!("{seat}/sheet");
    class.start().await;
    assert!(!phone.open(server, &sheet).await.text.contains("always wins"));

    class.teacher_does(&[("do", "reveal"), ("activity", "1"), ("part", "0")]).await.expect(303);
    let next = format!("/teacher/rooms/{}/next", class.code);
    server.form(TOKEN, &next, &[("activity", "1")]).await.expect(303);
    phone.open(server, &seat).await.says(&sheet);
    let key = phone.open(server, &sheet).await;
    assert_eq!(key.says("4, 8, 12, 16, 20").text.matches("always wins").count(), 1);
}

#[tokio::test]
async fn a_room_for_a_class_has_its_name_and_leads_to_homework_but_not_yet_to_marks() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let class = teacher.make_list(&server, "Year 7A", b"Amara").await;
    let room = teacher.submit(&server, "/teacher/new", &[("list", &class)]).await;
    assert!(!room.says(&format!("/lists/{class}/homework")).text.contains("/marks"));
    assert!(room.between("<h1>", "</h1>").contains("Year 7A"));
}

#[tokio::test]
async fn the_pencil_sheet_has_a_line_for_names() {
    Server::start().get(TOKEN, "/teacher/print").await.says("class=\"names-line\"");
}

#[tokio::test]
async fn practice_boards_are_played_in_the_order_that_the_teacher_puts_them_in() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let picked = "/teacher/new?lesson=practice&board=21-coins&board=seven-rows&computer=beginner";
    let page = teacher.open(&server, picked).await;
    let order = page.between("order-of-play", "</ol>");
    let link = order.split('"').find(|part| part.starts_with("/teacher/new")).unwrap();
    let moved = teacher.open(&server, &link.replace("&#38;", "&").replace("&amp;", "&")).await;
    let boxes = moved
        .text
        .split("name=\"board\" value=\"")
        .filter_map(|rest| rest.split_once("\" checked"));
    let mut fields: Vec<_> =
        boxes.filter(|(id, _)| !id.contains('"')).map(|(id, _)| ("board", id)).collect();
    assert_eq!(fields, [("board", "seven-rows"), ("board", "21-coins")]);
    moved.says("value=\"beginner\" checked");
    fields.push(("lesson", "practice"));
    teacher.submit(&server, "/teacher/new", &fields).await.expect(200);
    let is_first = "SELECT count(*) FROM activities WHERE plan LIKE '%[3,3,3,3,3,3,3]%[21]%'";
    assert_eq!(server.count(is_first).await, 1);
}

#[tokio::test]
async fn equal_piles_are_counted_and_not_listed() {
    let board = json!({"piles": [3, 3, 3, 3, 3], "take": "any"});
    let page = Class::open(json!({"board": board}), 0).await.teacher_page("").await;
    assert!(!page.says("5 piles of 3 coins").text.contains("3, 3, 3"));
}
