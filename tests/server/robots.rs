//! Robots over HTTP: the trial's route, the page for writing one, and what the teacher can keep.

use std::io::{Cursor, Read};

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    personas::Class,
    server::{Browser, Reply, Server, TOKEN},
};

const PERFECT: &str = "def take(coins):\n    return coins % 4";

async fn trial(server: &Server, board: Value, program: &str) -> Reply {
    server.post(TOKEN, "/api/v1/robots/trial", json!({"board": board, "program": program})).await
}

#[tokio::test]
async fn a_trial_gives_the_smallest_failure_or_the_line_that_is_refused() {
    let server = Server::start();
    let on_21 = async |program| trial(&server, json!({"piles": [21]}), program).await;
    let half_right = "def take(coins, they_took):\n\tif coins < 4: return coins\n\treturn 4 - they_took if they_took else 1";
    assert_eq!(
        on_21(half_right).await.expect(200).json(),
        json!({"starts": 6, "counterexample":
            {"start": [6], "robot_starts": true, "moves": [[1], [1], [3], [1]], "why": "loses"}})
    );
    assert_eq!(on_21(PERFECT).await.json(), json!({"starts": 21, "counterexample": null}));
    for (program, why) in
        [("def take(): return 2", "illegal"), ("def take(coins): return 1 // 0", "error")]
    {
        let failure = on_21(program).await.json()["counterexample"].take();
        assert_eq!(failure, json!({"start": [1], "robot_starts": true, "moves": [], "why": why}));
    }
    let refusal =
        on_21("\n# Mine\ndef take(coins):\n  return coins / 2").await.refused(422, "bad_program");
    assert_eq!(refusal, "Line 4: Write // instead of /.");
    for board in [
        json!({"piles": [9], "jokers": 1}),
        json!({"piles": [3, 3], "reach": "equal"}),
        json!({"piles": [999, 999]}),
    ] {
        trial(&server, board, PERFECT).await.refused(422, "bad_board");
    }
}

struct Author<'a> {
    server: &'a Server,
    phone: Browser,
    seat: String,
}

impl<'a> Author<'a> {
    async fn join(class: &'a Class, name: &str) -> Self {
        let phone = Browser::new();
        let seat = phone
            .submit(&class.server, &format!("/j/{}", class.code), &[("name", name)])
            .await
            .path;
        Self { server: &class.server, phone, seat }
    }

    async fn send(&self, fields: &[(&str, &str)]) -> Reply {
        let fields = [&[("activity", "1"), ("part", "0")], fields].concat();
        self.phone.submit(self.server, &format!("{}/robot", self.seat), &fields).await
    }

    async fn test(&self, program: &str) -> Reply {
        self.send(&[("as", "python"), ("program", program), ("then", "test")]).await
    }

    async fn open(&self, query: &str) -> Reply {
        self.phone
            .open(self.server, &format!("{}/robot?activity=1&part=0&{query}", self.seat))
            .await
    }
}

#[tokio::test]
async fn a_draft_keeps_its_indentation_and_stays_text_whatever_is_wrong_with_it() {
    let class = Class::started(json!({"lesson": "robots"}), 0).await;
    let amara = Author::join(&class, "Amara").await;
    let in_box = |reply: &Reply| reply.between("translate=\"no\">&#10;", "</textarea>");

    let refused =
        amara.test("\r\ndef take(coins):\r\n\tIf coins:  # </textarea>\r\n\t\treturn 1").await;
    refused.says("Line 3: Write");
    let kept = "&#10;def take(coins):&#10;    If coins:  # &lt;/textarea&gt;&#10;        return 1";
    assert_eq!([in_box(&refused), in_box(&amara.open("").await)], [kept; 2]);

    let long = format!("{PERFECT}\n    # {}", "x".repeat(2000));
    assert!(in_box(&amara.test(&long).await.expect(422)).ends_with("xxx"));
    assert_eq!(in_box(&amara.open("").await), kept);

    // Steps cannot show it, and only looking at new ones must not replace it.
    let looked =
        amara.send(&[("as", "steps"), ("otherwise_take_0", "1"), ("then", "python")]).await;
    assert_eq!(in_box(&looked), kept);

    amara.test(PERFECT).await.says("It never loses");
    amara.open("show=play&rows=16&robot_starts").await.says("With 16 left, it took");
    amara.open("show=play&rows=many").await.expect(422).says("I go first");
    amara.open("show=play&rows=5&amount=1").await.says("it took");
    amara.open("show=play&rows=6&moves=1_3").await.says("Your robot has won");
}

#[tokio::test]
async fn the_teacher_exports_every_robot_and_erasing_its_author_leaves_no_version_of_it() {
    let mut class = Class::started(json!({"lesson": "robots"}), 0).await;
    let (amara, jonas) =
        (Author::join(&class, "Amara / 李").await, Author::join(&class, "Jonas").await);
    amara.test("# zebra\ndef take():\n    return 1").await;
    jonas.test(PERFECT).await;
    class.teacher_does(&[("do", "heat"), ("heat", "1")]).await.expect(303);
    class.teacher_does(&[("do", "heat"), ("heat", "1")]).await.expect(409);
    amara.test("# zebra again\ndef take():\n    return 2").await;
    amara.open("show=heat").await.says("The robot as it was in the heat");
    assert!(!jonas.open("show=heat&copy").await.text.contains("zebra"));
    class.server.restart();
    class.teacher_page("/robots").await.says("Robots that never lose: 1 of 2");

    let files = async |query: &str| {
        let request =
            class.server.request(Method::GET, &class.api(&format!("/export/robots.zip{query}")));
        let bytes = request.bearer_auth(TOKEN).send().await.unwrap().bytes().await.unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let read = |index| {
            let (mut file, mut text) = (archive.by_index(index).ok()?, String::new());
            file.read_to_string(&mut text).unwrap();
            Some((file.name().unwrap().to_string(), text))
        };
        (0..).map_while(read).collect::<Vec<_>>()
    };
    let all = files("").await;
    assert_eq!(
        (all[0].0.as_str(), &all[1]),
        ("1.1 Amara  李 1.py", &("1.1 Jonas 2.py".to_owned(), format!("{PERFECT}\n")))
    );
    assert_eq!(files("?names=no").await, []);

    assert!(class.server.stores("zebra"));
    let erase = format!("/teacher/rooms/{}/erase", class.code);
    class.server.form(TOKEN, &erase, &[("seat", "1"), ("agreed", "yes")]).await.expect(303);
    assert_eq!(files("").await.len(), 1);
    assert!(!class.server.stores("zebra"));
}
