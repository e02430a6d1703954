//! The check, as an outside script meets it.

use serde_json::{Value, json};

use crate::{
    personas::{Class, perfect, smallest},
    server::NOT_AGREED,
    server::{Browser, TOKEN},
};

async fn start_check(class: &Class) {
    class.server.post(TOKEN, &class.api("/check"), json!({})).await.expect(204);
}

/// Answers up to `most` questions, each of them twice, and says how many there were.
pub async fn sit(
    class: &Class,
    seat: usize,
    choose: fn(usize, &Value) -> Value,
    most: usize,
) -> usize {
    for answered in 0..most {
        let question = class.view(seat).await["watching"].take();
        if question["awaiting"] != "proposal" {
            return answered;
        }
        let answer = json!({"ply": question["ply"], "take": choose(seat, &question)});
        for _ in 0..2 {
            class.act(seat, &question, "proposals", answer.clone()).await.expect(204);
        }
    }
    most
}

async fn results(class: &Class) -> Vec<String> {
    let students = class.teacher_page("/export/students.csv").await.table();
    let columns = ["check_asked", "check_right", "check"];
    students.iter().map(|row| columns.map(|column| &*row[column]).join(" ")).collect()
}

#[tokio::test]
async fn a_check_survives_a_restart_reaches_a_latecomer_and_can_be_run_again() {
    let mut class = Class::started(json!({"pace": "instant", "teams": 2}), 3).await;
    class.server.post(TOKEN, &class.api("/check"), json!({})).await.expect(409);
    class.play_out(&mut smallest).await;
    start_check(&class).await;
    sit(&class, 0, perfect, 2).await;
    class.server.restart();
    assert_eq!(sit(&class, 0, perfect, 20).await, 4);
    assert_eq!(sit(&class, 1, |_, _| json!([2]), 20).await, 8);
    let late = class.join(json!({"name": "Late"})).await;
    sit(&class, late, perfect, 1).await;

    let found = results(&class).await;
    assert_eq!([&found[0], &found[2], &found[3]], ["6 6 has_strategy", "  ", "1 1 "]);
    assert!(found[1].starts_with("8 ") && found[1].ends_with(" not_yet"), "{found:?}");
    let decisions = class.teacher_page("/export/decisions.csv").await.table();
    assert_eq!(decisions.iter().filter(|row| row["kind"] == "check").count(), 15);
    class.teacher_page("/review").await.says("Always taking 2.");

    start_check(&class).await;
    sit(&class, 1, perfect, 20).await;
    assert_eq!(results(&class).await[..2], ["6 6 has_strategy"; 2]);
}

#[tokio::test]
async fn a_board_with_chance_says_that_it_has_nothing_to_ask() {
    let settings = json!({"lesson": "practice", "board": {"piles": [20], "jokers": 2}});
    let class = Class::open(settings, 1).await;
    let refusal = class.server.post(TOKEN, &class.api("/check"), json!({})).await;
    assert!(refusal.refused(409, "not_now").contains("nothing to ask"));
}

#[tokio::test]
async fn the_review_sets_practice_for_just_those_who_need_it() {
    let class = Class::started(json!({"pace": "instant", "teams": 2}), 3).await;
    class.play_out(&mut smallest).await;
    start_check(&class).await;
    sit(&class, 0, |_, _| json!([2]), 20).await;
    sit(&class, 1, perfect, 20).await;
    sit(&class, 2, |_, _| json!([1]), 20).await;
    class.teacher_does(&[("do", "check_results"), ("check", "0")]).await.expect(303);

    let review = class.teacher_page("/review").await;
    let form = review.form_with("Practice for the 2 who need it").with("do", "practice_for");
    let room = Browser::teacher(&class.server).await.send(&class.server, &form).await.expect(200);
    assert_eq!(room.says("Finished the path: 0 of 2").text.matches("Starts at").count(), 2);
}

#[tokio::test]
async fn a_check_that_is_under_way_is_not_stopped_unasked() {
    let class = Class::started(json!({"pace": "instant", "teams": 2}), 2).await;
    class.play_out(&mut smallest).await;
    start_check(&class).await;
    let stop = [("do", "check_results"), ("check", "0"), NOT_AGREED];
    class.teacher_does(&stop).await.says("2 students have not finished");
    sit(&class, 0, perfect, 20).await;
    let project = [("do", "screen"), ("game", "1"), NOT_AGREED];
    class.teacher_does(&project).await.says("1 student has not finished");
    class.teacher_does(&stop).await.expect(303);
}

#[tokio::test]
async fn a_shared_device_is_told_nobodys_result() {
    let class = Class::open(json!({"pace": "instant", "teams": 2}), 0).await;
    let (tablet, phone, link) = (Browser::new(), Browser::new(), format!("/j/{}?new", class.code));
    let mut seats = Vec::new();
    for (device, name) in [(&tablet, "Amara"), (&tablet, "Jonas"), (&phone, "Mei")] {
        seats.push(device.submit(&class.server, &link, &[("name", name)]).await.path);
    }
    class.teacher_does(&[("do", "end"), ("activity", "1")]).await.expect(303);
    class.teacher_does(&[("do", "reveal"), ("activity", "1"), ("part", "0")]).await.expect(303);
    start_check(&class).await;
    for (device, seat, is_told) in [(&tablet, &seats[0], false), (&phone, &seats[2], true)] {
        let mut page = device.open(&class.server, seat).await;
        for _ in 0..8 {
            if page.text.contains("value=\"check\"") {
                let answer = page.form_with("value=\"check\"").with("amount", "1");
                page = device.send(&class.server, &answer).await;
            }
        }
        assert_eq!(page.text.contains("on positions that you had not seen"), is_told);
        assert_eq!(page.text.contains("only your teacher sees your result"), !is_told);
        let own_page = device.open(&class.server, &format!("{seat}/review")).await;
        assert_eq!(own_page.says("Here is how to win").text.contains("On new positions"), is_told);
    }
}
