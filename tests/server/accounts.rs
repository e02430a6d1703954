use reqwest::Method;

use crate::server::{Browser, PASSWORD, Reply, Server, TOKEN};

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
    let token = server.form(TOKEN, "/teacher/colleagues", &invite).await.between("token=", "\"");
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
        owner_does(&server, "reset").await.between("token=", "\"")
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

#[tokio::test]
async fn only_the_latest_code_for_a_phone_works_once_and_a_reset_cancels_it() {
    let server = Server::start();
    let laptop = Browser::colleague(&server, "Teacher").await;
    let show_code =
        async || laptop.submit(&server, "/teacher/phone", &[]).await.between("token=", "\"");
    let scan = async |token: &str| {
        Browser::new().open(&server, &format!("/teacher/sign-in?token={token}")).await
    };
    let (earlier, latest) = (show_code().await, show_code().await);
    scan(&earlier).await.expect(401);
    assert!(!scan(&latest).await.says("Your rooms").text.contains("This server"));
    scan(&latest).await.expect(401);

    let unused = show_code().await;
    owner_does(&server, "reset").await.expect(200);
    scan(&unused).await.expect(401);
}
