use std::time::Duration;

use serde_json::{Value, json};

use crate::personas::{Class, perfect, smallest};

fn stages(records: &[Value]) -> Vec<&str> {
    records.iter().map(|record| record["stage"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn twenty_five_seats_play_the_lesson_and_perfect_play_wins_the_prize() {
    let class = Class::started(json!({"pace": "instant", "decide": "anyone"}), 25).await;
    assert!((0..5).all(|team| class.seats.iter().filter(|seat| seat.team == team).count() == 5));
    class.play_out(&mut perfect).await;

    let records = class.records().await;
    assert_eq!(stages(&records), ["match", "match", "match", "match", "final"]);
    let last = &records[4];
    assert_eq!(last["board"], json!({"piles": [21], "take": "1-3"}));
    assert_eq!(
        last["sides"][0],
        records[3]["sides"][records[3]["winner"].as_u64().unwrap() as usize]
    );
    assert_eq!(last["sides"][1], json!({"kind": "computer", "name": "Computer"}));
    assert_eq!((&last["first"], &last["winner"]), (&json!(0), &json!(0)));
    assert_eq!(last["moves"][0], json!({"side": 0, "take": [1], "verdict": "best", "by": "seat"}));
    assert_eq!(last["moves"][1]["verdict"], "no_choice");
    assert_eq!(class.view(0).await["game"], Value::Null);
}

#[tokio::test]
async fn by_default_every_member_proposes_and_then_one_captain_moves() {
    let class =
        Class::started(json!({"pace": "instant", "teams": 3, "board": {"piles": [6]}}), 9).await;
    let asked = class.play_out(&mut smallest).await;
    let records = class.records().await;
    let moves = records.iter().flat_map(|record| record["moves"].as_array().unwrap());
    let by_teams = moves.filter(|played| played["by"] == "seat").count();
    assert_eq!((asked["move"], asked["proposal"], asked["order"]), (by_teams, 3 * by_teams, 4 * 3));
    assert!(asked["watching proposal"] > 0);
    assert_eq!(
        (&records[2]["winner"], &records[2]["moves"][0]["verdict"]),
        (&json!(1), &json!("mistake"))
    );
}

#[tokio::test]
async fn a_round_robin_plays_every_pair_once_and_ends_in_one_final() {
    let settings = json!({"pace": "instant", "format": "round_robin", "board": {"piles": [3]}});
    let class = Class::started(settings, 5).await;
    class.play_out(&mut perfect).await;
    assert_eq!(stages(&class.records().await), [&["match"; 10][..], &["final"]].concat());
}

#[tokio::test]
async fn any_board_works_in_a_match_a_final_and_a_replay() {
    let mut class = Class::open(json!({}), 0).await;
    for board in [
        json!({"piles": [2, 3, 4], "take": "any", "last": "loses"}),
        json!({"piles": [13], "take": "2,4,7"}),
        json!({"piles": [9], "take": "double"}),
        json!({"piles": [3, 4], "take": "double", "reach": "equal", "last": "loses"}),
        json!({"piles": [3, 2, 4], "take": "1-2", "reach": "equal"}),
        json!({"piles": [9], "take": "1-3", "jokers": 3}),
        json!({"piles": [9], "take": "2-3", "tiles": "RGBYRGBYR", "last": "loses"}),
    ] {
        class.open_another(json!({"pace": "instant", "teams": 2, "board": board}), 2).await;
        class.start().await;
        class.play_out(&mut smallest).await;
        let records = class.records().await;
        assert_eq!((stages(&records), &records[1]["board"]), (vec!["match", "final"], &board));
        let moves = records[1]["moves"].as_array().unwrap();
        assert!(
            moves.iter().all(|played| played["side"] == 0 || played["verdict"] != "mistake"),
            "{board}"
        );
        for step in 0..=moves.len() + 1 {
            class.teacher_page(&format!("/games/2?verdicts&move={step}")).await.expect(200);
        }
    }
}

#[tokio::test]
async fn a_seat_is_told_what_is_still_hidden_but_not_where() {
    let board = json!({"piles": [6], "take": "1-3", "tiles": "RGBYRG"});
    let class = Class::started(json!({"pace": "instant", "teams": 2, "board": board}), 2).await;
    let (_, game) = class.go_first().await;
    let symbols = ["again", "plus_two", "sweep"];
    assert_eq!(
        game,
        json!({"id": game["id"], "ply": 0, "piles": [6], "board": board, "awaiting": "move", "tiles": "RGBYRG", "symbols": symbols})
    );
    let screen = class.server.get("", &format!("/screen/{}", class.code)).await;
    assert!(screen.text.contains("tile R") && !screen.text.contains("underside"));
}

#[tokio::test]
async fn a_held_view_is_answered_by_a_move_and_a_late_joiner_enters_the_running_game() {
    let mut class =
        Class::started(json!({"pace": "instant", "teams": 2, "decide": "anyone"}), 2).await;
    let (mover, game) = class.go_first().await;
    let late = class.join(json!({"name": "Late", "team": class.seats[1 - mover].team})).await;
    let before = class.view(late).await;
    assert_eq!((&before["game"]["id"], &before["game"]["awaiting"]), (&game["id"], &Value::Null));

    let path = class.api(&format!("/view?seen={}", before["tag"].as_str().unwrap()));
    let mut held = Box::pin(class.server.get(&class.seats[late].token, &path));
    assert!(
        tokio::time::timeout(Duration::from_millis(200), &mut held).await.is_err(),
        "it is held"
    );
    class.act(mover, &game, "moves", json!({"ply": 0, "take": [2]})).await.expect(204);
    let after = held.await.expect(200).json();
    assert_eq!(
        (&after["game"]["piles"], &after["game"]["awaiting"]),
        (&json!([19]), &json!("move"))
    );
}

#[tokio::test]
async fn only_teammates_who_have_proposed_are_sent_the_tally() {
    let class = Class::started(json!({"pace": "instant", "teams": 3}), 9).await;
    let (proposer, game) = class.awaited("order").await;
    class.act(proposer, &game, "order", json!({"first": false})).await.expect(204);
    for seat in 0..9 {
        let view = class.view(seat).await;
        assert_eq!(view.to_string().contains("tally"), seat == proposer, "{view}");
    }
    assert_eq!(class.view(proposer).await["game"]["tally"], json!([{"first": false, "votes": 1}]));
    class
        .act(proposer, &game, "order", json!({"first": false}))
        .await
        .refused(409, "captain_plays");
}
