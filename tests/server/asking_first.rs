//! What cannot be undone asks first, when it is sent from one of the pages.

use serde_json::json;

use crate::{
    personas::{Class, smallest},
    server::NOT_AGREED,
    server::{Browser, PageForm, Reply, Server, TOKEN},
};

/// Sends the form, checks the question, and gives the form that answers yes.
async fn asks(teacher: &Browser, server: &Server, form: PageForm, words: &str) -> PageForm {
    let question = teacher.send(server, &form).await.expect(200);
    question.says("Leave things as they are").says(words).form_with("danger")
}

/// The form of the button with this verb.
fn button(page: &Reply, verb: &str) -> PageForm {
    page.form_with(&format!("name=\"do\" value=\"{verb}\"")).with("do", verb)
}

fn short_games() -> serde_json::Value {
    json!({"pace": "instant", "teams": 2, "board": {"piles": [6]}})
}

#[tokio::test]
async fn saved_things_and_colleagues_go_only_after_a_yes() {
    let server = Server::start();
    let owner = Browser::teacher(&server).await;
    owner.submit(&server, "/teacher/backups", &[]).await.expect(200);
    let board = [("name", "Steps"), ("piles", "9"), ("take", "1-2")];
    owner.submit(&server, "/teacher/boards", &board).await.expect(200);
    owner.submit(&server, "/teacher/colleagues", &[("do", "invite"), ("name", "Ms Berg")]).await;
    let list = format!("/teacher/lists/{}", owner.make_list(&server, "9B", b"Amara\nJonas").await);
    let student = owner.open(&server, &list).await.between("?student=", "\"");
    let pupil = format!("{list}?student={student}");

    for (path, in_form, verb, listed_at, name) in [
        ("/teacher/backups", "/delete", "", "/teacher/backups", ".db<"),
        ("/teacher/boards", "/delete", "", "/teacher/boards", "Steps"),
        ("/teacher/colleagues", "\"remove\"", "remove", "/teacher/colleagues", "Ms Berg"),
        (&pupil, "\"erase\"", "erase", &list, "Amara"),
        (&format!("{list}?tab=students"), "\"delete\"", "delete", "/teacher/lists", "9B"),
    ] {
        let form = owner.open(&server, path).await.form_with(in_form).with("do", verb);
        let yes = asks(&owner, &server, form, name).await;
        owner.open(&server, listed_at).await.says(name);
        for _ in 0..2 {
            owner.send(&server, &yes).await.expect(200);
        }
        assert!(!owner.open(&server, listed_at).await.text.contains(name), "{name} is still there");
    }
}

#[tokio::test]
async fn a_shuffle_asks_once_a_game_has_been_played() {
    let class = Class::open(short_games(), 2).await;
    let server = &class.server;
    let teacher = Browser::teacher(server).await;
    let shuffle = async || button(&class.teacher_page("").await, "shuffle");
    let shuffles = async || class.teacher_page("").await.text.matches("Shuffled").count();

    teacher.send(server, &shuffle().await).await.expect(200);
    assert_eq!(shuffles().await, 1);
    class.start().await;
    class.play_out(&mut smallest).await;
    let yes = asks(&teacher, server, shuffle().await, "Shuffle the teams?").await;
    assert_eq!(shuffles().await, 1);
    for _ in 0..2 {
        teacher.send(server, &yes).await.expect(200);
    }
    assert_eq!(shuffles().await, 2);
    class.teacher_does(&[("do", "shuffle")]).await.expect(303);
    assert_eq!(shuffles().await, 3);
}

#[tokio::test]
async fn a_room_is_unchanged_until_its_question_is_answered() {
    let class = Class::started(short_games(), 4).await;
    let server = &class.server;
    let teacher = Browser::teacher(server).await;
    let page = async |path| class.teacher_page(path).await;
    let record = async || {
        page("").await.text.split("id=\"record\"").nth(1).map(|rest| rest.matches("<li>").count())
    };

    let next = page("/next").await.form_with("set-up");
    asks(&teacher, server, next, "One game is still being played").await;
    for (form, words) in [
        (button(&page("/games/1").await, "replay"), "Play this game again?"),
        (
            button(&page("/seats/1").await, "remove"),
            "Remove <bdi translate=\"no\">Student 1</bdi> from",
        ),
        (
            page("/seats/2").await.form_with("/erase").with("seat", "2"),
            "<bdi translate=\"no\">Student 2</bdi>?",
        ),
        (button(&page("").await, "end"), "One game is still being played"),
        (button(&page("/review?tab=reveal").await, "reveal"), "Reveal the secret?"),
        (page("").await.form_with("/erase").with("seat", "all"), "Anonymise this room?"),
    ] {
        let before = record().await;
        let yes = asks(&teacher, server, form, words).await;
        assert_eq!(record().await, before, "{words}");
        teacher.send(server, &yes).await.expect(200);
        assert!(record().await > before, "{words}");
    }
}

#[tokio::test]
async fn a_debrief_with_answers_is_carried_on_or_replaced_on_purpose() {
    let class = Class::started(short_games(), 2).await;
    let server = &class.server;
    let teacher = Browser::teacher(server).await;
    class.play_out(&mut smallest).await;
    let review = class.teacher_page("/review").await;
    let ask = button(&class.teacher_page("/games/1?move=1&verdicts").await, "ask");
    teacher.send(server, &ask).await.expect(200);
    let question = class.view(0).await["watching"].take();
    let answer = json!({"ply": question["ply"], "take": [1]});
    class.act(0, &question, "proposals", answer).await.expect(204);

    let during = class.teacher_page("/review").await;
    assert!(!during.says("Carry on with the debrief").text.contains("Start the debrief"));
    let screen = format!("/screen/{}", class.code);
    teacher.send(server, &ask).await.expect(200);
    let yes = asks(&teacher, server, button(&review, "debrief"), "has given 1 answer").await;
    server.get(TOKEN, &screen).await.says("<b>1</b> of 2 answered");
    teacher.send(server, &yes).await.expect(200);
    server.get(TOKEN, &screen).await.says("<b>0</b> of 2 answered");
}

#[tokio::test]
async fn a_question_on_the_projector_names_no_student() {
    let class = Class::started(json!({"lesson": "practice"}), 2).await;
    let end = [("do", "end"), ("activity", "1"), NOT_AGREED];
    class.teacher_does(&end).await.says("Student 1");
    let on_the_wall = class.server.form(TOKEN, &format!("/screen/{}", class.code), &end).await;
    assert!(!on_the_wall.says("2 games are still").text.contains("Student 1"));
}
