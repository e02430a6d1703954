use reqwest::Method;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{
    personas::Class,
    server::{Browser, Reply, Server, TOKEN},
};

/// A code that is well formed, and not this one.
fn mistyped(code: &str) -> String {
    format!("/j/{}{}", if code.starts_with('C') { 'D' } else { 'C' }, &code[1..])
}

#[tokio::test]
async fn three_hundred_behind_one_address_get_in_despite_typos_and_a_flood() {
    let mut class = Class::open(json!({}), 0).await;
    let other_room = format!("/j/{}", class.code);
    class.open_another(json!({}), 0).await;
    let (server, link) = (&class.server, format!("/j/{}", class.code));
    for student in 0..300 {
        if student < 100 {
            server.get("", &mistyped(&class.code)).await.expect(404);
        }
        if student == 150 {
            let mut guesses = 0;
            while server.get("", &mistyped(&class.code)).await.status == 404 {
                guesses += 1;
                assert!(guesses < 300, "guessing is not throttled");
            }
            server.get("", &other_room).await.expect(429);
        }
        server.form("", &link, &[("name", &format!("Student {student}"))]).await.expect(303);
    }
    class.teacher_page("").await.says("300 students");
    server.get(TOKEN, &other_room.replace("/j", "/teacher/rooms")).await.expect(200);
    server.get("", &other_room).await.expect(200);
}

#[tokio::test]
async fn a_seated_student_is_never_blocked_and_a_proxys_clients_are_told_apart() {
    let bind =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let variables = vec![
        ("LASTCOIN_TOKEN", TOKEN.to_owned()),
        ("LASTCOIN_PUBLIC_URL", format!("http://{bind}")),
    ];
    let class = Class::open_on(Server::start_with(variables, &bind), json!({}), 1).await;
    let from = async |address: &str, token: &str, path: &str| {
        let request = class.server.request(Method::GET, path).header("x-forwarded-for", address);
        Reply::of(request.bearer_auth(token)).await.status
    };
    for guess in 0..310 {
        from(&format!("192.0.2.{}, 2001:db8::{guess}", guess % 250), "", &mistyped(&class.code))
            .await;
    }
    let link = format!("/j/{}", class.code);
    assert_eq!(
        [from("2001:db8::f", "", &link).await, from("192.0.2.1", "", &link).await],
        [429, 200]
    );
    assert_eq!(from("2001:db8::f", &class.seats[0].token, &class.api("/view")).await, 200);
}

#[tokio::test]
async fn without_a_proxy_a_claimed_address_buys_no_more_guesses() {
    let class = Class::open(json!({}), 0).await;
    let guess_as = async |number: u32| {
        let request = class.server.request(Method::GET, &mistyped(&class.code));
        let address = std::net::Ipv4Addr::from_bits(0xc612_0000 + number).to_string();
        Reply::of(request.header("x-forwarded-for", address)).await.status
    };
    class.server.get("", &format!("/j/{}", class.code)).await.expect(200);
    let mut guesses = 0;
    while guess_as(guesses).await == 404 {
        guesses += 1;
        assert!(guesses < 400, "guessing is not throttled");
    }
    assert!(guesses >= 300, "stopped after {guesses}");
}

#[tokio::test]
async fn a_phone_that_asks_for_its_review_without_pause_is_slowed() {
    let class = Class::open(json!({}), 0).await;
    let (server, phone) = (&class.server, Browser::new());
    let seat = phone.submit(server, &format!("/j/{}", class.code), &[("name", "Amara")]).await.path;
    let mut sent = 0;
    while phone.open(server, &format!("{seat}/review")).await.status != 429 {
        sent += 1;
        assert!(sent < 3000, "it was never slowed");
    }
}

#[tokio::test]
async fn guessing_a_seat_code_is_throttled_and_its_owner_can_still_ask() {
    let class = Class::open(json!({}), 1).await;
    let (server, recover) = (&class.server, format!("/j/{}/recover", class.code));
    for guess in 0..9 {
        let reply = Browser::new()
            .submit(server, &recover, &[("name", "student 1"), ("seat_code", "AAAAA")])
            .await;
        reply.expect(if guess < 8 { 403 } else { 429 });
    }
    Browser::new()
        .submit(server, &recover, &[("name", "Student 1"), ("ask", "teacher")])
        .await
        .says("Tell your teacher");
}

#[tokio::test]
async fn a_flooding_seat_is_slowed_but_never_at_its_own_turn() {
    let class = Class::started(json!({"pace": "instant", "teams": 2}), 2).await;
    let (mover, game) = class.go_first().await;
    let flood =
        async || class.act(1 - mover, &game, "moves", json!({"ply": 0, "take": [1]})).await.status;
    let mut sent = 0;
    while flood().await == 409 {
        sent += 1;
        assert!(sent < 3000, "it was never slowed");
    }
    for (ply, seat) in [mover, 1 - mover].into_iter().enumerate() {
        class.act(seat, &game, "moves", json!({"ply": ply, "take": [1]})).await.expect(204);
    }
}

#[tokio::test]
async fn a_room_takes_a_thousand_seats_and_its_pages_still_open() {
    let class = Class::started(json!({"pace": "instant", "lesson": "pairs"}), 1000).await;
    class
        .server
        .post("", &class.api("/seats"), json!({"name": "One more"}))
        .await
        .refused(409, "room_full");
    for page in ["", "/review", "/report", "/export/room.xlsx"] {
        class.teacher_page(page).await.expect(200);
    }
}

async fn connect(server: &Server, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.base.trim_start_matches("http://")).await.unwrap();
    stream.write_all(sent.as_bytes()).await.unwrap();
    stream
}

async fn until_closed(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test]
async fn connections_that_stall_are_closed() {
    let server = Server::start();
    let stalled = [
        "",
        "GET / HT",
        "GET /healthz HTTP/1.1\r\n\r\n",
        "POST /teacher/sign-in HTTP/1.1\r\nContent-Length: 9\r\n\r\nname",
    ];
    let mut streams = Vec::new();
    for sent in stalled {
        streams.push(connect(&server, sent).await);
    }
    let mut answers = Vec::new();
    for stream in streams {
        answers.push(
            tokio::time::timeout(std::time::Duration::from_secs(120), until_closed(stream))
                .await
                .unwrap(),
        );
    }
    assert!(
        answers[2].starts_with("HTTP/1.1 200") && answers[3].starts_with("HTTP/1.1 408"),
        "{answers:?}"
    );
}

#[cfg(unix)]
#[tokio::test]
async fn past_the_limit_on_connections_the_refusal_is_clear_and_so_is_the_log() {
    let mut server = Server::start_after("ulimit -n 130");
    let mut held = Vec::new();
    for _ in 0..30 {
        held.push(connect(&server, "").await);
    }
    assert!(
        until_closed(connect(&server, "GET / HTTP/1.1\r\n\r\n").await)
            .await
            .starts_with("HTTP/1.1 503")
    );
    assert!(server.log().contains("raise it with ulimit -n"));
}
