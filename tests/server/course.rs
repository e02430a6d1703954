//! The course's pages, the homework that each lesson sets, and starred moments.

use serde_json::json;

use crate::{
    classes::Term,
    personas::smallest,
    server::{Reply, TOKEN},
};

const LESSONS: [(&str, &str); 6] = [
    ("21-coins", "The coin meadow"),
    ("change-the-rules", "Pass the levels"),
    ("teach-a-robot", "Last coin loses"),
    ("the-mirror", "Pass the levels"),
    ("many-piles", "Pass the levels"),
    ("invent-and-prove", "Invent"),
];

async fn open_lesson(term: &mut Term, lesson: &str) -> Reply {
    let path = format!("/teacher/lessons/{lesson}");
    let page = term.teacher.submit(term.server(), &path, &[("list", "1")]).await.expect(200);
    term.room.code = page.path.rsplit('/').next().unwrap().to_owned();
    term.room.seats.clear();
    page
}

#[tokio::test]
async fn every_lesson_has_notes_and_a_worksheet_opens_and_sets_its_homework_in_one_click() {
    let mut term = Term::of("Amara\nJonas").await;
    for (number, (lesson, homework)) in (1..).zip(LESSONS) {
        let path = format!("/teacher/lessons/{lesson}");
        term.teacher
            .open(term.server(), &format!("{path}/worksheet"))
            .await
            .expect(200)
            .says("Explain");
        let notes = term.teacher.open(term.server(), &format!("{path}?list=1")).await;
        notes.says("Mistakes to expect").says(homework).says(">Open this lesson<");
        for _ in 0..2 {
            term.teacher
                .send(term.server(), &notes.form_with("Set this homework"))
                .await
                .expect(200);
        }
        assert_eq!(term.server().count("SELECT count(*) FROM rooms").await, 2 * number - 1);
        open_lesson(&mut term, lesson).await.says("9B · ").says(&format!("{number}. "));
    }
    term.teacher.open(term.server(), "/teacher/lessons/seventh").await.expect(404);
}

#[tokio::test]
async fn a_lesson_is_carried_on_after_a_restart_and_then_the_next_is_offered() {
    let mut term = Term::of("Amara\nJonas").await;
    open_lesson(&mut term, "change-the-rules").await;
    term.room.join(json!({"name": "Amara"})).await;
    term.room.server.restart();
    term.server()
        .get(TOKEN, "/teacher")
        .await
        .says("2. Change the rules")
        .says("Carry on with this lesson");

    let skip = term.room.teacher_page("").await.form_with("Skip to the next step");
    term.teacher.send(term.server(), &skip).await.expect(200).says("last loses");
    term.room.teacher_does(&[("do", "end"), ("activity", "2")]).await.expect(303);
    term.server().get(TOKEN, "/teacher").await.says("Carry on with this lesson");
    term.room.teacher_page("").await.says("/teacher/lessons/change-the-rules?list=1");
    term.room.teacher_does(&[("do", "reveal"), ("activity", "2"), ("part", "0")]).await.expect(303);
    term.server().get(TOKEN, "/teacher").await.says("3. Teach a robot").says("Open this lesson");
    assert_eq!(term.page("").await.between("id=\"course\"", "</ol>").matches("Done ").count(), 1);
}

#[tokio::test]
async fn a_starred_moment_is_printed_opens_the_next_lesson_and_is_erased_with_whom_it_names() {
    let mut term = Term::of("Amara Okafor\nJonas").await;
    term.open_room(&[("lesson", "practice"), ("board", "21-coins")], &["Amara Okafor"]).await;
    term.room.start().await;
    let game = term.room.view(0).await["game"].take();
    term.room.act(0, &game, "order", json!({"first": true})).await.expect(204);
    term.room
        .act(0, &game, "moves", json!({"ply": 0, "take": smallest(0, &game)}))
        .await
        .expect(204);
    let star = [("do", "star"), ("game", "1"), ("move", "1"), ("note", "<i>Why one, amara?")];
    term.room.teacher_does(&star).await.expect(303);
    let too_long = "x".repeat(161);
    let refused = term.room.teacher_does(&[star[0], star[1], star[2], ("note", &too_long)]).await;
    refused.says("That note is too long");
    term.room
        .teacher_page("/report")
        .await
        .says("&#60;i&#62;Why one")
        .says("At 21, the choice was: Take 1.");

    open_lesson(&mut term, "the-mirror").await;
    let wall = format!("/screen/{}", term.room.code);
    term.room.server.restart();
    term.server().get("", &wall).await.says("Last time").says("Why one");

    term.change(&[("do", "erase"), ("student", "1")]).await.expect(200);
    assert!(!term.server().get("", &wall).await.text.contains("Why one"));
    assert!(!term.server().stores("Why one"));
}
