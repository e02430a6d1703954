use reqwest::Method;

use crate::server::{Browser, PASSWORD, Reply, Server, TOKEN, lastcoin};

const IPHONE: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 12_5 like Mac OS X)";

async fn sign_in(server: &Server, name: &str, password: &str) -> u16 {
    Browser::new()
        .submit(server, "/teacher/sign-in", &[("name", name), ("password", password)])
        .await
        .status
}

async fn owner_does(server: &Server, action: &str) -> Reply {
    let id =
        server.get(TOKEN, "/teacher/colleagues").await.between("name=\"teacher\" value=\"", "\"");
    server.form(TOKEN, "/teacher/colleagues", &[("do", action), ("teacher", &id)]).await
}

#[tokio::test]
async fn an_invitation_works_once_and_only_a_hash_of_the_password_is_kept() {
    let (server, browser) = (Server::start(), Browser::new());
    let invite = [("do", "invite"), ("name", "Ms Åberg")];
    let token = server.form(TOKEN, "/teacher/colleagues", &invite).await.between("token=", "<");
    server.form(TOKEN, "/teacher/colleagues", &invite).await.expect(409);
    let accept = async |password| {
        browser
            .submit(&server, "/teacher/invitation", &[("token", &token), ("password", password)])
            .await
    };
    browser.open(&server, &format!("/teacher/invitation?token={token}")).await.says("Ms Åberg");
    accept("short").await.expect(422).says("from 10");
    accept(PASSWORD).await.says("Your rooms");
    accept("somebody else's").await.expect(401);
    let again = Browser::new().open(&server, &format!("/teacher/invitation?token={token}")).await;
    again.says("has been used").form_with("current-password");

    assert_eq!(
        ["$argon2id$", PASSWORD, &token].map(|text| server.stores(text)),
        [true, false, false]
    );
    browser.submit(&server, "/teacher/sign-out", &[]).await.expect(200);
    browser.open(&server, "/teacher").await.expect(401).says("have a password");
    assert_eq!(sign_in(&server, " ms  åberg", PASSWORD).await, 200);
    assert_eq!(
        [sign_in(&server, "Ms Åberg", "wrong").await, sign_in(&server, "Nobody", PASSWORD).await],
        [401; 2]
    );
}

#[tokio::test]
async fn a_reset_signs_a_teacher_out_and_its_link_expires() {
    let server = Server::start();
    let browser = Browser::colleague(&server, "Teacher").await;
    let link = format!(
        "/teacher/invitation?token={}",
        owner_does(&server, "reset").await.between("token=", "<")
    );
    browser.open(&server, "/teacher").await.expect(401);
    assert_eq!(sign_in(&server, "Teacher", PASSWORD).await, 401);
    browser.open(&server, &link).await.expect(200);
    server.sql("UPDATE teachers SET invited_at = invited_at - 8 * 86400000").await;
    browser.open(&server, &link).await.expect(401);
}

#[tokio::test]
async fn a_removed_teachers_rooms_and_lists_pass_to_the_owner() {
    let server = Server::start();
    let browser = Browser::colleague(&server, "Teacher").await;
    let room = browser.submit(&server, "/teacher/new", &[]).await.path;
    browser.make_list(&server, "Year 9", b"Amara").await;
    server.get(TOKEN, &room).await.expect(404);
    owner_does(&server, "remove").await.expect(303);
    browser.open(&server, &room).await.expect(401);
    server.get(TOKEN, &room).await.expect(200);
    server.get(TOKEN, "/teacher/lists").await.says("Year 9 (Teacher");
}

#[tokio::test]
async fn guessing_a_password_is_throttled_and_troubles_nobody_else() {
    let server = Server::start();
    let (signed_in, _) =
        (Browser::colleague(&server, "Target").await, Browser::colleague(&server, "Other").await);
    let mut guesses = 0;
    while sign_in(&server, "target", "a guess").await == 401 {
        guesses += 1;
        assert!(guesses < 20);
    }
    assert_eq!(
        [sign_in(&server, "Target", PASSWORD).await, sign_in(&server, "Other", PASSWORD).await],
        [429, 200]
    );
    signed_in.open(&server, "/teacher").await.expect(200);
}

#[tokio::test]
async fn only_wrong_passwords_count_and_one_address_cannot_try_every_name() {
    let server = Server::start();
    Browser::colleague(&server, "Teacher").await;
    for _ in 0..12 {
        assert_eq!(sign_in(&server, "Teacher", PASSWORD).await, 200);
    }
    let mut guesses = 0;
    while sign_in(&server, &format!("Name {guesses}"), PASSWORD).await == 401 {
        guesses += 1;
        assert!(guesses < 100, "guessing is not throttled");
    }
    assert!(guesses >= 50, "stopped after {guesses}");
}

#[tokio::test]
async fn a_copy_of_the_cookie_is_worthless_after_signing_out() {
    let server = Server::start();
    let signed_in = server.get("", server.sign_in_link.trim_start_matches(&server.base)).await;
    let cookies = signed_in.headers.get_all("set-cookie").iter();
    let cookies: Vec<&str> =
        cookies.map(|line| line.to_str().unwrap().split(';').next().unwrap()).collect();
    let send = async |method, path| {
        Reply::of(server.request(method, path).header("cookie", cookies.join("; "))).await
    };
    send(Method::GET, "/teacher").await.expect(200);
    send(Method::POST, "/teacher/sign-out").await.expect(303);
    send(Method::GET, "/teacher").await.expect(401);
}

async fn show_code(server: &Server, laptop: &Browser) -> String {
    laptop.submit(server, "/teacher/phone", &[]).await.between("token=", "\"")
}

async fn use_code(server: &Server, phone: &Browser, token: &str) -> Reply {
    let press = phone.request(server, Method::POST, "/teacher/sign-in/code");
    Reply::of(press.header("user-agent", IPHONE).form(&[("token", token)])).await
}

#[tokio::test]
async fn only_the_latest_code_for_a_phone_works_once_and_hiding_or_a_reset_cancels_it() {
    let server = Server::start();
    let laptop = Browser::colleague(&server, "Teacher").await;
    let scan = async |token: &str| use_code(&server, &Browser::new(), token).await;
    let (earlier, latest) = (show_code(&server, &laptop).await, show_code(&server, &laptop).await);
    scan(&earlier).await.expect(401);
    scan(&latest).await.says("Today's rooms");
    scan(&latest).await.expect(401);

    let hidden = show_code(&server, &laptop).await;
    laptop.submit(&server, "/teacher/phone", &[("hide", "yes")]).await.says("Signed-in devices");
    scan(&hidden).await.expect(401);

    let unused = show_code(&server, &laptop).await;
    owner_does(&server, "reset").await.expect(200);
    scan(&unused).await.expect(401);
}

#[tokio::test]
async fn a_preview_neither_spends_a_phones_link_nor_is_signed_in_by_it() {
    let server = Server::start();
    let token = show_code(&server, &Browser::teacher(&server).await).await;
    let link = format!("/teacher/sign-in?token={token}");
    let preview = Browser::new();
    for method in [Method::HEAD, Method::GET] {
        Reply::of(preview.request(&server, method, &link)).await.expect(200);
    }
    preview.open(&server, "/teacher").await.expect(401);

    let phone = Browser::new();
    let form = phone.open(&server, &link).await.form_with("Use this phone");
    phone.send(&server, &form).await.says("Today's rooms");
}

#[tokio::test]
async fn a_teacher_sees_their_devices_and_can_sign_out_those_alone() {
    let server = Server::start();
    let (laptop, lost) = (Browser::teacher(&server).await, Browser::new());
    let colleague = Browser::colleague(&server, "Colleague").await;
    use_code(&server, &lost, &show_code(&server, &laptop).await).await.expect(200);
    // Each start opens the link again, in the same browser.
    laptop.open(&server, server.sign_in_link.trim_start_matches(&server.base)).await.expect(200);
    laptop.open(&server, "/teacher/settings").await.says("2 devices");
    let list = laptop.open(&server, "/teacher/devices").await;
    let label = list.says("iPhone").says("By scanning").between("name=\"device\" value=\"", "\"");
    let way_back_in = show_code(&server, &laptop).await;

    colleague.submit(&server, "/teacher/devices", &[("device", &label)]).await.expect(200);
    lost.open(&server, "/teacher").await.expect(200);
    laptop.submit(&server, "/teacher/devices", &[("device", &label)]).await.expect(200);
    lost.open(&server, "/teacher").await.expect(401);
    use_code(&server, &lost, &way_back_in).await.expect(401);

    let other = Browser::teacher(&server).await;
    laptop.submit(&server, "/teacher/devices", &[("device", "others")]).await.expect(200);
    other.open(&server, "/teacher").await.expect(401);
    colleague.open(&server, "/teacher").await.expect(200);
}

#[tokio::test]
async fn guesses_at_the_owners_token_are_throttled_but_not_the_laptop_or_a_signed_in_browser() {
    let server = Server::start();
    let signed_in = Browser::teacher(&server).await;
    let right_link = server.sign_in_link.trim_start_matches(&server.base);
    let from_afar = async |request: reqwest::RequestBuilder| {
        Reply::of(request.header("x-forwarded-for", "192.0.2.9")).await.status
    };
    let mut guesses = 0;
    while from_afar(server.request(Method::GET, "/teacher/sign-in?token=guess")).await == 401 {
        guesses += 1;
        assert!(guesses < 100, "guessing is not throttled");
    }
    assert!(guesses >= 20, "stopped after {guesses}");
    assert_eq!(from_afar(server.request(Method::GET, right_link)).await, 429);
    assert_eq!(from_afar(server.request(Method::GET, "/teacher").bearer_auth(TOKEN)).await, 429);

    assert_eq!(from_afar(signed_in.request(&server, Method::GET, right_link)).await, 200);
    Browser::teacher(&server).await;
    server.get(TOKEN, "/teacher").await.expect(200);
}

#[tokio::test]
async fn the_owner_can_choose_a_password_and_remove_it() {
    let server = Server::start();
    Browser::colleague(&server, "Colleague").await;
    let choose = async |name, password| {
        server.form(TOKEN, "/teacher/password", &[("name", name), ("password", password)]).await
    };
    choose("Head", "short").await.expect(422).says("value=\"Head\"");
    choose("colleague", PASSWORD).await.expect(409);
    choose("Head", PASSWORD).await.expect(303);

    let browser = Browser::new();
    browser.submit(&server, "/teacher/sign-in", &[("name", "head"), ("password", PASSWORD)]).await;
    browser.open(&server, "/teacher/backups").await.expect(200);
    browser.submit(&server, "/teacher/password", &[("remove", "yes")]).await.says("Choose one");
    assert_eq!(sign_in(&server, "Head", PASSWORD).await, 401);
}

#[tokio::test]
async fn a_phone_that_scanned_the_code_cannot_give_itself_another_way_in() {
    let server = Server::start();
    let (laptop, phone) = (Browser::teacher(&server).await, Browser::new());
    use_code(&server, &phone, &show_code(&server, &laptop).await).await.says("Today's rooms");
    let fields = [("name", "Head"), ("password", PASSWORD)];
    phone
        .submit(&server, "/teacher/password", &fields)
        .await
        .expect(403)
        .says("is a remote control");
    assert_eq!(sign_in(&server, "Head", PASSWORD).await, 401);
    let invite = [("do", "invite"), ("name", "Ms Berg")];
    phone
        .submit(&server, "/teacher/colleagues", &invite)
        .await
        .expect(403)
        .says("is a remote control");
    assert!(!laptop.open(&server, "/teacher/colleagues").await.text.contains("Ms Berg"));

    laptop.submit(&server, "/teacher/password", &fields).await.expect(200);
    phone.submit(&server, "/teacher/password", &[("remove", "yes")]).await.expect(401);
    assert_eq!(sign_in(&server, "Head", PASSWORD).await, 200);
}

#[tokio::test]
async fn a_restore_locks_out_a_teacher_whose_removal_an_older_format_did_not_record() {
    let mut server = Server::start();
    Browser::colleague(&server, "Gone").await;
    Browser::colleague(&server, "Stayed").await;
    server.form(TOKEN, "/teacher/backups", &[]).await.expect(303);
    let file = server.get(TOKEN, "/teacher/backups").await.between("/teacher/backups/", "/");
    owner_does(&server, "remove").await.expect(303);
    server.kill();
    server.sql("DELETE FROM removals").await;

    let mut restore = lastcoin();
    restore.args(["restore", &file, "--data-dir"]).arg(server.folder.path());
    let said = String::from_utf8(restore.output().unwrap().stderr).unwrap();
    assert!(said.ends_with("reset their passwords: Gone.\n"), "{said}");
    server.restart();
    assert_eq!(sign_in(&server, "Gone", PASSWORD).await, 401);
    assert_eq!(sign_in(&server, "Stayed", PASSWORD).await, 200);
}

#[tokio::test]
async fn no_link_on_a_colleagues_pages_is_refused() {
    let server = Server::start();
    let colleague = Browser::colleague(&server, "Colleague").await;
    let room = colleague.submit(&server, "/teacher/new", &[]).await.path;
    let link = room.replace("/teacher/rooms", "/j");
    Browser::new().submit(&server, &link, &[("name", "Amara")]).await.expect(200);

    let mut paths = vec!["/teacher".to_owned(), "/teacher/try?step=5".to_owned(), "/".to_owned()];
    let mut opened = 0;
    while let Some(path) = paths.get(opened).cloned() {
        let page = colleague.open(&server, &path).await;
        assert_eq!(page.status, 200, "{path}");
        for after_href in page.text.split(" href=\"/").skip(1) {
            let link = format!("/{}", after_href.split(['"', '?', '#']).next().unwrap());
            if !paths.contains(&link) {
                paths.push(link);
            }
        }
        opened += 1;
    }
    assert!(paths.contains(&"/play".to_owned()) && paths.contains(&room), "{paths:?}");
}
