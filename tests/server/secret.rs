//! What is sent, not what is visible: nothing gives the strategy away until the teacher does.

use std::sync::LazyLock;

use serde_json::json;

use crate::{
    messages::{Message, Words},
    personas::{Class, smallest},
    server::{Browser, Reply, TOKEN},
};

/// The keys, links and classes with which JSON or a page gives a verdict or a best move.
const MARKUP: [&str; 7] = [
    "verdict",
    "best_moves",
    "win_chance",
    "class=\"mark",
    "class=\"best",
    "class=\"mistake",
    "gold",
];

/// The messages that do. docs/text.md says how one is marked as secret.
static SECRETS: LazyLock<Vec<Message>> =
    LazyLock::new(|| Message::all().into_iter().filter(|message| message.is_secret).collect());

/// The secret markup that is in a reply, and the ids of the secret messages.
fn tells(reply: &Reply) -> Vec<&'static str> {
    // Every coin is painted with a gradient of this name.
    let text = reply.text.replace("#gold", "").replace("id=\"gold", "");
    let words = Words::of(&text);
    let markup = MARKUP.into_iter().filter(|markup| text.contains(markup));
    let messages = SECRETS.iter().filter(|message| message.is_in(&words));
    markup.chain(messages.map(|message| message.id.as_str())).collect()
}

#[track_caller]
fn assert_told(told: &[&str], wanted: &[&str]) {
    for tell in wanted {
        assert!(told.contains(tell), "no {tell} in {told:?}");
    }
}

#[test]
fn the_known_verdicts_are_marked_as_secret() {
    let ids: Vec<&str> = SECRETS.iter().map(|message| message.id.as_str()).collect();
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
            "trial-pattern-multiple",
            "projector-answer-leaving",
        ],
    );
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
        let Self { class, phone, seat } = self;
        let mut replies = vec![
            class.teacher_page("").await,
            class.server.get(TOKEN, &format!("/screen/{}", class.code)).await,
        ];
        replies.push(class.server.get(&class.seats[0].token, &class.api("/view")).await);
        for page in [
            "",
            "/review",
            "/review?game=1&answer=0&first=true",
            "/sheet",
            "/rule",
            "/rule?rule=sum&number=4",
            "/rule?piles=2",
        ] {
            replies.push(phone.open(&class.server, &format!("{seat}{page}")).await);
        }
        replies.iter().flat_map(tells).collect()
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
        tells(&class.teacher_page("/games/1?move=3&lens=0").await),
        ["verdict"],
        "only the link to them"
    );
    watched.teacher(&[("do", "debrief"), ("activity", "1")]).await;
    let question = class.view(0).await["watching"].take();
    class
        .act(0, &question, "proposals", json!({"ply": question["ply"], "take": [1]}))
        .await
        .expect(204);
    for slide in ["0", "1", "3"] {
        watched.teacher(&[("do", "slide"), ("slide", slide)]).await;
        assert_eq!(watched.told().await, [""; 0], "slide {slide}");
    }
    watched.teacher(&[("do", "slide"), ("slide", "2")]).await;
    assert_told(
        &watched.told().await,
        &["seat-question-answer", "projector-answer-leaving", "class=\"mark"],
    );
    let judged = class.teacher_page("/games/1?move=3&lens=0&verdicts").await;
    assert_told(&tells(&judged), &["lens-number-line", "gold"]);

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
    assert_eq!(watched.told().await, [""; 0]);
    let page = async |path: &str| {
        watched.phone.open(&watched.class.server, &format!("{}{path}", watched.seat)).await
    };
    page("/rule?rule=table&at1=1&at2=1").await.says("your rule lost");

    watched.teacher(&[("do", "reveal"), ("activity", "1"), ("part", "0")]).await;
    assert_eq!(page("/sheet").await.text.matches("With best play").count(), 4);
    assert_told(&watched.told().await, &["sheet-first-wins", "trial-pattern-multiple"]);
    page("/rule?rule=multiple&number=4").await.says("It always wins");
    page("/rule?rule=equal&piles=2").await.expect(409);
    watched.teacher(&[("do", "reveal"), ("activity", "1"), ("part", "1")]).await;
    assert_eq!(page("/sheet").await.text.matches("With best play").count(), 8);
    page("/rule?rule=equal&piles=2").await.says("It always wins");
}
