//! What a phone that scanned the code can do, beyond the permission table.

use serde_json::json;

use crate::{
    homework::term_with_homework,
    server::{Browser, PASSWORD, Server},
};

#[tokio::test]
async fn a_remote_runs_only_todays_lessons_and_only_for_the_day() {
    let mut term = term_with_homework().await;
    let homework = term.room.code.clone();
    term.room.open_another(json!({"title": "Last week"}), 1).await;
    let last_week = term.room.code.clone();
    term.server()
        .sql(
            "UPDATE events SET at = at - 7 * 86400000 WHERE room IN (
        SELECT room FROM texts WHERE body = 'Last week')",
        )
        .await;
    term.room.open_another(json!({"title": "This morning"}), 2).await;
    let (server, today) = (term.server(), format!("/teacher/rooms/{}", term.room.code));
    let remote = term.teacher.remote(server).await;

    let list = remote.open(server, "/teacher").await;
    assert!(!list.says("This morning").text.contains(&last_week) && !list.text.contains(&homework));
    for code in [&homework, &last_week] {
        remote.open(server, &format!("/teacher/rooms/{code}")).await.expect(403);
        remote.submit(server, &format!("/screen/{code}"), &[("do", "pause")]).await.expect(403);
    }
    let page = remote.submit(server, &today, &[("do", "draw")]).await.expect(200);
    for link in page.text.split("<a ").filter_map(|rest| rest.split_once("href=\"/teacher")) {
        let path = format!("/teacher{}", link.1.split('"').next().unwrap());
        assert_eq!(remote.open(server, &path).await.status, 200, "{path}");
    }

    server.sql("UPDATE sign_ins SET at = at - 13 * 3600000").await;
    remote.open(server, &today).await.expect(401);
    term.teacher.open(server, &today).await.expect(200);
}

#[tokio::test]
async fn changing_or_removing_the_owners_password_signs_their_other_browsers_out() {
    let server = Server::start();
    let laptop = Browser::teacher(&server).await;
    let colleague = Browser::colleague(&server, "Colleague").await;
    let password = [("name", "Owner"), ("password", PASSWORD)];
    laptop.submit(&server, "/teacher/password", &password).await.expect(200);
    for change in [&password[..], &[("remove", "yes")]] {
        let other = Browser::new();
        other.submit(&server, "/teacher/sign-in", &password).await.says("Your rooms");
        let remote = other.remote(&server).await;
        laptop.submit(&server, "/teacher/password", change).await.expect(200);
        for (browser, status) in [(&other, 401), (&remote, 401), (&laptop, 200), (&colleague, 200)]
        {
            browser.open(&server, "/teacher").await.expect(status);
        }
    }
}
