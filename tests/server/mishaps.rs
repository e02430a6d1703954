//! What the pages say when a lesson does not go to plan.

use serde_json::json;

use crate::{
    personas::{Class, smallest},
    server::NOT_AGREED,
    server::{Browser, Server, TOKEN},
};

#[tokio::test]
async fn a_draw_is_made_again_once_for_each_form_and_only_until_a_game_starts() {
    let class = Class::started(json!({"teams": 3}), 2).await;
    class.teacher_page("").await.says("Make the draw again").says("Not in the draw");
    class.teacher_page("/seats/1").await.says("(0) · Not in the draw");

    let with_empty_team = [("do", "redraw"), ("draw", "1"), ("keep_empty", "on")];
    class.teacher_does(&with_empty_team).await;
    class.teacher_does(&[("do", "redraw"), ("draw", "1")]).await.expect(409);
    assert!(!class.teacher_page("").await.text.contains("Not in the draw"));

    class.teacher_does(&[("do", "round"), ("round", "0")]).await;
    assert!(!class.teacher_page("").await.text.contains("Make the draw again"));
    class.teacher_does(&[("do", "redraw"), ("draw", "2")]).await.expect(409);
}

#[tokio::test]
async fn a_strict_clock_needs_seconds_and_the_form_keeps_what_was_typed() {
    let class = Class::open(json!({}), 0).await;
    let fields = [("do", "turn_rules"), ("decide", "anyone"), ("clock", ""), ("strict", "on")];
    let on_set_up = class.server.form(TOKEN, "/teacher/new", &fields).await;
    for page in [on_set_up, class.teacher_does(&fields).await] {
        page.expect(422)
            .says("Give the seconds for each turn")
            .says("value=\"anyone\" checked")
            .says("name=\"strict\" checked");
    }
}

#[tokio::test]
async fn a_stopped_challenge_says_so_wherever_the_result_shows() {
    let settings = json!({"teams": 2, "board": {"piles": [2]}, "pace": "instant"});
    let class = Class::started(settings, 2).await;
    class.play_out(&mut smallest).await;
    class.teacher_does(&[("do", "challenge")]).await;
    let phone = Browser::new();
    let seat = phone.submit(&class.server, &format!("/j/{}", class.code), &[("name", "Li")]).await;
    let activity = class.teacher_page("").await.between("name=\"activity\" value=\"", "\"");
    class.teacher_does(&[("do", "end"), ("activity", &activity)]).await;

    for page in [
        class.teacher_page("").await,
        class.teacher_page("/review?tab=games").await,
        phone.open(&class.server, &format!("/screen/{}", class.code)).await,
        phone.open(&class.server, &seat.path).await,
    ] {
        page.says("The open challenge was stopped");
        assert!(!page.text.contains("Every team tried"));
    }
}

#[tokio::test]
async fn a_signed_out_phone_and_a_refused_one_are_told_so_even_after_a_restart() {
    let mut class = Class::open(json!({}), 0).await;
    let join = format!("/j/{}", class.code);
    let recover = format!("{join}/recover");
    let (lost, new, joker) = (Browser::new(), Browser::new(), Browser::new());
    let seat = lost.submit(&class.server, &join, &[("name", "Amara")]).await;
    let code = seat.between("Seat code <b translate=\"no\"><bdi translate=\"no\">", "<");
    new.submit(&class.server, &recover, &[("name", "Amara"), ("seat_code", &code)]).await;
    let asking = joker.submit(&class.server, &recover, &[("name", "Amara"), ("ask", "")]).await;
    let number = asking.between("class=\"huge\">", "<");
    class.teacher_does(&[("do", "decline"), ("seat", "1"), ("number", &number)]).await;

    class.server.restart();
    let server = &class.server;
    lost.open(server, &seat.path).await.says("This phone is signed out").says(&recover);
    lost.open(server, &format!("{}/review", seat.path)).await.expect(401).says("signed out");
    joker.open(server, &seat.path).await.says("Your teacher said no");
    new.open(server, &seat.path).await.says("You are in!");
}

#[tokio::test]
async fn the_teacher_says_who_a_seat_really_is() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let list =
        teacher.make_list(&server, "Year 9", b"Name\nNiamh Byrne\nBen Cole\nMei Tanaka\n").await;
    let room = teacher.submit(&server, "/teacher/new", &[("list", &list)]).await.path;
    let join = room.replace("/teacher/rooms", "/j");
    let page = format!("{room}/seats/1");
    let phone = Browser::new();
    let seat = phone.submit(&server, &join, &[("place", "0")]).await.path;

    teacher.submit(&server, &page, &[("name", "Benny"), ("team", "0")]).await;
    teacher
        .open(&server, &page)
        .await
        .says("this is <b><bdi translate=\"no\">Niamh Byrne")
        .says("Renaming changes");
    for _ in 0..2 {
        let done = teacher.submit(&server, &page, &[("really", "listed"), ("place", "1")]).await;
        done.expect(200).says("this is <b><bdi translate=\"no\">Ben Cole");
    }
    Browser::new().submit(&server, &join, &[("place", "0")]).await.says("Niamh Byrne");
    let taken = [("really", "unlisted"), ("visitor", "niamh byrne")];
    teacher.submit(&server, &page, &taken).await.expect(409).says("value=\"niamh byrne\"");
    let visitor = [("really", "unlisted"), ("visitor", "Sam")];
    teacher.submit(&server, &page, &visitor).await.says("not on the class list");

    teacher.submit(&server, &room, &[("do", "remove"), ("seat", "1")]).await;
    teacher.open(&server, &page).await.expect(200).says("You removed this seat");
    let asking = [("really", "same"), ("other", "2"), NOT_AGREED];
    teacher
        .submit(&server, &page, &asking)
        .await
        .says("Is <bdi translate=\"no\">Sam</bdi> really <bdi translate=\"no\">Niamh Byrne");
    let merged = teacher.submit(&server, &page, &[("really", "same"), ("other", "2")]).await;
    assert_eq!(merged.expect(200).path, format!("{room}/seats/2"));
    phone.open(&server, &seat).await.says("You had two seats");
}

#[tokio::test]
async fn renaming_on_a_page_from_before_a_move_changes_only_the_name() {
    let class = Class::open(json!({}), 1).await;
    let page = class.teacher_page("/seats/1").await.form_with("seen_team");
    let moved = [("name", "Student 1"), ("team", "3")];
    class.server.form(TOKEN, &page.action, &moved).await.expect(303);
    let renamed = page.with("name", "Amara").with("team", "0");
    Browser::teacher(&class.server).await.send(&class.server, &renamed).await.says("Amara");
    assert_eq!(class.server.count("SELECT team FROM seats").await, 3);
}

#[tokio::test]
async fn with_no_phones_the_rooms_page_makes_the_draw_and_a_withdrawal_explains_itself() {
    let class = Class::open(json!({"teams": 4}), 0).await;
    let (server, teacher) = (&class.server, Browser::teacher(&class.server).await);
    let mut page = teacher.open(server, &format!("/teacher/rooms/{}", class.code)).await;
    for step in ["\"rules\"", "\"draw\"", "\"round\""] {
        page = teacher.send(server, &page.form_with(step)).await.expect(200);
    }
    class.teacher_does(&[("do", "award"), ("game", "1"), ("side", "0")]).await.expect(303);
    let loser = class.records().await[0]["sides"][1]["team"].to_string();
    class.teacher_does(&[("do", "withdraw"), ("team", &loser)]).await.expect(303);
    class.teacher_page("/games/1").await.says("Correct this game").says("Bring it back first.");
}

#[tokio::test]
async fn only_a_player_is_told_off_for_answering_too_late() {
    let class = Class::open(json!({"teams": 3, "pace": "instant"}), 0).await;
    let server = &class.server;
    let mut phones = Vec::new();
    for name in ["Amara", "Jonas", "Mei"] {
        let phone = Browser::new();
        let seat =
            phone.submit(server, &format!("/j/{}", class.code), &[("name", name)]).await.path;
        phones.push((phone, seat));
    }
    class.start().await;
    class
        .teacher_does(&[("do", "play"), ("game", "1"), ("ply", "0"), ("first", "true")])
        .await
        .expect(303);
    let mut statuses = Vec::new();
    for (phone, seat) in phones {
        let late = [("do", "propose"), ("game", "1"), ("ply", "0"), ("first", "true")];
        statuses.push(phone.submit(server, &seat, &late).await.status);
    }
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409]);
}
