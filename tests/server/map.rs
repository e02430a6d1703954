//! The map that a teacher can link to, and the teacher's own answer for a board.

use serde_json::json;

use crate::{personas::Class, server::TOKEN};

#[tokio::test]
async fn a_link_shows_any_boards_map_and_its_challenge_even_during_a_contest() {
    let class = Class::started(json!({}), 2).await;
    let page = async |query: &str| class.server.get("", &format!("/map?{query}")).await;
    for (query, misfit) in [
        ("piles=17&take=1,3,4&last=wins&gold=0,2,7", "9"),
        ("piles=17&take=1,3,4&last=wins&gold=0,2,7,9,14,16", "sound"),
        ("piles=17&take=1,3,4&gold=", "0"),
        ("piles=9&take=1-3&last=loses&gold=0,4,8", "0"),
        ("piles=9&take=1-3&last=loses&gold=1,5,9", "sound"),
        ("piles=2,2&take=any&reach=equal&gold=0-0,1-2", "2-1"),
        ("piles=1,1,1&take=any&gold=0-0-0,1-0-1", "sound"),
    ] {
        let shown = page(&format!("{query}&challenge=yes")).await.expect(200);
        assert_eq!(shown.between("data-challenge=\"", "\""), misfit, "{query}");
    }
    assert!(!page("piles=1000").await.expect(200).text.contains("data-challenge"));
    page("piles=17&gold=0,40&challenge=yes").await.expect(422).says("40 is not on this map");
    page("piles=20&take=double").await.expect(422).says("has no map");
    let skipped = "piles=9&gold=0&won=&pattern=remainders&divisor=4&remainders=0&prove=yes";
    assert!(!page(skipped).await.expect(422).text.contains("Proved"));
}

#[tokio::test]
async fn the_teachers_answer_has_the_whole_map_and_its_period_and_a_tab_keeps_the_board() {
    let class = Class::open(json!({}), 0).await;
    let answer = class.server.get(TOKEN, "/teacher/boards?piles=17&take=1,3,4").await;
    answer
        .says("remainder of 0 or 2 when divided by 7")
        .says("These are gold: 0, 2, 7, 9, 14, 16.");
    class.server.get(TOKEN, "/teacher/new?board=queen").await.says("lesson=map&#38;board=queen");
}

#[tokio::test]
async fn the_form_under_a_board_offers_only_what_its_rules_allow() {
    let class = Class::open(json!({}), 0).await;
    let table = async |board: &str, query: &str| {
        class.server.get(TOKEN, &format!("/play/{board}?{query}")).await
    };
    let odd = table("21-coins", "rows=50,60&takes=1,3,5,7,9,11,13,15,17,19,21").await;
    assert!(
        !odd.says("Tap a pile").says("name=\"amount\" value=\"21\"").text.contains("inputmode")
    );
    table("count-to-21", "rows=21&takes=2-4").await.says("Nobody may go past 21");
}
