use reqwest::Method;
use serde_json::json;

use crate::{
    personas::Class,
    routes::{filled, routes},
    server::{Browser, Reply, Server, TOKEN},
};

#[tokio::test]
async fn opening_the_link_takes_no_seat_and_a_second_scan_returns_to_the_same_one() {
    let class = Class::open(json!({}), 0).await;
    let (server, phone, link) =
        (&class.server, Browser::new(), format!("/j/{}", class.code.to_lowercase()));
    phone.open(server, &link).await.says("What is your name?");
    class.teacher_page("").await.says("0 students");

    let seat = phone.submit(server, &link, &[("name", "Amara"), ("team", "2")]).await.expect(200);
    seat.says("Go and find the <bdi translate=\"no\">Frogs");
    assert_eq!(phone.open(server, &link).await.path, seat.path);
    assert_eq!(phone.submit(server, &link, &[("name", "Amara")]).await.path, seat.path);
    assert_ne!(phone.submit(server, &link, &[("name", "Jonas")]).await.path, seat.path);
    phone
        .open(server, &link)
        .await
        .says("Carry on as <bdi translate=\"no\">Amara")
        .says("Carry on as <bdi translate=\"no\">Jonas");

    let stranger = Browser::new();
    assert!(
        !stranger
            .open(server, &seat.path)
            .await
            .says("This is not your seat")
            .text
            .contains("Amara")
    );
    stranger.submit(server, &seat.path, &[("do", "play")]).await.expect(401);
    stranger
        .submit(server, &link, &[("name", "AMARA"), ("team", "3")])
        .await
        .expect(409)
        .says("value=\"AMARA\"")
        .says("value=\"3\" checked");
    stranger
        .open(server, "/j/WRONG")
        .await
        .expect(404)
        .says("No room has that code")
        .says("value=\"WRONG\"");
}

#[tokio::test]
async fn a_refused_form_says_why_and_keeps_what_was_typed() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let room = teacher
        .submit(&server, "/teacher/new", &[("title", "Year 9"), ("teams", "99")])
        .await
        .expect(422);
    room.says("2 to 64 teams").says("value=\"Year 9\"").says("value=\"99\"");
    let board = [("name", "Mine"), ("piles", "3; 5; 7"), ("take", "1–3")];
    teacher
        .submit(&server, "/teacher/boards", &board)
        .await
        .expect(200)
        .says("<bdi translate=\"no\">Mine</bdi>");
    teacher.submit(&server, "/teacher/boards", &board).await.expect(409).says("value=\"3; 5; 7\"");
    assert!(
        !teacher
            .submit(&server, "/teacher/boards/1/delete", &[])
            .await
            .expect(200)
            .text
            .contains("Mine")
    );
    teacher.submit(&server, "/teacher/sign-out", &[]).await.expect(200);
    teacher.open(&server, "/teacher").await.expect(401);
}

#[tokio::test]
async fn what_people_type_stays_text_on_every_page() {
    let hostile = "<img src=x>\"'";
    let mut class =
        Class::open(json!({"title": hostile, "prize": hostile, "teams": 2, "pace": "instant"}), 1)
            .await;
    class.join(json!({"name": hostile})).await;
    let rename =
        class.server.request(Method::POST, &format!("/teacher/rooms/{}/teams/1", class.code));
    Reply::of(rename.bearer_auth(TOKEN).form(&[("name", hostile)])).await.expect(303);
    class.start().await;
    class.play_out(&mut crate::personas::perfect).await;
    let mut shown = 0;
    let pages = routes().into_iter().filter(|(method, route)| {
        method == Method::GET && !route.starts_with("/api") && !route.contains("export")
    });
    for path in pages.map(|(_, route)| filled(&route, &class.code)) {
        let page = class.server.get(TOKEN, &path).await;
        assert!(!page.text.contains("<img"), "{path}");
        // Templates write the one, and messages the other.
        shown += usize::from(page.text.contains("&#60;img") || page.text.contains("&lt;img"));
    }
    assert!(shown >= 6);
}

#[tokio::test]
async fn the_teacher_can_choose_the_address_for_phones_and_it_is_remembered() {
    let mut class = Class::open(json!({}), 0).await;
    class.teacher_page("").await.says("No other device has connected yet").says("/teacher/try");
    let teacher = Browser::teacher(&class.server).await;
    teacher
        .submit(&class.server, "/teacher/network", &[("typed", "not an address")])
        .await
        .expect(422);
    teacher
        .submit(&class.server, "/teacher/network", &[("typed", "laptop.test:9000")])
        .await
        .expect(200);
    class.server.restart();
    let screen = format!("/screen/{}", class.code);
    class.server.get("", &screen).await.says("laptop.test:9000");
    teacher.submit(&class.server, "/teacher/network", &[("interface", "")]).await.expect(200);
    assert!(!class.server.get("", &screen).await.text.contains("laptop.test"));
}

#[tokio::test]
async fn a_public_url_sets_the_links_the_path_and_the_secure_cookie() {
    let bind =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let public = [
        ("LASTCOIN_TOKEN", "t".to_owned()),
        ("LASTCOIN_PUBLIC_URL", "https://school.test/nim/".to_owned()),
    ];
    let mut server = Server::start_with(public.into(), &bind);
    assert_eq!(server.sign_in_link, "https://school.test/nim/teacher/sign-in?token=t");
    server.base = format!("http://{bind}");
    for root in ["/nim", ""] {
        let signed_in =
            server.get("", &format!("{root}/teacher/sign-in?token=t")).await.expect(303);
        assert_eq!(signed_in.headers["location"], "/nim/teacher");
        let cookie = signed_in.headers["set-cookie"].to_str().unwrap();
        assert!(
            ["Path=/nim;", "HttpOnly", "SameSite=Lax", "Secure"]
                .iter()
                .all(|part| cookie.contains(part)),
            "{cookie}"
        );
    }
    let code = server.post("t", "/nim/api/v1/rooms", json!({})).await.json()["code"]
        .as_str()
        .unwrap()
        .to_owned();
    let room = format!("/nim/teacher/rooms/{code}");
    server.get("t", &room).await.says("No other device has connected").says("href=\"/nim/static/");
    server.get("", &format!("/nim/j/{code}")).await.expect(200);
    assert!(!server.get("t", &room).await.text.contains("No other device"));
}

#[tokio::test]
async fn a_page_is_the_same_compressed_and_a_first_visit_is_light() {
    let class = Class::open(json!({}), 0).await;
    let link = format!("/j/{}", class.code);
    let raw = reqwest::Client::builder().no_proxy().no_gzip().build().unwrap();
    let fetch = async |path: &str, coding| {
        Reply::of(raw.get(format!("{}{path}", class.server.base)).header("accept-encoding", coding))
            .await
    };
    let page = fetch(&link, "identity").await;
    // Each page has a value of its own for its forms.
    let without_once =
        |page: &Reply| page.text.replace(&page.between("name=\"once\" value=", ">"), "");
    assert_eq!(without_once(&page), without_once(&class.server.get("", &link).await));

    let (mut requests, mut bytes) = (0, 0);
    for path in page.text.split('"').filter(|value| value.starts_with("/static/")).chain([&*link]) {
        let packed = fetch(path, "gzip").await;
        assert_eq!(packed.headers["content-encoding"], "gzip");
        (requests, bytes) = (requests + 1, bytes + packed.bytes.len());
    }
    assert!(requests <= 5 && bytes < 28_000, "{bytes} bytes in {requests} requests");
}

#[tokio::test]
async fn neither_another_sites_cookie_nor_its_form_costs_a_phone_its_seat() {
    let class = Class::open(json!({}), 0).await;
    let join = || {
        class.server.request(Method::POST, &format!("/j/{}", class.code)).form(&[("name", "Amara")])
    };
    let joined = Reply::of(join()).await.expect(303);
    let [seat, cookie] =
        ["location", "set-cookie"].map(|name| joined.headers[name].to_str().unwrap());
    let cookies = format!("portal=Zoë; {}", cookie.split(';').next().unwrap());
    Reply::of(class.server.request(Method::GET, seat).header("cookie", cookies.as_bytes()))
        .await
        .says("You are in!");
    let emptied = Reply::of(join().header("cookie", "lastcoin_device=")).await;
    assert!(emptied.headers.contains_key("set-cookie"), "an empty key is anybody's");
    let refused = Reply::of(join().header("origin", "http://portal.test")).await.expect(403);
    assert_eq!(refused.headers.get("set-cookie"), None);
}

#[tokio::test]
async fn a_move_sends_teammates_the_game_alone_and_any_other_change_sends_the_whole_view() {
    let mut class =
        Class::open(json!({"teams": 2, "pace": "instant", "decide": "anyone"}), 0).await;
    let (phone, link) = (Browser::new(), format!("/j/{}", class.code));
    for name in ["Amara", "Jonas"] {
        phone.submit(&class.server, &link, &[("name", name), ("team", "0")]).await.expect(200);
    }
    class.join(json!({"name": "Mei"})).await;
    class.start().await;
    let poll = async |seat: u8, seen: &Reply| {
        let tag = seen.headers.get("x-tag").map_or("", |tag| tag.to_str().unwrap());
        let request = phone.request(
            &class.server,
            Method::GET,
            &format!("/r/{}/{seat}?seen={tag}", class.code),
        );
        Reply::of(request.header("x-live", "1")).await.expect(200)
    };
    let start = class.teacher_page("").await;
    let before = [poll(1, &start).await, poll(2, &start).await];
    class
        .teacher_does(&[("do", "play"), ("game", "1"), ("ply", "0"), ("first", "true")])
        .await
        .expect(303);
    let after = [poll(1, &before[0]).await, poll(2, &before[1]).await];
    assert_eq!(
        (after[0].headers["x-part"].as_bytes(), &after[0].text),
        (&b"game"[..], &after[1].text)
    );
    assert!(poll(1, &start).await.text.contains(after[0].text.trim()));

    let rename = format!("/teacher/rooms/{}/seats/1", class.code);
    class.server.form(TOKEN, &rename, &[("name", "Amara O"), ("team", "0")]).await.expect(303);
    assert_eq!(poll(1, &after[0]).await.says("Amara O").headers.get("x-part"), None);
}

#[tokio::test]
async fn the_next_child_on_a_shared_tablet_is_offered_the_same_team() {
    let class = Class::open(json!({}), 0).await;
    let (server, tablet) = (&class.server, Browser::new());
    let join = format!("/j/{}", class.code);
    let seat = tablet.submit(server, &join, &[("name", "Amara"), ("team", "3")]).await;
    let query = seat.between(&format!("{join}?"), "\"");
    let page = tablet.open(server, &format!("{join}?{query}")).await;
    assert!(!page.text.contains("name=\"team\""));
    tablet.send(server, &page.form_with("name=\"name\"").with("name", "Jonas")).await.expect(200);
    class.teacher_page("/seats/2").await.says("name=\"seen_team\" value=\"3\"");
}
