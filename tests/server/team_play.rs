//! Friendlies and votes as a script meets them, and plans as the files hold them.

use serde_json::{Value, json};

use crate::{
    personas::{Class, perfect, smallest},
    restoring::{back_up, restore},
    server::{Browser, TOKEN},
};

fn stages(records: &[Value]) -> Vec<&str> {
    records.iter().map(|game| game["stage"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn friendlies_are_played_only_if_a_script_asks_for_them() {
    let mut settings = json!({"pace": "instant", "board": {"piles": [5]}});
    let mut class = Class::started(settings.clone(), 5).await;
    class.play_out(&mut smallest).await;
    assert_eq!(stages(&class.records().await), ["match", "match", "match", "match", "final"]);

    settings["friendlies"] = json!(true);
    class.open_another(settings, 5).await;
    class.start().await;
    class.play_out(&mut smallest).await;
    let records = class.records().await;
    assert_eq!(
        stages(&records),
        ["match", "friendly", "match", "match", "match", "friendly", "final"]
    );
    assert!(records.iter().all(|game| game["ending"] == "played"));
}

#[tokio::test]
async fn the_whole_room_is_one_team_whose_votes_are_played() {
    let class = Class::started(json!({"format": "together", "pace": "instant"}), 7).await;
    assert!(class.seats.iter().all(|seat| seat.team == 0));
    let (seat, game) = class.awaited("order").await;
    class.act(seat, &game, "order", json!({"first": true})).await.expect(204);
    assert!(class.view(seat).await["game"]["tally"].is_null());
    let again = class.act(seat, &game, "order", json!({"first": true})).await.expect(409);
    assert!(again.text.contains("votes_decide"));

    // Four of the seven know the strategy.
    class
        .play_out(&mut |seat, game| {
            if seat < 4 { perfect(seat, game) } else { smallest(seat, game) }
        })
        .await;
    let [game] = &class.records().await[..] else { panic!() };
    assert_eq!((&game["stage"], &game["winner"]), (&json!("final"), &json!(0)));
    assert_eq!(game["sides"][0], json!({"kind": "team", "team": 0, "name": "The class"}));
    assert_eq!(game["moves"][0]["by"], "vote");
    assert_eq!(game["line_ups"][0].as_array().unwrap().len(), 7);
    class.server.get(TOKEN, "/teacher/games").await.says("The class");
}

#[tokio::test]
async fn an_erased_plan_leaves_the_pages_and_stays_out_after_a_restore() {
    let mut class = Class::open(json!({"talk_seconds": 60}), 0).await;
    let (server, phone) = (&class.server, Browser::new());
    let room = format!("/teacher/rooms/{}", class.code);
    let seat = phone.submit(server, &format!("/j/{}", class.code), &[("name", "Amara")]).await.path;
    for step in ["rules", "huddle"] {
        class.teacher_does(&[("do", step)]).await.expect(303);
    }
    let write = async |text| {
        let fields = [("activity", "1"), ("round", "0"), ("team", "0"), ("text", text)];
        phone.submit(server, &format!("{seat}/plan"), &fields).await
    };
    let too_long = "Quixotic ".repeat(30);
    write(&too_long).await.expect(422).says(too_long.trim());
    write("Quixotic <b>plan</b>").await.expect(200).says("Quixotic");
    assert!(!class.teacher_page("/answers").await.says("Quixotic").text.contains("<b>plan"));
    class.teacher_page("/review").await.says("Quixotic");
    assert!(!class.teacher_page("/export/students.csv").await.text.contains("Quixotic"));
    let backup = back_up(server);

    server.form(TOKEN, &format!("{room}/erase"), &[("plans", "0")]).await.expect(303);
    assert!(!phone.open(server, &seat).await.text.contains("Quixotic"));
    class.server.kill();
    restore(&class.server, &backup);
    assert!(!class.server.stores("Quixotic"));
    class.server.restart();
    assert!(!class.teacher_page("/answers").await.expect(200).text.contains("Quixotic"));
}
