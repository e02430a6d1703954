//! Views are cached and shared, and yet everyone gets their own language.

use reqwest::Method;
use serde_json::json;

use crate::{
    personas::Class,
    server::{Browser, Reply},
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
