//! What erasing leaves behind, wherever it might be.

use crate::{
    classes::Term,
    homework::{cards, invent, set_homework, sign_in, term_with_homework},
    server::NOT_AGREED,
    server::{Browser, Server, TOKEN, eventually},
};

/// Counts the rows that lead from an erased seat to a listed student or to a device.
const JOINS: &str = "
    WITH erased AS (SELECT DISTINCT room, body ->> 'seat' AS seat FROM events
                    WHERE body ->> 'type' = 'seat_erased')
    SELECT (SELECT count(*) FROM erased JOIN pupil_results USING (room) WHERE result ->> 'seat' = seat)
        + (SELECT count(*) FROM erased JOIN seat_keys USING (room, seat))
        + (SELECT count(*) FROM erased JOIN declined_claims USING (room, seat))
        + (SELECT count(*) FROM erased JOIN events USING (room)
           WHERE body ->> 'seat' = seat AND body ->> 'place' IS NOT NULL)
        + (SELECT count(*) FROM texts JOIN events USING (room)
           WHERE events.body ->> 'everyone' AND kind LIKE 'place%' AND texts.body != '')
        + (SELECT count(*) FROM rooms JOIN events ON room = code
           WHERE body ->> 'everyone' AND list IS NOT NULL)";

/// Searches every file under the data folder, and so every table, in any case.
fn is_anywhere(server: &Server, text: &str) -> bool {
    let backups = server.folder.path().join("backups").read_dir().into_iter().flatten();
    let files = server.folder.path().read_dir().unwrap().chain(backups);
    let mut contents = files.filter_map(|file| std::fs::read(file.unwrap().path()).ok());
    contents
        .any(|bytes| String::from_utf8_lossy(&bytes).to_lowercase().contains(&text.to_lowercase()))
}

#[tokio::test]
async fn after_erasing_anonymising_and_deleting_no_file_has_the_names_or_a_way_back_to_them() {
    let mut term = set_homework(Term::of("José Marín\nAmara").await, &[]).await;
    let (codes, jose, amara) = (cards(&term).await, Browser::new(), Browser::new());
    let seat = sign_in(&term, &jose, &codes[1]).await.path;
    invent(&term, &jose, &seat, "3", "Quixotic words").await.expect(200);
    let typed_in = term.open_room(&[("lesson", "pairs")], &["Jose Marin"]).await;
    let anonymised = term.open_room(&[("title", "Zephyr")], &["Yarrow"]).await;
    sign_in(&term, &amara, &codes[0]).await.expect(200);
    let gone_code = term.room.code.clone();
    let deleted = term.open_room(&[], &["Wilhelmina"]).await;
    term.rows().await;
    term.server().sql("UPDATE _sqlx_migrations SET installed_on = '2020-01-01 09:00:00'").await;
    term.room.server.restart();
    let server = term.server();
    eventually(async || server.get(TOKEN, "/teacher/backups").await.text.contains("-daily.db"))
        .await;
    let private = ["Marín", "Marin", "Quixotic", "Zephyr", "Yarrow", "Wilhelmina"];
    assert_eq!(private.map(|text| is_anywhere(server, text)), [true; 6]);

    term.change(&[("do", "erase"), ("student", "1")]).await.expect(200);
    let anonymise = format!("{anonymised}/erase");
    let question = server.form(TOKEN, &anonymise, &[("seat", "all"), NOT_AGREED]).await;
    question.says("no longer counts for anybody");
    server.form(TOKEN, &anonymise, &[("seat", "all")]).await.expect(303);
    server
        .form(TOKEN, &format!("{deleted}/delete"), &[("code", &term.room.code)])
        .await
        .expect(303);
    server.form(TOKEN, "/teacher/backups", &[("replace_daily", "yes")]).await.expect(303);

    invent(&term, &jose, &seat, "3", "Quixotic again").await.expect(401);
    term.rows().await;
    assert_eq!(private.map(|text| is_anywhere(server, text)), [false; 6]);
    assert_eq!(server.count(JOINS).await, 0);
    assert!(!amara.open(server, "/card").await.says("Amara").text.contains(&gone_code));
    server.get(TOKEN, &typed_in).await.says("Student 1");
}

#[tokio::test]
async fn a_name_that_is_being_erased_is_not_copied_into_a_room_that_is_opening() {
    let names: Vec<String> = (1..=20).map(|number| format!("Xanthippe {number}x")).collect();
    let term = Term::of(&names.join("\n")).await;
    let homework = format!("{}/homework", term.path);
    for (student, name) in (1..).zip(&names) {
        let (path, fields) = match student % 2 {
            0 => ("/teacher/new", [("list", "1"), ("title", "")]),
            _ => (homework.as_str(), [("invent", "on"), ("due", "2099-01-01")]),
        };
        let student = student.to_string();
        let erase = [("do", "erase"), ("student", &student)];
        let (opened, erased) =
            tokio::join!(term.server().form(TOKEN, path, &fields), term.change(&erase));
        assert_eq!((opened.status, erased.status), (303, 200));
        assert!(!term.server().stores(name), "{name}");
    }
}

#[tokio::test]
async fn the_question_says_which_of_two_namesakes_goes() {
    let term = Term::of("Name,Team\nSam Reed,Red\nSam Reed,Blue\nAmara,Red").await;
    let ask =
        async |student| term.change(&[("do", "erase"), ("student", student), NOT_AGREED]).await;
    ask("2").await.says("Sam Reed (2)").says("Blue");
    ask("1").await.says("Another student has the same name").says("Red");
    assert!(!ask("3").await.text.contains("same name"));
}

#[tokio::test]
async fn a_correction_that_a_kill_cut_short_reaches_the_rooms_at_the_next_start() {
    let mut term = Term::of("Amra\nJonsa").await;
    term.open_room(&[], &["Amra", "Jonsa"]).await;
    term.change(&[("do", "archive"), ("student", "2")]).await.expect(200);
    // The rooms cannot be told, so the server is left just as a kill after its first commit leaves it.
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON texts BEGIN SELECT raise(ABORT, 'no'); END";
    term.server().sql(fault).await;
    for (student, name) in [("1", "Amara"), ("2", "Jonas")] {
        term.change(&[("do", "correct"), ("student", student), ("name", name)]).await.expect(503);
    }
    term.room.server.kill();
    term.server().sql("DROP TRIGGER fault").await;
    term.room.server.restart();
    eventually(async || {
        let page = term.room.teacher_page("").await.text;
        page.contains("Amara") && page.contains("Jonas")
    })
    .await;
}

#[tokio::test]
async fn an_old_homework_keeps_its_names_until_it_is_closed() {
    let term = term_with_homework().await;
    let age = "UPDATE rooms SET opened_at = opened_at - 86400000 * 40;
        UPDATE events SET at = at - 86400000 * 40";
    let asking = [("months", "1"), NOT_AGREED];
    term.server().sql(age).await;
    term.server().form(TOKEN, "/teacher/names", &asking).await.says("No room is that old");
    term.change(&[("do", "close_homework"), ("room", &term.room.code)]).await.expect(200);
    term.server().sql(age).await;
    term.server().form(TOKEN, "/teacher/names", &asking).await.says("1 room is that old");
}
