use reqwest::Method;
use serde_json::json;

use crate::{
    personas::Class,
    server::{Reply, TOKEN},
};

#[tokio::test]
async fn a_bad_move_gets_its_reason_and_changes_nothing() {
    let class = Class::started(
        json!({"pace": "instant", "teams": 3, "decide": "anyone", "board": {"piles": [2]}}),
        3,
    )
    .await;
    let (chooser, game) = class.awaited("order").await;
    class
        .act(chooser, &game, "moves", json!({"ply": 0, "take": [1]}))
        .await
        .refused(409, "order_first");
    let (mover, game) = class.go_first().await;
    let before = class.records().await;

    for (body, status, error) in [
        (json!({"ply": 0, "take": [4]}), 422, "illegal_move"),
        (json!({"ply": 0, "take": [3]}), 422, "illegal_move"),
        (json!({"ply": 0, "take": [0]}), 422, "illegal_move"),
        (json!({"ply": 0, "take": [-1]}), 422, "illegal_move"),
        (json!({"ply": 0, "take": [65537]}), 422, "illegal_move"),
        (json!({"ply": 0, "take": [1, 0]}), 422, "illegal_move"),
        (json!({"ply": 0, "take": []}), 422, "illegal_move"),
        (json!({"ply": 0, "take": [1.5]}), 422, "malformed"),
        (json!({"ply": 0, "take": "1"}), 422, "malformed"),
        (json!({"ply": 0}), 422, "malformed"),
        (json!({"take": [1]}), 422, "malformed"),
        (json!({"ply": 1, "take": [1]}), 409, "stale_move"),
        (json!({"ply": 0, "take": vec![1; 40_000]}), 413, "too_large"),
    ] {
        let message = class.act(mover, &game, "moves", body).await.refused(status, error);
        assert!(message.len() > 15, "{message}");
    }
    let legal = json!({"ply": 0, "take": [1]});
    for seat in (0..3).filter(|&seat| seat != mover) {
        let watching = class.view(seat).await["game"].is_null();
        let (status, error) =
            if watching { (403, "not_your_game") } else { (409, "not_your_turn") };
        class.act(seat, &game, "moves", legal.clone()).await.refused(status, error);
    }
    class.act(mover, &game, "order", json!({"first": false})).await.refused(409, "stale_move");
    class.act(mover, &json!({"id": "nonsense"}), "moves", legal).await.refused(404, "no_such_game");
    assert_eq!(class.records().await, before);
}

#[tokio::test]
async fn two_teammates_tapping_at_once_make_one_move() {
    let class = Class::started(json!({"pace": "instant", "teams": 2, "decide": "anyone"}), 4).await;
    let (mover, game) = class.go_first().await;
    let tap = |seat, amount| class.act(seat, &game, "moves", json!({"ply": 0, "take": [amount]}));
    let (a, b) = tokio::join!(tap(mover, 1), tap(mover + 2, 2));
    assert_eq!([a.status.min(b.status), a.status.max(b.status)], [204, 409]);
    assert_eq!(class.records().await[0]["moves"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn bad_settings_are_refused_with_the_limit() {
    let class = Class::open(json!({}), 0).await;
    for (settings, error, words) in [
        (json!({"teams": 1}), "bad_setting", "2 to 64"),
        (json!({"teams": 65}), "bad_setting", "2 to 64"),
        (json!({"teams": 13, "format": "round_robin"}), "bad_setting", "2 to 12"),
        (json!({"clock": {"seconds": 1}}), "bad_setting", "5 to 1800"),
        (json!({"title": "t".repeat(81)}), "bad_text", "up to 80"),
        (json!({"board": {"piles": [1], "take": "2-3"}}), "bad_board", "first move"),
        (
            json!({"board": {"piles": [500, 500, 500], "reach": "equal"}}),
            "bad_board",
            "no pile above 104",
        ),
        (json!({"format": "swiss"}), "malformed", "round_robin"),
        (json!({"taems": 4}), "malformed", "taems"),
    ] {
        let message = class.server.post(TOKEN, "/api/v1/rooms", settings).await.refused(422, error);
        assert!(message.contains(words), "{message}");
    }
    class.server.post(TOKEN, &class.api("/start"), json!({})).await.refused(409, "too_few_teams");
}

#[tokio::test]
async fn joining_needs_a_real_code_a_free_name_and_a_real_team() {
    let class = Class::open(json!({}), 1).await;
    let (server, seats) = (&class.server, class.api("/seats"));
    server.post("", &seats, json!({"name": " STUDENT  1"})).await.refused(409, "name_taken");
    server.post("", &seats, json!({"name": "\u{200b}"})).await.refused(422, "bad_text");
    server.post("", &seats, json!({"name": "Li", "team": 5})).await.refused(422, "no_such_team");
    server
        .post("", "/api/v1/rooms/OOPS/seats", json!({"name": "Li"}))
        .await
        .refused(404, "no_such_room");
    let seat = server
        .post("", &seats.to_lowercase(), json!({"name": " Zoe\u{308} ", "team": 4}))
        .await
        .expect(201)
        .json();
    assert_eq!((&seat["name"], &seat["team"]), (&json!("Zoë"), &json!(4)));
}

#[tokio::test]
async fn a_token_opens_only_what_is_its_own() {
    let mut class = Class::open(json!({}), 1).await;
    let elsewhere = class.seats[0].token.clone();
    class.open_another(json!({}), 2).await;
    let (server, seat) = (&class.server, &class.seats[0].token);
    for token in ["", "guess", seat] {
        server.post(token, "/api/v1/rooms", json!({})).await.refused(401, "sign_in");
        server.post(token, &class.api("/start"), json!({})).await.refused(401, "sign_in");
        server.get(token, &class.api("/games")).await.refused(401, "sign_in");
    }
    for token in ["", TOKEN, &elsewhere] {
        server.get(token, &class.api("/view")).await.refused(401, "no_seat");
    }
    class.teacher_does(&[("do", "remove"), ("seat", "1")]).await.expect(303);
    server.get(seat, &class.api("/view")).await.refused(403, "seat_removed");
}

#[tokio::test]
async fn refusals_from_outside_our_handlers_are_json_too() {
    let class = Class::open(json!({}), 0).await;
    let server = &class.server;
    server.get(TOKEN, "/api/v1/nothing").await.refused(404, "not_found");
    server.get(TOKEN, &class.api("/start")).await.refused(405, "wrong_method");
    let post = || server.request(Method::POST, "/api/v1/rooms").bearer_auth(TOKEN);
    Reply::of(post().body("{not json")).await.refused(422, "malformed");
    Reply::of(post().header("origin", "http://elsewhere.test")).await.refused(403, "cross_site");
    Reply::of(post().header("origin", &server.base)).await.expect(201);
}
