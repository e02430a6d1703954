//! Views are cached and shared, and yet everyone gets their own language.

use reqwest::Method;
use serde_json::json;

use crate::{
    personas::Class,
    server::{Browser, Reply, Server, TOKEN},
    translations::locales,
};

const ENGLISH: &str = "en";
const PSEUDO: &str = "en-XA";

struct Phone<'a> {
    class: &'a Class,
    browser: Browser,
    seat: String,
}

impl<'a> Phone<'a> {
    async fn join(class: &'a Class, name: &str, team: &str) -> Self {
        let browser = Browser::new();
        let link = format!("/j/{}", class.code);
        let joined = browser.submit(&class.server, &link, &[("name", name), ("team", team)]).await;
        Self { class, browser, seat: joined.expect(200).path }
    }

    async fn poll(&self, path: &str, language: &str, seen: Option<&Reply>) -> Reply {
        let query = seen.map(|seen| format!("?seen={}", tag(seen))).unwrap_or_default();
        let request =
            self.browser.request(&self.class.server, Method::GET, &format!("{path}{query}"));
        Reply::of(request.header("x-live", "1").header("accept-language", language))
            .await
            .expect(200)
    }
}

fn tag(reply: &Reply) -> &str {
    reply.headers["x-tag"].to_str().unwrap()
}

fn is_pseudo(reply: &Reply) -> bool {
    reply.text.contains(|letter| ('ⓐ'..='ⓩ').contains(&letter))
}

#[tokio::test]
async fn a_poll_in_another_language_has_another_tag_and_is_answered_at_once() {
    let class = Class::open(json!({"teams": 2}), 0).await;
    let phone = Phone::join(&class, "Amara", "0").await;
    for path in [&phone.seat, &format!("/screen/{}", class.code)] {
        let english = phone.poll(path, ENGLISH, None).await;
        let pseudo = phone.poll(path, PSEUDO, Some(&english)).await;
        assert_ne!(tag(&english), tag(&pseudo), "{path}");
        assert!(is_pseudo(&pseudo) && !is_pseudo(&english), "{path}");
    }
}

#[tokio::test]
async fn teammates_each_get_the_shared_game_in_their_own_language() {
    let class = Class::open(json!({"teams": 2, "pace": "instant", "decide": "anyone"}), 0).await;
    let amara = Phone::join(&class, "Amara", "0").await;
    let jonas = Phone::join(&class, "Jonas", "0").await;
    Phone::join(&class, "Mei", "1").await;
    class.start().await;
    let amara_saw = amara.poll(&amara.seat, ENGLISH, None).await;
    let jonas_saw = jonas.poll(&jonas.seat, PSEUDO, None).await;

    let order = [("do", "play"), ("game", "1"), ("ply", "0"), ("first", "true")];
    class.teacher_does(&order).await.expect(303);
    // The second time, both drawings come from the cache.
    for _ in 0..2 {
        let english = amara.poll(&amara.seat, ENGLISH, Some(&amara_saw)).await;
        let pseudo = jonas.poll(&jonas.seat, PSEUDO, Some(&jonas_saw)).await;
        assert_eq!(english.headers["x-part"], "game");
        assert_eq!(pseudo.headers["x-part"], "game");
        assert!(is_pseudo(&pseudo) && !is_pseudo(&english));
    }
}

/// The page's language and direction, for a browser that asks for `accepted`.
async fn language_of(browser: &Browser, server: &Server, path: &str, accepted: &str) -> String {
    let request = browser.request(server, Method::GET, path).header("accept-language", accepted);
    let page = Reply::of(request).await;
    format!("{} {}", page.between("<html lang=\"", "\""), page.between(" dir=\"", "\""))
}

#[tokio::test]
async fn a_browser_gets_the_nearest_language_that_it_asks_for() {
    let (server, browser) = (Server::start(), Browser::new());
    for tag in ["en", "es", "fr", "de", "pt-BR", "uk", "ar", "zh-Hans"] {
        assert!(locales().contains_key(tag), "{tag}");
    }
    for (accepted, given) in [
        ("es-419,es;q=0.9", "es ltr"),
        ("fr-CA", "fr ltr"),
        ("tlh, de-AT;q=0.8, en;q=0.5", "de ltr"),
        ("en;q=0.2, uk-UA;q=0.9", "uk ltr"),
        ("pt", "pt-BR ltr"),
        ("pt-PT,en;q=0.5", "pt-BR ltr"),
        ("ar-EG", "ar rtl"),
        ("zh-CN,zh;q=0.9", "zh-Hans ltr"),
        ("it, *;q=0.1", "en ltr"),
    ] {
        assert_eq!(language_of(&browser, &server, "/", accepted).await, given, "{accepted}");
    }
}

#[tokio::test]
async fn a_persons_choice_beats_the_rooms_which_beats_the_browsers() {
    let mut class = Class::open(json!({"teams": 2}), 0).await;
    let Phone { browser: phone, seat, .. } = Phone::join(&class, "Amara", "0").await;
    let teacher = Browser::teacher(&class.server).await;
    let (screen, room) =
        (format!("/screen/{}", class.code), format!("/teacher/rooms/{}", class.code));
    class.teacher_does(&[("do", "language"), ("language", "xx")]).await.expect(422);
    class.teacher_does(&[("do", "language"), ("language", "ar")]).await.expect(303);
    class.server.restart();
    let server = &class.server;
    assert_eq!(language_of(&phone, server, &seat, "fr").await, "ar rtl");
    assert_eq!(language_of(&teacher, server, &room, "fr").await, "fr ltr");

    let chosen = phone.submit(server, "/language", &[("language", "de"), ("back", &seat)]).await;
    assert_eq!(chosen.path, seat);
    assert_eq!(language_of(&phone, server, &seat, "fr").await, "de ltr");
    assert_eq!(language_of(&phone, server, &screen, "fr").await, "ar rtl");

    phone.submit(server, "/language", &[("language", "")]).await.expect(200);
    class.teacher_does(&[("do", "language"), ("language", "")]).await.expect(303);
    assert_eq!(language_of(&phone, server, &seat, "fr").await, "fr ltr");
}

#[tokio::test]
async fn choosing_a_language_never_leads_to_another_site() {
    let server = Server::start();
    for back in ["//a.example", "/\\a.example", "https://a.example", "/\t/a.example", ""] {
        let reply = server.form("", "/language", &[("language", "es"), ("back", back)]).await;
        assert_eq!(reply.headers["location"], "/", "{back}");
    }
}

#[tokio::test]
async fn a_teacher_types_in_their_own_digits_and_words_and_the_teams_are_named_in_their_language() {
    let server = Server::start();
    let preview = server.get(TOKEN, "/teacher/boards?piles=٣،٥،٧&take=Beliebig").await;
    preview.says("A has 3, B has 5, C has 7").says("as many coins as you like");

    let request = server.request(Method::POST, "/teacher/new").bearer_auth(TOKEN);
    let opened = Reply::of(request.header("accept-language", "de").form(&[("teams", "٣")])).await;
    let room = server.get(TOKEN, opened.headers["location"].to_str().unwrap()).await;
    assert_eq!(room.says("Eulen").says("21 Münzen").text.matches("/teams/").count(), 3);
}

#[tokio::test]
async fn each_student_reads_the_built_in_hint_in_their_own_language() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let page = teacher.open(&server, "/teacher/new?lesson=experiment").await;
    let as_offered = page.between("There is a strategy that wins", "</textarea>");
    let hint = format!("There is a strategy that wins{as_offered}");
    let room = teacher
        .submit(&server, "/teacher/new", &[("lesson", "experiment"), ("hint", &hint)])
        .await
        .path;
    let phones = [Browser::new(), Browser::new()];
    let mut seats = Vec::new();
    for (phone, name) in phones.iter().zip(["Amara", "Jonas"]) {
        seats.push(
            phone
                .submit(&server, &room.replace("/teacher/rooms", "/j"), &[("name", name)])
                .await
                .path,
        );
    }
    teacher.submit(&server, &room, &[("do", "begin")]).await.expect(200);
    let mut pages = String::new();
    for (phone, seat) in phones.iter().zip(seats) {
        pages +=
            &Reply::of(phone.request(&server, Method::GET, &seat).header("accept-language", "de"))
                .await
                .text;
    }
    assert_eq!((pages.matches("eine Strategie").count(), pages.contains("There is a")), (1, false));
}
