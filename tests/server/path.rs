//! The path for a visitor and in a homework, and the rule that closes the computer during a contest.

use reqwest::Method;
use serde_json::json;

use crate::{
    classes::Term,
    homework::{cards, invent, set_homework, sign_in},
    personas::Class,
    server::{Browser, Reply, Server, TOKEN},
};

const TAKE_THREE: [(&str, &str); 5] =
    [("who", "0"), ("step", "0"), ("act", "choose"), ("piles", "1"), ("amount", "3")];

fn hosted() -> Server {
    let bind =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let variables = vec![
        ("LASTCOIN_TOKEN", TOKEN.to_owned()),
        ("LASTCOIN_PUBLIC_URL", format!("http://{bind}")),
    ];
    Server::start_with(variables, &bind)
}

/// Through a proxy, which says that the browser is at this address. With fields, it posts them.
async fn from(
    address: &str,
    browser: &Browser,
    server: &Server,
    path: &str,
    fields: &[(&str, &str)],
) -> Reply {
    let request = match fields {
        [] => browser.request(server, Method::GET, path),
        _ => browser.request(server, Method::POST, path).form(fields),
    };
    Reply::of(request.header("x-forwarded-for", address)).await
}

#[tokio::test]
async fn every_level_is_linked_and_small_and_a_visitor_leaves_nothing_on_the_server() {
    let server = Server::start();
    let stored = || std::fs::metadata(server.folder.path().join("lastcoin.db-wal")).unwrap().len();
    let (child, raw) =
        (Browser::new(), reqwest::Client::builder().no_proxy().no_gzip().build().unwrap());
    let trail = child.open(&server, "/learn").await;
    let before = stored();
    let levels: std::collections::BTreeSet<&str> =
        trail.text.split('"').filter(|value| value.starts_with("/learn/")).collect();
    assert!(levels.len() >= 24);
    for level in levels {
        let page = child.open(&server, level).await.expect(200);
        let mut bytes = 0;
        for path in
            page.text.split('"').filter(|value| value.starts_with("/static/")).chain([level])
        {
            bytes += Reply::of(
                raw.get(format!("{}{path}", server.base)).header("accept-encoding", "gzip"),
            )
            .await
            .bytes
            .len();
        }
        assert!(bytes < 40_000, "{level}: {bytes} bytes");
    }
    child.open(&server, "/learn/coins-4").await.expect(404);

    let too_many = [&TAKE_THREE[..4], &[("amount", "4")]].concat();
    child.submit(&server, "/learn/coins-3", &too_many).await.expect(422);
    child
        .submit(&server, "/learn/coins-3", &TAKE_THREE)
        .await
        .says("You beat the tortoise!")
        .says("2 stars");
    child.submit(&server, "/learn", &[("who", "1")]).await.says("Play: 3 coins");
    child.submit(&server, "/learn/coins-3", &TAKE_THREE).await.says("0 stars").says("You start.");
    child.submit(&server, "/learn", &[("who", "0")]).await.says("Play: 5 coins");
    assert_eq!(stored(), before);
}

#[tokio::test]
async fn a_hosted_server_closes_the_path_to_a_contests_devices_and_addresses_and_to_nobody_else() {
    let (school, home, bus) = ("192.0.2.1", "192.0.2.2", "192.0.2.3");
    let mut class = Class::open_on(hosted(), json!({}), 0).await;
    let (player, other, link) = (Browser::new(), Browser::new(), format!("/j/{}", class.code));
    from(home, &other, &class.server, &link, &[]).await.expect(200);
    from(school, &player, &class.server, &link, &[("name", "Amara")]).await.expect(200);
    for path in ["/learn/coins-21", "/play/21-coins"] {
        for (address, browser, status) in [
            (school, &player, 403),
            (bus, &player, 403),
            (school, &other, 403),
            (home, &other, 200),
        ] {
            assert_eq!(
                from(address, browser, &class.server, path, &[]).await.status,
                status,
                "{path} from {address}"
            );
        }
    }
    from(school, &other, &class.server, "/learn/coins-3", &TAKE_THREE).await.expect(403);
    from(school, &other, &class.server, "/learn", &[])
        .await
        .expect(200)
        .says("It opens in 15 minutes");
    assert!(!class.server.stores(school));

    // The port stays the same, so the browsers have to see their connections close.
    class.server.kill();
    tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    class.server.restart();
    from(bus, &player, &class.server, "/learn/coins-21", &[]).await.expect(403);
    from(school, &player, &class.server, &format!("/r/{}/1", class.code), &[]).await.expect(200);
    from(school, &other, &class.server, "/learn/coins-21", &[]).await.expect(403);
    class.teacher_does(&[("do", "end"), ("activity", "1")]).await.expect(303);
    from(school, &player, &class.server, "/learn/coins-21", &[]).await.expect(200);
}

#[tokio::test]
async fn a_homework_has_the_path_and_keeps_the_computer_from_a_contest() {
    let mut term =
        set_homework(Term::of("Amara\nJonas").await, &[("world", "coins"), ("board", "21-coins")])
            .await;
    let phone = Browser::new();
    let seat = sign_in(&term, &phone, &cards(&term).await[0]).await;
    seat.says("Pass the levels: The coin meadow").says("?level=coins-3");
    let (seat, homework) = (seat.path, term.room.code.clone());
    let win = [&[("do", "level"), ("level", "coins-3")], &TAKE_THREE[..]].concat();
    phone
        .submit(term.server(), &seat, &win)
        .await
        .says("You beat the tortoise!")
        .says("Back to my homework");
    term.teacher
        .open(term.server(), &format!("/teacher/rooms/{homework}"))
        .await
        .says("Passed: 1 of 11");
    phone.submit(term.server(), &seat, &[("do", "board"), ("board", "0")]).await.expect(200);

    term.room.open_another(json!({}), 1).await;
    let go_second = [("do", "play"), ("game", "1"), ("ply", "0"), ("first", "false")];
    let hint = [("do", "level"), ("level", "coins-21"), ("step", "0"), ("act", "hint")];
    for fields in [go_second, hint] {
        phone.submit(term.server(), &seat, &fields).await.expect(403).says("in a contest");
    }
    phone.submit(term.server(), &seat, &[("do", "stop"), ("game", "1")]).await.expect(200);
    phone.submit(term.server(), &seat, &[("do", "board"), ("board", "0")]).await.expect(403);
    invent(&term, &phone, &seat, "17", "To copy it").await.expect(403);
    term.room.teacher_does(&[("do", "end"), ("activity", "1")]).await.expect(303);
    invent(&term, &phone, &seat, "17", "To try it").await.expect(200);
}

#[tokio::test]
async fn a_lesson_next_door_goes_on_but_not_for_a_device_that_has_since_joined_a_contest() {
    let mut class = Class::open(json!({"lesson": "practice"}), 0).await;
    let (both, neighbour, link) = (Browser::new(), Browser::new(), format!("/j/{}", class.code));
    let own_seat = both.submit(&class.server, &link, &[("name", "Amara")]).await.path;
    let other_seat = neighbour.submit(&class.server, &link, &[("name", "Jonas")]).await.path;
    class.start().await;
    class.server.kill();
    class
        .server
        .sql("UPDATE events SET at = at - 120000; UPDATE rooms SET opened_at = opened_at - 120000")
        .await;
    class.server.restart();

    class.open_another(json!({}), 0).await;
    both.submit(&class.server, &format!("/j/{}", class.code), &[("name", "Amara")])
        .await
        .expect(200);
    let go_second = |game| [("do", "play"), ("game", game), ("ply", "0"), ("first", "false")];
    both.submit(&class.server, &own_seat, &go_second("1")).await.expect(403);
    neighbour.submit(&class.server, &other_seat, &go_second("2")).await.expect(200);
}

#[tokio::test]
async fn a_class_can_invent_games_straight_after_another_classs_contest() {
    let mut class = Class::started(json!({"pace": "instant", "teams": 2}), 2).await;
    class.play_out(&mut crate::personas::smallest).await;
    class.open_another(json!({"lesson": "practice"}), 0).await;
    let phone = Browser::new();
    let seat =
        phone.submit(&class.server, &format!("/j/{}", class.code), &[("name", "Amara")]).await.path;
    class.start().await;
    phone.open(&class.server, "/learn/coins-21").await.expect(403);
    class.teacher_does(&[("do", "award"), ("game", "1"), ("side", "0")]).await.expect(303);
    let fields = [("piles", "7"), ("take", "1-2"), ("first_wins", "true"), ("why", "I tried it.")];
    phone.submit(&class.server, &format!("{seat}/invent"), &fields).await.expect(200);
}
