//! Sign-in cards, homework and marks.

use reqwest::Method;
use serde_json::json;

use crate::{
    classes::Term,
    server::NOT_AGREED,
    server::{Browser, Reply, TOKEN},
};

/// A class of Amara and Jonas, who have cards and a homework to invent a game.
pub async fn term_with_homework() -> Term {
    set_homework(Term::of("Amara\nJonas").await, &[]).await
}

pub async fn set_homework(mut term: Term, choices: &[(&str, &str)]) -> Term {
    let fields = [("invent", "on"), ("due", "2099-01-01"), ("instructions", "<b>Think</b>")];
    let fields = [&fields, choices].concat();
    let page =
        term.teacher.submit(term.server(), &format!("{}/homework", term.path), &fields).await;
    term.room.code = page.says("only on this network").between("id=\"link-", "\"");
    term
}

pub async fn cards(term: &Term) -> Vec<String> {
    let page = term.page("?tab=cards").await;
    let starts = page.text.split("\"card-code\" translate=\"no\">").skip(1);
    starts.map(|rest| rest.split('<').next().unwrap().to_owned()).collect()
}

pub async fn sign_in(term: &Term, phone: &Browser, code: &str) -> Reply {
    phone.submit(term.server(), "/card", &[("code", code), ("room", &term.room.code)]).await
}

pub async fn opens(term: &Term, phone: &Browser, seat: &str) -> bool {
    phone.open(term.server(), seat).await.text.contains("left to do")
}

pub async fn invent(term: &Term, phone: &Browser, seat: &str, piles: &str, why: &str) -> Reply {
    let fields = [("piles", piles), ("take", "any"), ("first_wins", "true"), ("why", why)];
    phone.submit(term.server(), &format!("{seat}/invent"), &fields).await
}

/// It is the room's first game.
async fn invent_and_win(term: &Term, phone: &Browser, seat: &str) {
    invent(term, phone, seat, "3", "Take them all").await.expect(200);
    let play = [("do", "play"), ("game", "1"), ("ply", "0")];
    for choice in [[("first", "true")].as_slice(), &[("piles", "1"), ("amount", "3")]] {
        phone.submit(term.server(), seat, &[&play, choice].concat()).await.expect(200);
    }
}

#[tokio::test]
async fn a_card_opens_its_own_seat_on_any_device_and_nothing_of_another_students() {
    let mut term = term_with_homework().await;
    let codes = cards(&term).await;
    let (phone, laptop, jonas) = (Browser::new(), Browser::new(), Browser::new());
    let seat = sign_in(&term, &phone, &codes[0]).await;
    seat.says("1 thing left to do").says("&#60;b&#62;Think");
    let other_seat = sign_in(&term, &jonas, &codes[1]).await.path;
    term.room.server.restart();
    let as_typed = codes[0].to_lowercase().replace('-', " ");
    assert_eq!(sign_in(&term, &laptop, &as_typed).await.path, seat.path);
    assert!(opens(&term, &phone, &seat.path).await && !opens(&term, &phone, &other_seat).await);
    assert!(!phone.open(term.server(), "/card").await.says("Amara").text.contains("Jonas"));

    term.room.open_another(json!({}), 0).await;
    let not_hers = [("do", "enter"), ("room", &term.room.code)];
    phone.submit(term.server(), "/card", &not_hers).await.expect(404);

    // The family's laptop passes to Jonas.
    sign_in(&term, &laptop, &codes[1]).await.says("Hello, <bdi translate=\"no\">Jonas");
    assert!(!opens(&term, &laptop, &seat.path).await);
}

#[tokio::test]
async fn a_card_takes_its_seat_back_from_whoever_tapped_the_name() {
    let term = set_homework(Term::of("Amara\nJonas").await, &[("tap_names", "on")]).await;
    term.change(&[("do", "make_cards")]).await.expect(200);
    let (joker, amara) = (Browser::new(), Browser::new());
    let join = format!("/j/{}", term.room.code);
    let seat = joker.submit(term.server(), &join, &[("place", "0")]).await.path;
    assert!(opens(&term, &joker, &seat).await);
    assert_eq!(sign_in(&term, &amara, &cards(&term).await[0]).await.path, seat);
    assert!(!opens(&term, &joker, &seat).await);
}

#[tokio::test]
async fn a_replaced_card_opens_nothing_and_the_work_stays() {
    let mut term = term_with_homework().await;
    let (old, phone) = (cards(&term).await, Browser::new());
    let seat = sign_in(&term, &phone, &old[0]).await.path;
    invent(&term, &phone, &seat, "3", "Take them all").await.expect(200);
    term.change(&[("do", "replace_card"), ("student", "1")]).await.expect(200);
    term.room.server.restart();

    let new = cards(&term).await;
    assert!(new[0] != old[0] && new[1] == old[1]);
    phone.open(term.server(), "/card").await.says("Sign in with your card");
    assert!(!phone.open(term.server(), &seat).await.text.contains("form class=\"turn"));
    assert!(sign_in(&term, &phone, &old[0]).await.status >= 400);
    assert_eq!(sign_in(&term, &phone, &new[0]).await.path, seat);
    assert_eq!(term.rows().await, ["Amara,,0,begun", "Jonas,,0,not_started"]);
}

#[tokio::test]
async fn guessing_at_one_card_keeps_nobody_else_out() {
    let term = term_with_homework().await;
    let codes = cards(&term).await;
    let guess = format!("{}{}", &codes[0][..5], &codes[1][5..]);
    let mut statuses = Vec::new();
    for _ in 0..12 {
        let guesser = Browser::new();
        guesser.open(term.server(), "/card").await;
        statuses.push(sign_in(&term, &guesser, &guess).await.status);
    }
    assert!(statuses[0] != 429 && statuses[11] == 429, "{statuses:?}");

    let guesser = Browser::new();
    guesser.open(term.server(), "/card").await;
    for _ in 0..25 {
        sign_in(&term, &guesser, "BBBBB-BBBBB").await;
    }
    sign_in(&term, &guesser, &codes[1]).await.expect(429);
    let jonas = Browser::new();
    jonas.open(term.server(), "/card").await;
    sign_in(&term, &jonas, &codes[1]).await.says("left to do");
}

#[tokio::test]
async fn an_invention_can_be_large_and_is_answered_and_erased_with_the_card() {
    let term = term_with_homework().await;
    let (codes, amara, jonas) = (cards(&term).await, Browser::new(), Browser::new());
    let seat = sign_in(&term, &amara, &codes[0]).await.path;
    let (argument, twenty_piles) = ("Quixotic. ".repeat(200), "3 ".repeat(20));
    for (piles, why) in [("101", "Why"), (&"1 ".repeat(21), "Why"), ("3", &format!("{argument}ab"))]
    {
        invent(&term, &amara, &seat, piles, why).await.expect(422);
    }
    invent(&term, &amara, &seat, &twenty_piles, &argument).await.expect(200);
    let other_seat = sign_in(&term, &jonas, &codes[1]).await.path;
    invent(&term, &jonas, &other_seat, "100", "Take them all").await.expect(200);

    let answers = term.room.teacher_page("/answers").await;
    answers.says("The prediction is wrong").says("The prediction is right");
    let reply = [("do", "reply"), ("answer", "1"), ("reply", "Try pairing them, Zebedee")];
    term.room.teacher_does(&reply).await;
    let private = ["Quixotic", "Zebedee", &codes[0][6..]];
    assert_eq!(private.map(|text| term.server().stores(text)), [true; 3]);

    term.change(&[("do", "erase"), ("student", "1")]).await.expect(200);
    assert_eq!(private.map(|text| term.server().stores(text)), [false; 3]);
    amara.open(term.server(), "/card").await.says("Sign in with your card");
}

#[tokio::test]
async fn a_homeworks_own_page_has_its_date_its_link_and_each_goal() {
    let mut term = Term::of("Amara\nJonas\nMei").await;
    let goals = [
        ("board", "21-coins"),
        ("check", "on"),
        ("invent", "on"),
        ("due", "2099-01-01"),
        ("tap_names", "on"),
    ];
    let set = term.teacher.submit(term.server(), &format!("{}/homework", term.path), &goals).await;
    term.room.code = set.between("id=\"link-", "\"");
    let (join, amara, jonas) = (format!("/j/{}", term.room.code), Browser::new(), Browser::new());
    let seat = amara.submit(term.server(), &join, &[("place", "0")]).await.path;
    amara.submit(term.server(), &seat, &[("do", "begin_check"), ("tried", "0")]).await.expect(200);

    let seat = jonas.submit(term.server(), &join, &[("place", "1")]).await.path;
    invent_and_win(&term, &jonas, &seat).await;

    let page = term.room.teacher_page("").await;
    page.says("is due on Thu 1 Jan").says("Finished: 0. Begun: 2. Not started: 1.");
    page.says(&format!("{join}</code>"));
    let row = |name: &str| page.between(&format!("{name}</bdi>"), "</tr>");
    assert!(row("Amara").contains("Tries left: 9") && !row("Amara").contains("Done"));
    assert!(row("Jonas").contains("✓ Done") && !row("Jonas").contains("Tries"));
    let dashboard = term.teacher.open(term.server(), "/teacher").await;
    dashboard.says("Homework ·");
}

#[tokio::test]
async fn the_first_student_to_finish_a_homework_does_not_end_it_for_the_rest() {
    let term = term_with_homework().await;
    let amara = Browser::new();
    let seat = sign_in(&term, &amara, &cards(&term).await[0]).await.path;
    invent_and_win(&term, &amara, &seat).await;

    let page = term.room.teacher_page("").await;
    assert!(!page.says("Finished: 1.").text.contains("End the activity"));
    for verb in ["end", "again"] {
        let question = term.room.teacher_does(&[("do", verb), ("activity", "1"), NOT_AGREED]).await;
        question.says("Close this homework?");
    }
    sign_in(&term, &Browser::new(), &cards(&term).await[1]).await.says("1 thing left to do");
}

#[tokio::test]
async fn a_closed_homework_offers_no_lesson_to_follow_it() {
    let term = term_with_homework().await;
    term.room.teacher_does(&[("do", "end"), ("activity", "1")]).await.expect(303);
    term.room.teacher_does(&[("do", "reveal"), ("activity", "1"), ("part", "0")]).await.expect(303);
    let projector = term.server().get(TOKEN, &format!("/screen/{}", term.room.code)).await;
    for page in [term.room.teacher_page("").await, projector] {
        let text = page.expect(200).text;
        assert!(!text.contains("value=\"again\"") && !text.contains("value=\"sequel\""));
    }
}

#[tokio::test]
async fn a_gradebook_comes_back_with_one_more_column_and_is_not_stored() {
    let mut term = Term::of("Zoë Müller\nSam Reed\nSam Reed\nMei Lin").await;
    term.open_room(&[], &["Zoë Müller", "Sam Reed"]).await;
    let file: &[u8] =
        b"Student;ID;Essay\r\n    Points Possible;;20\r\n\"MULLER, Zo\xeb\";S90210;7,5\r\n\
        Reed, Sam;2;\r\nLin, Mei;3;=1+1\r\nStranger, A;4;\r\n";
    let request = term.server().request(Method::POST, &term.room.api("/gradebook"));
    let reply = request.bearer_auth(TOKEN).body(file).send().await.unwrap();
    let heading = format!("Student;ID;Essay;Last Coin {}\r\n", term.room.code);
    let rows = b"    Points Possible;;20;100\r\n\"MULLER, Zo\xeb\";S90210;7,5;100\r\n\
        Reed, Sam;2;;\r\nLin, Mei;3;=1+1;0\r\nStranger, A;4;;\r\n";
    let expected = [heading.as_bytes(), rows].concat();
    assert_eq!(
        reply.bytes().await.unwrap().escape_ascii().to_string(),
        expected.escape_ascii().to_string()
    );
    assert!(!term.server().stores("S90210"));
}

#[tokio::test]
async fn a_homeworks_link_shows_no_name_and_lets_nobody_in_without_a_card() {
    let term = term_with_homework().await;
    let (server, stranger, code) = (term.server(), Browser::new(), &term.room.code);
    let seat = sign_in(&term, &Browser::new(), &cards(&term).await[0]).await.path;
    let (join, recover) = (format!("/j/{code}"), format!("/j/{code}/recover"));
    for path in [&join, &format!("{join}?new&name"), &recover, &format!("/screen/{code}"), &seat] {
        let page = stranger.open(server, path).await.expect(200).text;
        assert!(!page.contains("Amara") && !page.contains("Jonas"), "{path}");
    }
    for fields in [[("place", "1")], [("name", "Jonas")], [("name", "Nobody")]] {
        stranger.submit(server, &join, &fields).await.expect(403).says("You need your card");
    }
    for name in ["Amara", "Nobody"] {
        stranger.submit(server, &recover, &[("name", name), ("ask", "on")]).await.expect(403);
    }
    let script = server.post("", &term.room.api("/seats"), json!({"name": "Jonas"})).await;
    script.refused(403, "card_needed");
}

#[tokio::test]
async fn each_student_has_a_link_of_their_own_even_one_who_is_added_later() {
    let term = term_with_homework().await;
    term.change(&[("do", "add"), ("name", "Mei")]).await.expect(200);
    let links = term.page("/export/cards.csv").await.table();
    assert_eq!(links.len(), 3);
    let (phone, link) = (Browser::new(), &links[2]["link"]);
    term.page("?tab=cards").await.says(link);
    let page = phone.open(term.server(), &link[link.find("/card").unwrap()..]).await;
    let form =
        page.form_with("Sign in").with("code", &page.between("name=\"code\" value=\"", "\""));
    phone.send(term.server(), &form).await.says("Mei").says("Invent a game");
}

#[tokio::test]
async fn every_page_of_a_homework_lets_the_next_child_in() {
    let term = term_with_homework().await;
    let (codes, tablet) = (cards(&term).await, Browser::new());
    let seat = sign_in(&term, &tablet, &codes[0]).await.path;
    let not_you = format!("/j/{}?new", term.room.code);
    let link = format!("<a href=\"{not_you}\">Not you?");
    for page in ["", "/invent", "/review"] {
        tablet.open(term.server(), &format!("{seat}{page}")).await.says(&link);
    }
    invent(&term, &tablet, &seat, "3", "Take them all").await.says("Stop this game").says(&link);
    let form = tablet.open(term.server(), &not_you).await.form_with("Sign in");
    let next = tablet.send(term.server(), &form.with("code", &codes[1])).await;
    assert_ne!(next.says("Jonas").path, seat);
    assert!(!next.text.contains("Amara"));
}

#[tokio::test]
async fn a_fresh_start_sets_the_work_aside_and_gives_every_try_back() {
    let check = [("board", "21-coins"), ("check", "on")];
    let term = set_homework(Term::of("Amara").await, &check).await;
    let (card, phone) = (cards(&term).await.remove(0), Browser::new());
    let seat = sign_in(&term, &phone, &card).await.path;
    phone.submit(term.server(), &seat, &[("do", "begin_check"), ("tried", "0")]).await.expect(200);
    assert_eq!(term.rows().await, ["Amara,,0,begun"]);

    let fresh_start = [("do", "fresh_start"), ("seat", "1"), NOT_AGREED];
    term.room.teacher_does(&fresh_start).await.says("Give <bdi translate=\"no\">Amara");
    for _ in 0..2 {
        term.room.teacher_does(&fresh_start[..2]).await.expect(303);
    }
    assert_eq!(term.rows().await, ["Amara,,0,not_started"]);
    phone.open(term.server(), &seat).await.says("given you a fresh start");
    let form =
        phone.open(term.server(), &format!("/j/{}", term.room.code)).await.form_with("Go in");
    phone.send(term.server(), &form.with("do", "enter")).await.says("name=\"tried\" value=\"0\"");
}

#[tokio::test]
async fn replacing_a_card_signs_out_a_pushed_out_device_and_one_that_used_the_seat_code() {
    let term = set_homework(Term::of("Amara").await, &[("tap_names", "on")]).await;
    term.change(&[("do", "make_cards")]).await.expect(200);
    let (card, first) = (cards(&term).await.remove(0), Browser::new());
    let seat = sign_in(&term, &first, &card).await.path;
    let mut page = None;
    for _ in 0..10 {
        page = Some(sign_in(&term, &Browser::new(), &card).await);
    }
    assert!(!opens(&term, &first, &seat).await);

    let page = page.unwrap().between("Seat code", "</p>");
    let code = page.split(|c: char| !c.is_ascii_uppercase()).find(|word| word.len() == 5).unwrap();
    let (borrower, recover) = (Browser::new(), format!("/j/{}/recover", term.room.code));
    let with_code = [("name", "Amara"), ("seat_code", code)];
    borrower.submit(term.server(), &recover, &with_code).await.says("left to do");
    term.change(&[("do", "replace_card"), ("student", "1")]).await.expect(200);
    assert!(!opens(&term, &borrower, &seat).await);
    borrower.submit(term.server(), &recover, &with_code).await.expect(403);
}

#[tokio::test]
async fn a_device_that_races_the_replacing_of_its_card_is_out() {
    let term = term_with_homework().await;
    for _ in 0..20 {
        let (card, phone) = (cards(&term).await.remove(0), Browser::new());
        let replace = [("do", "replace_card"), ("student", "1")];
        let (signed_in, _) = tokio::join!(sign_in(&term, &phone, &card), term.change(&replace));
        assert!(signed_in.status < 500);
        assert!(!opens(&term, &phone, &format!("/r/{}/1", term.room.code)).await);
    }
}

#[tokio::test]
async fn an_archived_student_can_still_sign_out() {
    let term = term_with_homework().await;
    let phone = Browser::new();
    let seat = sign_in(&term, &phone, &cards(&term).await[0]).await.path;
    term.change(&[("do", "archive"), ("student", "1")]).await.expect(200);
    let form =
        phone.open(term.server(), "/card").await.form_with("sign_out").with("do", "sign_out");
    phone.send(term.server(), &form).await.expect(200);
    assert!(!opens(&term, &phone, &seat).await);
}

#[tokio::test]
async fn a_card_typed_on_the_front_page_signs_in_at_the_first_press() {
    let term = term_with_homework().await;
    let phone = Browser::new();
    let form = phone.open(term.server(), "/").await.form_with("Next");
    let mistyped = phone.submit(term.server(), "/", &[("code", &cards(&term).await[1][1..])]).await;
    assert!(mistyped.says("Sign in with your card").status >= 400);
    phone
        .send(term.server(), &form.with("code", &cards(&term).await[1]))
        .await
        .says("Hello, <bdi translate=\"no\">Jonas");
}

#[tokio::test]
async fn a_closed_homework_opens_again_with_its_work_until_its_names_are_gone() {
    let mut term = term_with_homework().await;
    let (codes, amara, jonas) = (cards(&term).await, Browser::new(), Browser::new());
    let seat = sign_in(&term, &amara, &codes[0]).await.path;
    invent_and_win(&term, &amara, &seat).await;
    let (close, reopen) = ([("do", "end"), ("activity", "1")], [("do", "reopen")]);
    term.room.teacher_does(&close).await.expect(303);
    term.room.teacher_page("").await.says("Open the homework again");
    for _ in 0..2 {
        term.room.teacher_does(&reopen).await.expect(303);
    }
    term.room.server.restart();
    assert_eq!(
        term.room.teacher_page("").await.text.matches("Opened the homework again").count(),
        1
    );
    assert_eq!(term.server().count("SELECT ended_early FROM activities").await, 0);
    amara.open(term.server(), &seat).await.says("All done");
    let late = sign_in(&term, &jonas, &codes[1]).await.path;
    invent(&term, &jonas, &late, "3", "Take them all").await.says("Stop this game");

    term.room.teacher_does(&close).await.expect(303);
    term.server()
        .form(TOKEN, &format!("/teacher/rooms/{}/erase", term.room.code), &[("seat", "all")])
        .await
        .expect(303);
    term.room.teacher_does(&reopen).await.expect(409);
}

#[tokio::test]
async fn marks_are_offered_once_there_is_something_to_mark() {
    let term = Term::of("Amara\nJonas").await;
    assert!(!term.page("").await.text.contains("/marks"));
    set_homework(term, &[]).await.page("").await.says("/marks");
}
