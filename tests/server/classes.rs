//! A class across a term: its results, corrections to it, and erasing the right student.

use serde_json::json;

use crate::{
    personas::{Class, perfect, smallest},
    server::{Browser, Reply, Server, TOKEN},
};

/// The owner's first class, and the room that was last opened for it.
pub struct Term {
    pub room: Class,
    pub teacher: Browser,
    pub path: String,
}

impl Term {
    pub async fn of(names: &str) -> Self {
        let server = Server::start();
        let teacher = Browser::teacher(&server).await;
        let path =
            format!("/teacher/lists/{}", teacher.make_list(&server, "9B", names.as_bytes()).await);
        Self { room: Class { server, code: String::new(), seats: Vec::new() }, teacher, path }
    }

    pub fn server(&self) -> &Server {
        &self.room.server
    }

    /// Gives the room's page. Those who come type their names.
    pub async fn open_room(&mut self, fields: &[(&str, &str)], come: &[&str]) -> String {
        let fields = [&[("list", "1")], fields].concat();
        let page =
            self.teacher.submit(self.server(), "/teacher/new", &fields).await.expect(200).path;
        self.room.code = page.rsplit('/').next().unwrap().to_owned();
        self.room.seats.clear();
        for name in come {
            self.room.join(json!({"name": name})).await;
        }
        page
    }

    /// A lesson in which everybody plays the computer once.
    async fn practise(&mut self, come: &[&str]) -> String {
        let page = self.open_room(&[("lesson", "practice"), ("board", "21-coins")], come).await;
        self.room.start().await;
        for seat in 0..come.len() {
            let game = self.room.view(seat).await["game"].take();
            self.room.act(seat, &game, "order", json!({"first": true})).await.expect(204);
            self.room.act(seat, &game, "moves", json!({"ply": 0, "take": [2]})).await.expect(204);
        }
        page
    }

    pub async fn change(&self, fields: &[(&str, &str)]) -> Reply {
        self.teacher.submit(self.server(), &self.path, fields).await
    }

    pub async fn page(&self, query: &str) -> Reply {
        self.teacher.open(self.server(), &format!("{}{query}", self.path)).await.expect(200)
    }

    /// Each row of the class's export.
    pub async fn rows(&self) -> Vec<String> {
        let file = self.page("/export/class.csv").await;
        file.text.lines().skip(1).map(str::to_owned).collect()
    }

    async fn join_page(&self) -> Reply {
        Browser::new().open(self.server(), &format!("/j/{}", self.room.code)).await
    }

    async fn rename_seat(&self, seat: u32, name: &str) {
        let page = format!("/teacher/rooms/{}/seats/{seat}", self.room.code);
        self.server().form(TOKEN, &page, &[("name", name), ("team", "0")]).await.expect(303);
    }

    /// Gives the question that was asked first.
    async fn erase_seat(&self, seat: u32) -> Reply {
        let page = self.room.teacher_page(&format!("/seats/{seat}")).await;
        let form = page.form_with("/erase").with("seat", &seat.to_string());
        let question = self.teacher.send(self.server(), &form).await.expect(200);
        self.teacher.send(self.server(), &question.form_with("danger")).await.expect(200);
        question
    }

    fn stores<const N: usize>(&self, texts: [&str; N]) -> [bool; N] {
        texts.map(|text| self.server().stores(text))
    }
}

#[tokio::test]
async fn the_class_page_has_who_was_absent_and_needs_no_log_once_results_are_stored() {
    let mut term = Term::of("Amara\nJonas\nMei").await;
    term.practise(&["Amara", "jonas"]).await;
    term.server().post(TOKEN, &term.room.api("/check"), json!({})).await.expect(204);
    for (seat, choose) in [perfect, smallest].into_iter().enumerate() {
        crate::check::sit(&term.room, seat, choose, 20).await;
    }
    term.room.teacher_page("/review").await.says("Absent: <bdi translate=\"no\">Mei</bdi>.");
    term.change(&[("do", "add"), ("name", "Newcomer")]).await.expect(200);
    let expected = ["Amara,,0,has_it", "Jonas,,0,not_yet", "Mei,,0,absent", "Newcomer,,0,"];
    assert_eq!(term.rows().await, expected);

    term.server().sql("UPDATE events SET body = 'damaged'").await;
    term.room.server.restart();
    assert_eq!(term.rows().await, expected);
    term.page("").await.says("1 of 2 has it");
}

#[tokio::test]
async fn results_are_worked_out_again_after_a_failed_load_and_after_an_upgrade() {
    let mut term = Term::of("Amara\nJonas").await;
    term.practise(&["Amara"]).await;
    term.server().sql("UPDATE events SET version = version + 100; DELETE FROM room_results").await;
    term.room.server.restart();
    assert_eq!(term.rows().await, ["Amara,,0", "Jonas,,0"]);
    term.server().sql("UPDATE events SET version = version - 100").await;
    let rows = term.rows().await;
    assert_eq!(rows[1], "Jonas,,0,absent");

    let from_before = "DELETE FROM pupil_results; UPDATE room_results SET judged_by = '0.0.1'";
    term.server().sql(from_before).await;
    assert_eq!(term.rows().await, rows);
}

#[tokio::test]
async fn corrections_reach_open_rooms_and_history_follows_the_student() {
    let mut term = Term::of("Amra\nJonas\nMei\nSam").await;
    term.teacher.make_list(term.server(), "9C", b"Olga").await;
    term.practise(&["Amra", "Jonas", "Typed"]).await;
    for fields in [
        &[("do", "correct"), ("student", "1"), ("name", "Amara")][..],
        &[("do", "move"), ("student", "2"), ("to", "2")],
        &[("do", "archive"), ("student", "3")],
        &[("do", "add"), ("name", "Typed")],
        &[("do", "add"), ("name", "Late")],
        &[("do", "rename"), ("class_name", "Nine B")],
    ] {
        term.change(fields).await.expect(200);
    }
    term.change(&[("do", "rename"), ("class_name", "9C")]).await.expect(409);
    term.room.server.restart();

    let offered = term.join_page().await;
    assert_eq!(
        ["Late", "Sam", "Mei", "Typed"].map(|name| offered.text.contains(name)),
        [true, true, false, false]
    );
    assert_eq!(term.stores(["Amara"]), [true]);
    term.room.teacher_page("/seats/1").await.says("<bdi translate=\"no\">Amara</bdi></h1>");
    let came = ",,0,too_few_answers";
    let expected = [
        &format!("Amara{came}"),
        "Late,,0,",
        "Sam,,0,absent",
        &format!("Typed{came}"),
        "Jonas,,1,too_few_answers",
        "Mei,,1,absent",
    ];
    assert_eq!(term.rows().await, expected);
    let moved = term.teacher.open(term.server(), "/teacher/lists/2?student=2").await;
    moved.says(&format!("/teacher/rooms/{}/review/2", term.room.code));
}

#[tokio::test]
async fn a_room_without_a_class_and_its_typed_names_can_be_linked_afterwards() {
    let mut term = Term::of("Amara\nJonas Berg").await;
    term.room
        .open_another(json!({"lesson": "practice", "pace": "instant", "board": {"piles": [2]}}), 0)
        .await;
    for name in ["amara", "Jo"] {
        term.room.join(json!({"name": name})).await;
    }
    term.room.start().await;
    term.room.play_out(&mut perfect).await;
    term.change(&[("do", "adopt"), ("room", &term.room.code)]).await.says("1 student typed a name");
    assert_eq!(term.rows().await, ["Amara,,0,too_few_answers", "Jonas Berg,,0,absent"]);
    let seat = format!("/teacher/rooms/{}/seats/2", term.room.code);
    term.server().form(TOKEN, &seat, &[("really", "listed"), ("place", "1")]).await.expect(303);
    assert_eq!(term.rows().await[1], "Jonas Berg,,0,too_few_answers");
}

#[tokio::test]
async fn a_class_keeps_its_long_team_names_its_nicknames_and_its_place_in_the_set_up() {
    let list = "Name,Team\nSam,Wednesday afternoon group 1\nSam,Wednesday afternoon group 2";
    let mut term = Term::of(list).await;
    let set_up = term.teacher.open(term.server(), "/teacher/new?list=1").await;
    set_up.says("The class has 2 teams").says("?lesson=pairs&#38;list=1");
    term.open_room(&[("nicknames", "on")], &[]).await;
    term.join_page().await.says("Wednesday…n group 1").says("Wednesday…n group 2");

    let join = format!("/j/{}", term.room.code);
    let phone = Browser::new();
    for _ in 0..2 {
        let seat = phone.submit(term.server(), &join, &[("place", "1")]).await.expect(200);
        assert!(seat.path.ends_with("/1") && !seat.text.contains("Sam"));
    }
    term.room.teacher_page("/seats/1").await.says("Sam (2)");
}

#[tokio::test]
async fn a_renamed_seat_is_erased_as_who_it_is_and_not_as_the_name_that_it_tapped() {
    for list in ["Niamh\nBenedict", "Niamh\nOlga"] {
        let mut term = Term::of(list).await;
        term.open_room(&[("title", "Earlier")], &["Niamh"]).await;
        term.open_room(&[("title", "Today")], &["Niamh"]).await;
        if list.contains("Benedict") {
            let page = format!("/teacher/rooms/{}/seats/1", term.room.code);
            let really = [("really", "listed"), ("place", "1")];
            term.server().form(TOKEN, &page, &really).await.expect(303);
        } else {
            term.rename_seat(1, "Benedict").await;
        }
        let question = term.erase_seat(1).await;
        question.says("words of <bdi translate=\"no\">Benedict</bdi>?");
        if list.contains("Benedict") {
            question.says("from the 2 rooms below").says("Earlier").says("Today");
        } else {
            question
                .says("from this room only")
                .says("<bdi translate=\"no\">Niamh</bdi></b>, whose name");
        }
        assert_eq!(term.stores(["Niamh", "Benedict"]), [true, false]);
        term.page("").await.says("Niamh");
        term.join_page().await.says("Niamh");
    }
}

#[tokio::test]
async fn a_student_who_was_added_late_or_was_removed_is_erased_too() {
    let mut term = Term::of("Xanthippe\nOlga").await;
    term.open_room(&[], &["Xanthippe", "Wilhelmina"]).await;
    for name in ["Wilhelmina", "Zebedee"] {
        term.change(&[("do", "add"), ("name", name)]).await.expect(200);
    }
    term.room.join(json!({"name": "zebedee"})).await;
    for student in ["3", "4"] {
        term.change(&[("do", "erase"), ("student", student)]).await.expect(200);
    }
    term.room.teacher_does(&[("do", "remove"), ("seat", "1")]).await.expect(303);
    term.room.teacher_page("").await.says("/seats/1\"><bdi translate=\"no\">Xanthippe");
    term.erase_seat(1).await.says("from the class <bdi translate=\"no\">9B</bdi>");
    assert_eq!(
        term.stores(["Xanthippe", "Wilhelmina", "Zebedee", "Olga"]),
        [false, false, false, true]
    );
}

#[tokio::test]
async fn erasing_goes_past_a_damaged_room_and_names_it() {
    let mut term = Term::of("Xanthippe\nOlga").await;
    for title in ["First", "Broken", "Last"] {
        term.open_room(&[("title", title)], &["Xanthippe"]).await;
    }
    let damage =
        "UPDATE events SET body = '?' WHERE room IN (SELECT room FROM texts WHERE body = 'Broken')";
    term.server().sql(damage).await;
    term.room.server.restart();
    let after = term.change(&[("do", "erase"), ("student", "1")]).await.expect(200);
    after.says("<bdi translate=\"no\">Broken</bdi> is damaged");
    assert_eq!(term.stores(["Xanthippe", "Olga"]), [false, true]);
}

#[tokio::test]
async fn an_erasure_that_was_cut_short_is_finished_after_a_restart() {
    let mut term = Term::of("Xanthippe\nOlga").await;
    term.open_room(&[], &["Xanthippe"]).await;
    term.server().sql("UPDATE pupils SET erasing = 1 WHERE id = 1").await;
    term.room.server.restart();
    assert!(!term.page("").await.text.contains("Xanthippe"));
    for _ in 0..300 {
        if !term.server().stores("Xanthippe") {
            break;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    assert_eq!(term.stores(["Xanthippe", "Olga"]), [false, true]);
}

#[tokio::test]
async fn the_teacher_chooses_a_gradebooks_names_and_a_double_choice_loses_nothing() {
    let mut term = Term::of("Imani Okoro\nJonas Berg\nMei Tanaka").await;
    term.practise(&["Imani Okoro"]).await;
    let send = async |path: &str, fields: &[(&str, &str)]| {
        let mut form = reqwest::multipart::Form::new().text("points", "10").text("heading", "Nim");
        for &(name, value) in fields {
            let part = reqwest::multipart::Part::text(value.to_owned());
            form = form.part(
                name.to_owned(),
                if name == "file" { part.file_name("marks.csv") } else { part },
            );
        }
        let address = format!("{}/marks{path}", term.path);
        Reply::of(
            term.teacher.request(term.server(), reqwest::Method::POST, &address).multipart(form),
        )
        .await
    };
    let file =
        "Name,Known as\nAda Okoro,Imani Okoro\nNils Berg,Jonas T. Berg\nYu Tanaka,M Tanaka\n";
    let first = send("", &[("file", file)]).await.expect(200);
    let book = first.says("Matched 0 of 3").between("name=\"book\" value=\"", "\"");
    let chosen = [("book", &*book), ("column", "1"), ("column", "")];
    send("", &chosen)
        .await
        .says("Matched 1 of 3")
        .says("Could this be <bdi translate=\"no\">Jonas Berg");

    let rows = |last| [&chosen[..], &[("row_1", "2"), ("row_2", last)]].concat();
    let refused = send("/file", &rows("2")).await.expect(422);
    refused.says("cannot both be").says("name=\"row_0\" value=\"1\">");
    assert_eq!(refused.text.matches("value=\"2\" selected").count(), 2);
    let marked = send("/file", &rows("3")).await.expect(200);
    assert_eq!(
        marked.text,
        "Name,Known as,Nim\nAda Okoro,Imani Okoro,\nNils Berg,Jonas T. Berg,0\nYu Tanaka,M Tanaka,0\n"
    );
}
