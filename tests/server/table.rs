//! The table, with no room around it.

use serde_json::json;

use crate::{
    personas::Class,
    server::{Browser, Reply, Server},
};

fn link(reply: &Reply, label: &str) -> String {
    let before =
        reply.text.split_once(&format!(">{label}</a>")).unwrap_or_else(|| panic!("no {label}")).0;
    let address = before.rsplit_once("href=\"").unwrap().1.split('"').next().unwrap();
    address.replace("&#38;", "&").replace("&amp;", "&")
}

#[tokio::test]
async fn an_undo_takes_back_a_move_together_with_the_computers_reply() {
    let (server, visitor) = (Server::start(), Browser::new());
    let played = visitor.open(&server, "/play/21-coins?moves=2_3&amount=1").await;
    let undone = visitor.open(&server, &link(&played, "Undo")).await;
    assert!(played.text.contains("data-piles=\"12\"") && undone.text.contains("data-piles=\"16\""));
}

#[tokio::test]
async fn the_computer_takes_over_a_side_at_any_move_and_gives_it_back() {
    let (server, visitor) = (Server::start(), Browser::new());
    let friends = visitor.open(&server, "/play/21-coins?against=friend&moves=2").await;
    let taken_over = link(&friends, "Let the computer play this side");
    let answered = visitor.open(&server, &taken_over).await;
    answered.says("The computer took 3.");
    visitor.open(&server, &link(&answered, "Play both sides")).await.says("Player A");
}

#[tokio::test]
async fn rows_and_rules_can_be_edited_and_a_refusal_keeps_what_was_typed() {
    let (server, visitor) = (Server::start(), Browser::new());
    let nim = "/play/21-coins?rows=3+5+7&takes=any&last=loses&computer=0";
    let edited = visitor.open(&server, nim).await;
    edited.says("The computer took 1 from");
    assert!(link(&edited, "Start again").contains("rows=3+5+7&takes=any&last=loses"));
    let refused = visitor.open(&server, "/play/21-coins?rows=three").await.expect(422);
    assert!(refused.text.contains("value=\"three\"") && refused.text.contains("data-piles=\"21\""));
}

#[tokio::test]
async fn a_visitor_cannot_have_a_board_solved_that_would_hold_up_the_rooms() {
    let server = Server::start();
    let heavy = "/play/21-coins?rows=300,300&takes=1-3&reach=equal&computer=0";
    let shown = Browser::new().open(&server, heavy).await.expect(200);
    assert!(shown.text.contains("data-piles=\"300,300\"") && !shown.text.contains("computer play"));
}

#[tokio::test]
async fn a_huddles_table_has_no_computer_whatever_its_address_says() {
    let class = Class::open(json!({"talk_seconds": 60}), 0).await;
    let (server, phone) = (&class.server, Browser::new());
    let seat = phone.submit(server, &format!("/j/{}", class.code), &[("name", "Amara")]).await.path;
    for step in ["rules", "huddle"] {
        class.teacher_does(&[("do", step)]).await.expect(303);
    }
    let table = phone.open(server, &format!("{seat}?huddle=1.0&against=perfect&amount=2")).await;
    assert!(table.text.contains("data-piles=\"19\"") && !table.text.contains("computer"));
    let stale = phone.open(server, &format!("{seat}?huddle=1.7&moves=3_3")).await;
    assert!(stale.text.contains("data-piles=\"21\""));
}
