//! Who may do what. A route without a row here fails the test.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use reqwest::Method;
use serde_json::json;

use crate::{
    personas::Class,
    server::{Browser, Reply, Server, TOKEN},
};

/// The room is an invited teacher's. Those let in are: a Stranger, its seat (Pupil), another
/// room's seat (Neighbour), its Teacher, another teacher (Colleague), and the Owner.
const TABLE: &str = "
    SPNTCO GET      /healthz /static/{version}/{name} / /play /play/{board} /screen/{code} /teacher/sign-in
    SPNTCO GET      /api/v1/openapi.json
    SPNTCO GET,POST /j/{code} /j/{code}/recover
    SPNTCO POST     /api/v1/rooms/{code}/seats
    P      GET,POST /r/{code}/{seat} /r/{code}/{seat}/write /r/{code}/{seat}/invent
    P      GET      /r/{code}/{seat}/review /r/{code}/{seat}/sheet /r/{code}/{seat}/rule /api/v1/rooms/{code}/view
    P      POST     /api/v1/rooms/{code}/games/{game}/order /api/v1/rooms/{code}/games/{game}/proposals
    P      POST     /api/v1/rooms/{code}/games/{game}/moves
    T      GET,POST /teacher/rooms/{code} /teacher/rooms/{code}/next /teacher/lists/{list}
    T      GET,POST /teacher/rooms/{code}/seats/{seat} /teacher/rooms/{code}/teams/{team}
    T      GET      /teacher/rooms/{code}/games/{game} /teacher/rooms/{code}/games/{game}/try
    T      GET      /teacher/rooms/{code}/review /teacher/rooms/{code}/review/{seat} /teacher/rooms/{code}/report
    T      GET      /teacher/rooms/{code}/export/{file} /teacher/rooms/{code}/answers /teacher/rooms/{code}/results
    T      GET      /api/v1/rooms/{code}/games /api/v1/rooms/{code}/export/{file}
    T      POST     /screen/{code} /api/v1/rooms/{code}/start /teacher/rooms/{code}/erase /teacher/rooms/{code}/delete
    TCO    GET      /teacher /teacher/games /teacher/compare /teacher/print
    TCO    GET,POST /teacher/phone /teacher/boards /teacher/new /teacher/lists
    TCO    POST     /teacher/list-preview /teacher/boards/{board}/delete /api/v1/rooms /api/v1/rosters/preview
    O      GET,POST /teacher/network /teacher/colleagues /teacher/backups
    O      GET      /teacher/backups/{file}
    O      POST     /teacher/free-play /teacher/backups/{file}/delete
    -      GET,POST /teacher/invitation
    -      POST     /teacher/sign-in
    TCO    POST     /teacher/sign-out
";

/// Every route that the router has.
pub fn routes() -> Vec<(Method, String)> {
    let mut routes = Vec::new();
    for route in include_str!("../../src/web/routes.rs").split(".route(").skip(1) {
        let path = route.split('"').nth(1).unwrap();
        let methods =
            [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE].into_iter();
        let used: Vec<Method> = methods
            .filter(|method| route.contains(&format!("{}(", method.as_str().to_lowercase())))
            .collect();
        assert!(!used.is_empty(), "{path} has a method that this test does not know");
        routes.extend(used.into_iter().map(|method| (method, path.to_owned())));
    }
    routes
}

pub fn filled(route: &str, code: &str) -> String {
    let part = |part| match part {
        "{code}" => code,
        "{name}" => "app.css",
        "{file}" => "games.csv",
        "{board}" if route.starts_with("/play") => "21-coins",
        _ if part.starts_with('{') => "1",
        _ => part,
    };
    route.split('/').map(part).collect::<Vec<_>>().join("/")
}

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
        ('T', (teacher, None)),
    ];
    for (allowed, method, route) in table() {
        for (who, (browser, token)) in &people {
            let mut request = browser.request(server, method.clone(), &filled(route, code));
            if let Some(token) = token.as_ref().filter(|_| route.starts_with("/api")) {
                request = request.bearer_auth(token);
            }
            let reply = Reply::of(request).await;
            let hidden = ["No room has that code", "This is not your seat"]
                .iter()
                .any(|words| reply.text.contains(words));
            let refused = [401, 403].contains(&reply.status)
                || hidden
                || (route.contains("{list}") && reply.status == 404);
            assert_eq!(
                !refused,
                allowed.contains(*who),
                "{who} {method} {route}: {}",
                reply.status
            );
            assert!(reply.status < 500, "{who} {method} {route}");
        }
    }
}

/// With `FUZZ=n`, n times as many requests, from a random seed.
#[tokio::test]
async fn no_mixture_of_fields_makes_any_route_fail() {
    let fuzz: Option<usize> = std::env::var("FUZZ").ok().and_then(|times| times.parse().ok());
    let mut rng = SmallRng::seed_from_u64(fuzz.map_or(21, |_| rand::random()));
    let teacher_source = include_str!("../../src/web/teacher/room/commands.rs");
    let seat_verbs = "propose play board pair share invention leave return partner_gone";
    let verbs: Vec<&str> =
        teacher_source.split('"').skip(1).step_by(2).chain(seat_verbs.split(' ')).collect();
    let names = "game ply take amount piles pile first activity part slide move from moves seat team side board lesson writing sound \
        name text why first_wins built rule number plus at1 answer lens verdicts rules page place code rows save last group round \
        deal starts against teams games thinking clock pooled student";
    let values = [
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
    let mut class = Class::open(json!({}), 0).await;
    let browser = Browser::teacher(&class.server).await;
    let routes: Vec<_> = routes()
        .into_iter()
        .filter(|(_, route)| route.contains("{code}") || !route.starts_with("/teacher/sign"))
        .collect();
    let routes: Vec<_> =
        routes.into_iter().filter(|(_, route)| !route.contains("backups")).collect();
    for lesson in ["tournament", "practice", "pairs", "experiment"].repeat(fuzz.unwrap_or(1)) {
        class.open_another(json!({"lesson": lesson, "pace": "instant", "teams": 2}), 0).await;
        browser
            .submit(&class.server, &format!("/j/{}", class.code), &[("name", "Amara")])
            .await
            .expect(200);
        class.join(json!({"name": "Jonas"})).await;
        class.start().await;
        for _ in 0..400 {
            let commands = [
                (Method::POST, "/teacher/rooms/{code}".to_owned()),
                (Method::POST, "/r/{code}/{seat}".to_owned()),
            ];
            let (method, route) = [routes.choose(&mut rng), commands.choose(&mut rng)]
                .choose(&mut rng)
                .unwrap()
                .unwrap();
            let mut fields = vec![("do", *verbs.choose(&mut rng).unwrap())];
            for name in names.split_whitespace() {
                fields.extend(
                    [values.choose(&mut rng), Some(&"1"), None]
                        .choose(&mut rng)
                        .unwrap()
                        .map(|value| (name, *value)),
                );
            }
            let query =
                url::form_urlencoded::Serializer::new(String::new()).extend_pairs(&fields).finish();
            let request = browser.request(
                &class.server,
                method.clone(),
                &format!("{}?{query}", filled(route, &class.code)),
            );
            let reply = Reply::of(request.form(&fields)).await;
            assert!(reply.status < 500, "{method} {route} {query}");
        }
        class.server.get(TOKEN, &class.api("/games")).await.expect(200);
    }
}
