//! Who may do what. A route without a row here fails the test.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use reqwest::Method;
use serde_json::json;

use crate::{
    messages::{Message, Words},
    personas::Class,
    routes::{filled, routes},
    server::{Browser, Reply, Server, TOKEN},
    verbs::verbs,
};

/// The room is an invited teacher's. Those let in are: a Stranger, its seat (Pupil), another
/// room's seat (Neighbour), its Teacher, that teacher's Remote, another teacher (Colleague), and the
/// Owner. The owner's remote is let in wherever the colleague and the Remote both are.
const TABLE: &str = "
    SPNTRCO GET      /healthz /static/{version}/{name} / /play /play/{board} /screen/{code} /teacher/sign-in
    SPNTRCO GET      /api/v1/openapi.json /map
    SPNTRCO GET,POST /learn /learn/{level}
    SPNTRCO GET,POST /language /j/{code} /j/{code}/recover
    SPNTRCO POST     /api/v1/rooms/{code}/seats
    P       GET,POST /r/{code}/{seat} /r/{code}/{seat}/write /r/{code}/{seat}/plan /r/{code}/{seat}/invent
    P       GET      /r/{code}/{seat}/review /r/{code}/{seat}/sheet /api/v1/rooms/{code}/view
    P       GET,POST /r/{code}/{seat}/robot
    P       POST     /api/v1/rooms/{code}/games/{game}/order /api/v1/rooms/{code}/games/{game}/proposals
    P       POST     /api/v1/rooms/{code}/games/{game}/moves
    TR      GET,POST /teacher/rooms/{code} /teacher/rooms/{code}/next
    TR      POST     /screen/{code}
    TR      GET,POST /teacher/rooms/{code}/seats/{seat} /teacher/rooms/{code}/teams/{team}
    TR      GET      /teacher/rooms/{code}/games/{game} /teacher/rooms/{code}/table
    TR      GET      /teacher/rooms/{code}/answers
    T       GET      /teacher/rooms/{code}/review /teacher/rooms/{code}/review/{seat} /teacher/rooms/{code}/report
    T       GET      /teacher/rooms/{code}/export/{file} /teacher/rooms/{code}/results /teacher/rooms/{code}/robots
    T       GET      /api/v1/rooms/{code}/games /api/v1/rooms/{code}/export/{file}
    T       POST     /api/v1/rooms/{code}/start /teacher/rooms/{code}/erase /teacher/rooms/{code}/delete
    T       POST     /api/v1/rooms/{code}/check
    T       GET      /teacher/lists/{list}/export/{file}
    T       GET,POST /teacher/lists/{list} /teacher/lists/{list}/homework /teacher/lists/{list}/marks
    T       POST     /teacher/lists/{list}/marks/file /api/v1/rooms/{code}/gradebook
    SPNTRCO GET      /card /try/{code}
    -       POST     / /card
    TCO     POST     /api/v1/robots/trial
    TRCO    GET      /teacher
    TCO     POST     /teacher/time-zone
    TCO     GET      /teacher/games /teacher/compare /teacher/print /teacher/settings /teacher/try
    TCO     GET      /teacher/lessons /teacher/lessons/{lesson}/worksheet
    TCO     GET,POST /teacher/lessons/{lesson}
    TCO     GET,POST /teacher/devices /teacher/phone /teacher/boards /teacher/new /teacher/lists
    TCO     POST     /teacher/list-preview /teacher/boards/{board}/delete /api/v1/rooms /api/v1/rosters/preview
    O       GET,POST /teacher/names /teacher/password /teacher/network /teacher/colleagues /teacher/backups
    O       GET      /teacher/backups/{file}
    O       POST     /teacher/free-play /teacher/backups/{file}/delete
    -       GET,POST /teacher/invitation
    -       POST     /teacher/sign-in /teacher/sign-in/code
    TRCO    POST     /teacher/sign-out
";

fn table() -> impl Iterator<Item = (&'static str, Method, &'static str)> {
    TABLE.trim().lines().flat_map(|line| {
        let mut words = line.split_whitespace();
        let (allowed, methods) = (words.next().unwrap(), words.next().unwrap());
        words.flat_map(move |route| {
            methods.split(',').map(move |method| (allowed, method.parse().unwrap(), route))
        })
    })
}

/// A seat in a room, as both a browser and a script hold one.
async fn seated(server: &Server, code: &str) -> (Browser, Option<String>) {
    let phone = Browser::new();
    phone.submit(server, &format!("/j/{code}"), &[("name", "Amara")]).await.expect(200);
    let seat =
        server.post("", &format!("/api/v1/rooms/{code}/seats"), json!({"name": "Jonas"})).await;
    (phone, seat.json()["token"].as_str().map(str::to_owned))
}

#[tokio::test]
async fn every_route_lets_in_exactly_those_that_the_table_names() {
    let listed: BTreeSet<String> =
        table().map(|(_, method, route)| format!("{method} {route}")).collect();
    assert_eq!(
        routes().iter().map(|(method, route)| format!("{method} {route}")).collect::<BTreeSet<_>>(),
        listed
    );

    let elsewhere = Class::open(json!({"lesson": "practice"}), 0).await;
    let server = &elsewhere.server;
    let teacher = Browser::colleague(server, "Teacher").await;
    teacher.make_list(server, "Mine", b"Amara").await;
    let room = teacher.submit(server, "/teacher/new", &[("lesson", "pairs")]).await.path;
    let code = room.rsplit('/').next().unwrap();
    let pupil = seated(server, code).await;
    teacher.submit(server, &room, &[("do", "begin")]).await.expect(200);
    let people = [
        ('S', (Browser::new(), None)),
        ('P', pupil),
        ('N', seated(server, &elsewhere.code).await),
        ('C', (Browser::colleague(server, "Colleague").await, None)),
        ('O', (Browser::teacher(server).await, None)),
        ('R', (teacher.remote(server).await, None)),
        ('r', (Browser::teacher(server).await.remote(server).await, None)),
        ('T', (teacher, None)),
    ];
    // Another teacher's room seems not to exist, and another's seat is a page that offers a way on.
    let polite_refusals = ["refusal-no-such-room", "seat-denied"].map(Message::called);
    for (allowed, method, route) in table() {
        for (who, (browser, token)) in &people {
            let mut request = browser.request(server, method.clone(), &filled(route, code));
            if let Some(token) = token.as_ref().filter(|_| route.starts_with("/api")) {
                request = request.bearer_auth(token);
            }
            let reply = Reply::of(request).await;
            let words = Words::of(&reply.text);
            let refused = [401, 403].contains(&reply.status)
                || polite_refusals.iter().any(|refusal| refusal.is_in(&words))
                || (route.contains("{list}") && reply.status == 404);
            assert_eq!(
                !refused,
                allowed.contains(*who) || (*who == 'r' && allowed.contains("RC")),
                "{who} {method} {route}: {}",
                reply.status
            );
            assert!(reply.status < 500, "{who} {method} {route}");
        }
    }
}

const FIELDS: &str = "game ply take amount piles pile first activity part slide move from moves \
    seat team side board lesson writing sound name text why first_wins built number \
    answer lens verdicts rules page place code rows save last group round deal starts against \
    teams games thinking clock pooled student check after detail tab step play_on \
    tried reply due room points heading book group to class_name \
    rows takes reach computer huddle plans order friendlies program then show as copy robot heat heats \
    level act who world won gold note plain list";
const VALUES: [&str; 19] = [
    "0",
    "1",
    "1",
    "1",
    "2",
    "3",
    "true",
    "",
    "-1",
    "65535",
    "4294967295",
    "99999999999999999999",
    "1,1",
    "1_2",
    "any",
    "pairs",
    "table",
    "é\0",
    "[]",
];

/// A verb, and each field as an odd value, as 1, or not at all.
fn random_fields<'a>(verbs: &'a [String], rng: &mut SmallRng) -> Vec<(&'static str, &'a str)> {
    let mut fields = vec![("do", verbs.choose(rng).unwrap().as_str())];
    fields.extend(rng.random_bool(0.8).then_some(("agreed", "yes")));
    for name in FIELDS.split(' ') {
        match rng.random_range(0..3) {
            0 => fields.push((name, VALUES.choose(rng).unwrap())),
            1 => fields.push((name, "1")),
            _ => {}
        }
    }
    fields
}

/// With `FUZZ=n`, n times as many requests, from a random seed.
#[tokio::test]
async fn no_mixture_of_fields_makes_any_route_fail() {
    let fuzz: Option<usize> = std::env::var("FUZZ").ok().and_then(|times| times.parse().ok());
    let mut rng = SmallRng::seed_from_u64(fuzz.map_or(21, |_| rand::random()));
    let verbs = verbs();
    let mut routes = routes();
    // Signing out would end the test, and backups are slow.
    routes.retain(|(_, route)| !route.starts_with("/teacher/sign") && !route.contains("backups"));
    let commands =
        ["/teacher/rooms/{code}", "/r/{code}/{seat}"].map(|route| (Method::POST, route.to_owned()));

    let mut class = Class::open(json!({}), 0).await;
    let browser = Browser::teacher(&class.server).await;
    for lesson in ["tournament", "practice", "pairs", "experiment"].repeat(fuzz.unwrap_or(1)) {
        class.open_another(json!({"lesson": lesson, "pace": "instant", "teams": 2}), 0).await;
        let link = format!("/j/{}", class.code);
        browser.submit(&class.server, &link, &[("name", "Amara")]).await.expect(200);
        class.join(json!({"name": "Jonas"})).await;
        class.start().await;
        for _ in 0..400 {
            let targets = if rng.random() { &routes[..] } else { &commands[..] };
            let (method, route) = targets.choose(&mut rng).unwrap();
            let fields = random_fields(&verbs, &mut rng);
            let query =
                url::form_urlencoded::Serializer::new(String::new()).extend_pairs(&fields).finish();
            let path = format!("{}?{query}", filled(route, &class.code));
            let request = browser.request(&class.server, method.clone(), &path);
            let reply = Reply::of(request.form(&fields)).await;
            assert!(reply.status < 500, "{method} {route} {query}");
        }
        class.server.get(TOKEN, &class.api("/games")).await.expect(200);
    }
}
