//! What is sent, not what is visible: nothing gives the strategy away until the teacher does.

use std::{collections::BTreeMap, sync::LazyLock};

use reqwest::Method;
use serde_json::json;

use crate::{
    messages::{Message, Words},
    personas::{Class, smallest},
    server::{Browser, Reply, TOKEN},
    translations::locales,
};

/// The keys, links and classes with which JSON or a page gives a verdict or a best move.
const MARKUP: [&str; 6] =
    ["verdict", "best_moves", "win_chance", "class=\"mark", "class=\"best", "class=\"mistake"];

/// The messages that do. docs/developers/text.md says how one is marked as secret.
static SECRETS: LazyLock<BTreeMap<String, Vec<Message>>> = LazyLock::new(|| {
    locales().into_keys().map(|tag| (tag.clone(), Message::secrets_in(&tag))).collect()
});

/// The secret markup that is in a reply, and the ids of the secret messages.
fn tells(tag: &str, reply: &Reply) -> Vec<&'static str> {
    let text = &reply.text;
    let words = Words::of(text);
    let markup = MARKUP.into_iter().filter(|markup| text.contains(markup));
    let messages = SECRETS[tag].iter().filter(|message| message.is_in(&words));
    // The rules say that the end is gold. A second gold number would be the secret.
    let gold = (text.matches("class=\"gold").count() > 1).then_some("gold");
    markup.chain(gold).chain(messages.map(|message| message.id.as_str())).collect()
}

#[track_caller]
fn assert_told(told: &[&str], wanted: &[&str]) {
    for tell in wanted {
        assert!(told.contains(tell), "no {tell} in {told:?}");
    }
}

#[test]
fn the_known_verdicts_are_marked_as_secret() {
    let ids: Vec<&str> = SECRETS["en"].iter().map(|message| message.id.as_str()).collect();
    assert_told(
        &ids,
        &[
            "explain-smallest",
            "outlook-won",
            "replay-mistake",
            "retry-right",
            "retry-wrong-with-answer",
            "seat-question-right",
            "seat-question-wrong",
            "seat-question-answer",
            "sheet-first-wins",
            "sheet-second-wins",
            "run-where-it-wins",
            "projector-answer-leaving",
        ],
    );
}

/// A page that is refused for coming too fast would tell nothing, whatever it held.
async fn unhurried(request: reqwest::RequestBuilder) -> Reply {
    for _ in 0..50 {
        let reply = Reply::of(request.try_clone().unwrap()).await;
        if reply.status != 429 {
            return reply;
        }
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    }
    panic!("it is still refused");
}

struct Watched {
    class: Class,
    phone: Browser,
    seat: String,
}

impl Watched {
    async fn open(settings: serde_json::Value, students: usize) -> Self {
        let (class, phone) = (Class::open(settings, students).await, Browser::new());
        let seat = phone
            .submit(&class.server, &format!("/j/{}", class.code), &[("name", "Amara")])
            .await
            .path;
        class.start().await;
        Self { class, phone, seat }
    }

    /// The tells in everything that a phone, a script, the projector and the live dashboard get.
    async fn told(&self) -> Vec<&'static str> {
        self.told_in("en").await
    }

    async fn told_in(&self, tag: &str) -> Vec<&'static str> {
        let Self { class, phone, seat } = self;
        let get =
            |token: &str, path: &str| class.server.request(Method::GET, path).bearer_auth(token);
        let mut requests = vec![
            get(TOKEN, &format!("/teacher/rooms/{}", class.code)),
            get(TOKEN, &format!("/screen/{}", class.code)),
            get(&class.seats[0].token, &class.api("/view")),
        ];
        for page in [
            "",
            "/review",
            "/review?game=1&answer=0&first=true",
            "/sheet",
            "/robot?activity=1&part=0&show=test",
            "/robot?activity=1&part=1&as=python",
        ] {
            requests.push(phone.request(&class.server, Method::GET, &format!("{seat}{page}")));
        }
        let mut told = Vec::new();
        for request in requests {
            told.extend(tells(tag, &unhurried(request.header("accept-language", tag)).await));
        }
        told
    }

    async fn teacher(&self, fields: &[(&str, &str)]) {
        self.class.teacher_does(fields).await.expect(303);
    }
}

#[tokio::test]
async fn a_tournament_and_its_debrief_say_nothing_until_the_answer_is_shown() {
    let watched =
        Watched::open(json!({"pace": "instant", "decide": "anyone", "teams": 2}), 4).await;
    let class = &watched.class;
    assert_eq!(watched.told().await, [""; 0]);
    class.play_out(&mut smallest).await;
    assert_eq!(
        tells("en", &class.teacher_page("/games/1?move=3&lens=0").await),
        ["verdict"],
        "only the link to them"
    );
    watched.teacher(&[("do", "debrief"), ("activity", "1")]).await;
    assert_eq!(watched.told().await, [""; 0]);
    watched.teacher(&[("do", "wording"), ("formal", "true")]).await;
    assert_eq!(watched.told().await, [""; 0]);
    watched.teacher(&[("do", "wording"), ("formal", "false")]).await;

    watched.teacher(&[("do", "ask"), ("game", "1"), ("move", "3")]).await;
    let question = class.view(0).await["watching"].take();
    class
        .act(0, &question, "proposals", json!({"ply": question["ply"], "take": [1]}))
        .await
        .expect(204);
    for slide in ["0", "1", "3"] {
        watched.teacher(&[("do", "slide"), ("slide", slide)]).await;
        assert_eq!(watched.told().await, [""; 0], "slide {slide}");
    }
    watched.teacher(&[("do", "slide"), ("slide", "4")]).await;
    assert_told(&watched.told().await, &["gold", "gold-why"]);
    watched.teacher(&[("do", "slide"), ("slide", "2")]).await;
    assert_told(
        &watched.told().await,
        &["seat-question-answer", "projector-answer-leaving", "class=\"mark"],
    );
    let judged = class.teacher_page("/games/1?move=3&lens=0&verdicts").await;
    assert_told(&tells("en", &judged), &["lens-number-line", "gold"]);

    watched.teacher(&[("do", "again"), ("activity", "1")]).await;
    class.start().await;
    class.play_out(&mut smallest).await;
    let own = watched.phone.open(&class.server, &format!("{}/review", watched.seat)).await;
    assert!(
        (1..=2).contains(&own.text.matches("own-game").count()),
        "the second tournament is still secret"
    );
}

#[tokio::test]
async fn a_key_opens_one_part_of_the_pairs_lesson() {
    let watched = Watched::open(json!({"lesson": "pairs", "pace": "instant"}), 1).await;
    for game in 1..=8 {
        watched.teacher(&[("do", "award"), ("game", &game.to_string()), ("side", "0")]).await;
    }
    let robot =
        [("activity", "1"), ("part", "0"), ("program", "def take(): return 1"), ("then", "test")];
    let tested = watched
        .phone
        .submit(&watched.class.server, &format!("{}/robot", watched.seat), &robot)
        .await;
    tested.says("Here is a game that breaks it");
    assert_eq!(watched.told().await, [""; 0]);
    let page = async |path: &str| {
        watched.phone.open(&watched.class.server, &format!("{}{path}", watched.seat)).await
    };

    watched.teacher(&[("do", "reveal"), ("activity", "1"), ("part", "0")]).await;
    assert_eq!(page("/sheet").await.text.matches("With best play").count(), 4);
    assert_told(&watched.told().await, &["sheet-first-wins", "run-where-it-wins"]);
    watched.teacher(&[("do", "reveal"), ("activity", "1"), ("part", "1")]).await;
    assert_eq!(page("/sheet").await.text.matches("With best play").count(), 8);
}

#[tokio::test]
async fn the_secret_holds_in_every_language() {
    let tournament =
        Watched::open(json!({"pace": "instant", "decide": "anyone", "teams": 2}), 4).await;
    tournament.class.play_out(&mut smallest).await;
    tournament.teacher(&[("do", "debrief"), ("activity", "1")]).await;
    let pairs = Watched::open(json!({"lesson": "pairs", "pace": "instant"}), 1).await;
    pairs.teacher(&[("do", "award"), ("game", "1"), ("side", "0")]).await;
    for tag in SECRETS.keys() {
        assert_eq!(tournament.told_in(tag).await, [""; 0], "{tag}");
        assert_eq!(pairs.told_in(tag).await, [""; 0], "{tag}");
    }

    tournament.teacher(&[("do", "slide"), ("slide", "2")]).await;
    pairs.teacher(&[("do", "reveal"), ("activity", "1"), ("part", "0")]).await;
    for tag in SECRETS.keys() {
        assert_told(&tournament.told_in(tag).await, &["gold-so-far"]);
        assert_told(&pairs.told_in(tag).await, &["sheet-first-wins"]);
    }
}
