use serde_json::{Value, json};

use crate::{
    personas::{Class, perfect, smallest},
    server::{Browser, TOKEN},
};

async fn played(settings: Value, students: usize) -> (Class, Vec<Value>) {
    let class = Class::started(settings, students).await;
    class.play_out(&mut smallest).await;
    let records = class.records().await;
    assert!(records.iter().all(|record| !record["winner"].is_null()));
    (class, records)
}

#[tokio::test]
async fn an_odd_class_plays_the_practice_ladder_to_its_end() {
    let (_, records) = played(json!({"lesson": "practice", "pace": "instant"}), 3).await;
    let own = records.iter().filter(|record| record["sides"][0]["name"] == "Student 2");
    let boards: Vec<String> = own.map(|record| record["board"]["piles"].to_string()).collect();
    assert_eq!(boards, ["[6]", "[21]", "[3,3]", "[3,3,3,3,3,3,3]"]);
    assert_eq!(records.len(), 12);
    assert!(records.iter().all(|r| r["stage"] == "practice"
        && r["sides"][0]["kind"] == "seat"
        && r["sides"][1]["kind"] == "computer"));
}

#[tokio::test]
async fn an_odd_class_plays_both_parts_in_pairs() {
    let (_, records) = played(json!({"lesson": "pairs", "pace": "instant"}), 5).await;
    let against_computer = records.iter().filter(|record| record["sides"][1]["kind"] == "computer");
    assert_eq!((records.len(), against_computer.count()), (24, 8));
    assert!(records.iter().all(|record| record["stage"] == "pairs"));
}

#[tokio::test]
async fn the_hint_reaches_one_arm_and_nobody_else_and_results_pool() {
    let settings = json!({"lesson": "experiment", "pace": "instant", "games": 1, "hint": "Psst <b>", "board": {"piles": [21], "take": "1-2"}});
    let mut class = Class::started(settings.clone(), 5).await;
    class.join(json!({"name": "Late"})).await;
    let mut hinted = Vec::new();
    for seat in 0..6 {
        let view = class.view(seat).await;
        hinted.push(view["hint"] == "Psst <b>");
        assert_eq!(view.to_string().contains("Psst"), hinted[seat]);
    }
    assert_eq!(hinted.iter().filter(|&&hinted| hinted).count(), 3);
    for path in [format!("/screen/{}", class.code), format!("/teacher/rooms/{}", class.code)] {
        assert!(!class.server.get(TOKEN, &path).await.expect(200).text.contains("Psst"));
    }
    class.play_out(&mut perfect).await;
    let students = class.server.get(TOKEN, &class.api("/export/students.csv")).await.table();
    assert_eq!(students.iter().map(|row| row["arm"] == "hint").collect::<Vec<_>>(), hinted);
    class
        .teacher_page("/results")
        .await
        .says("3 against 3")
        .says("Psst &#60;b&#62;")
        .says("<b>27%</b>")
        .says("p = 1.000");

    class.open_another(json!({"lesson": "experiment", "design": "order"}), 2).await;
    class.start().await;
    class.teacher_page("/results").await.says("<b>93%</b>").says("Nobody has finished");
    class.open_another(settings, 4).await;
    class.start().await;
    class.teacher_page("/results").await.says("Pool all 2 runs");
    let pooled = class.teacher_page("/results?pooled").await;
    pooled.says("1 run pooled").says("3 against 3").says("4 students finished no game");
    class.play_out(&mut perfect).await;
    class.teacher_page("/results?pooled").await.says("2 runs pooled").says("5 against 5");
}

#[tokio::test]
async fn a_pool_warns_of_students_who_played_again_and_outlives_an_unreadable_room() {
    let settings = json!({"lesson": "experiment", "pace": "instant", "games": 1});
    let mut class = Class::started(settings.clone(), 2).await;
    class.server.sql("UPDATE events SET body = '{}' WHERE seq = 3").await;
    class.open_another(settings, 4).await;
    class.start().await;
    class.play_out(&mut smallest).await;
    class.teacher_does(&[("do", "again"), ("activity", "1")]).await.expect(303);
    class.start().await;
    class.play_out(&mut perfect).await;

    class.teacher_page("/results").await.says("4 of these students had already been");
    let pooled = class.teacher_page("/results?pooled").await.expect(200);
    pooled.says("2 against 2").says("4 students took part more than once");
    pooled.says("1 room could not be read");
}

#[tokio::test]
async fn written_answers_stay_text_and_a_refused_one_is_kept() {
    let class = Class::open(json!({"lesson": "pairs"}), 0).await;
    let (server, phone) = (&class.server, Browser::new());
    let seat = phone.submit(server, &format!("/j/{}", class.code), &[("name", "Amara")]).await.path;
    let (write, long) = (format!("{seat}/write"), "x".repeat(601));
    phone
        .submit(server, &write, &[("activity", "1"), ("text", &long)])
        .await
        .expect(422)
        .says("up to 600")
        .says(&long);
    phone
        .submit(server, &write, &[("activity", "1"), ("text", "=1+1 </textarea><img>")])
        .await
        .expect(200);
    Browser::new().open(server, &format!("{write}?activity=1")).await.expect(401);
    class.teacher_does(&[("do", "spotlight"), ("writing", "1")]).await.expect(303);

    let screen = server.get("", &format!("/screen/{}", class.code)).await;
    assert!(!screen.text.contains("Amara"));
    let own = [
        phone.open(server, &format!("{write}?activity=1")).await,
        phone.open(server, &format!("{seat}/sheet")).await,
    ];
    for page in own.into_iter().chain([screen, class.teacher_page("/answers").await]) {
        assert!(!page.says("&#60;img&#62;").text.contains("<img"));
    }
    let written = async |query| {
        server
            .get(TOKEN, &class.api(&format!("/export/students.csv{query}")))
            .await
            .table()
            .remove(0)
    };
    assert_eq!(written("").await["written"], "'=1+1 </textarea><img>");
    assert_eq!(written("?names=no").await["written"], "");
}

async fn phone_of(class: &Class, name: &str) -> (Browser, String) {
    let phone = Browser::new();
    let join = format!("/j/{}", class.code);
    let seat = phone.submit(&class.server, &join, &[("name", name)]).await.path;
    (phone, seat)
}

#[tokio::test]
async fn a_heartbeat_keeps_a_student_present_and_spends_none_of_their_allowance() {
    let mut class = Class::open(json!({"lesson": "pairs"}), 0).await;
    let (amara, amaras_seat) = phone_of(&class, "Amara").await;
    let (jonas, jonass_seat) = phone_of(&class, "Jonas").await;
    class.start().await;
    // A restart forgets who was present, as a minute's silence does.
    class.server.restart();
    let server = &class.server;
    let heartbeat = format!("{amaras_seat}?heartbeat");
    jonas.open(server, &heartbeat).await.expect(204);
    class.teacher_page("").await.says("2 students, 0 connected");

    for _ in 0..100 {
        amara.open(server, &heartbeat).await.expect(204);
    }
    jonas.submit(server, &jonass_seat, &[("do", "partner_gone")]).await.expect(409);
    for page in ["sheet", "review", "invent", "write?activity=1"] {
        let page = amara.open(server, &format!("{amaras_seat}/{page}")).await.expect(200);
        page.says(&format!("data-heartbeat=\"{heartbeat}\""));
    }
}

#[tokio::test]
async fn a_refused_form_for_finding_a_partner_keeps_what_was_typed() {
    let class = Class::open(json!({"lesson": "pairs"}), 0).await;
    let (phone, seat) = phone_of(&class, "Amara").await;
    let refused = phone.submit(&class.server, &seat, &[("do", "pair"), ("code", "12\"3")]).await;
    refused.says("name=\"code\" value=\"12&#34;3\"");

    class.start().await;
    class.teacher_does(&[("do", "award"), ("game", "1"), ("side", "0")]).await.expect(303);
    let name = "x".repeat(200);
    let refused = phone.submit(&class.server, &seat, &[("do", "share"), ("name", &name)]).await;
    refused.says(&format!("value=\"{name}\"")).says("class=\"fold\" open");
    assert!(!refused.text.contains("http-equiv=\"refresh\""), "a reload would lose it again");
}

#[tokio::test]
async fn an_awarded_tournament_game_says_so_on_phones_and_the_projector() {
    let class = Class::open(json!({"teams": 2}), 1).await;
    let (phone, seat) = phone_of(&class, "Amara").await;
    let step = async |fields: &[(&str, &str)]| class.teacher_does(fields).await.expect(303);
    step(&[("do", "draw")]).await;
    step(&[("do", "round"), ("round", "0")]).await;
    step(&[("do", "award"), ("game", "1"), ("side", "0")]).await;
    step(&[("do", "final")]).await;
    step(&[("do", "award"), ("game", "2"), ("side", "0")]).await;

    let screen = class.server.get("", &format!("/screen/{}", class.code)).await;
    for page in [screen, phone.open(&class.server, &seat).await, class.teacher_page("").await] {
        assert!(!page.says("The last game was awarded to").text.contains("beat the computer!"));
    }
    step(&[("do", "reveal"), ("activity", "1")]).await;
    let look_back = phone.open(&class.server, &format!("{seat}/review")).await;
    look_back.says("Your teacher chose the winner.");
}

#[tokio::test]
async fn play_without_a_room_stores_nothing_and_closes_for_a_contest_or_the_teacher() {
    let (mut class, _) =
        played(json!({"lesson": "practice", "pace": "instant", "board": {"piles": [3]}}), 1).await;
    let (visitor, teacher) = (Browser::new(), Browser::teacher(&class.server).await);
    let stored = |class: &Class| {
        std::fs::metadata(class.server.folder.path().join("lastcoin.db-wal")).unwrap().len()
    };
    let before = stored(&class);
    let game = "/play/game-of-six?against=perfect&starts=true&deal=1";
    visitor
        .open(&class.server, &format!("{game}&moves=1_2&amount=1"))
        .await
        .says("The computer wins");
    visitor
        .open(&class.server, &format!("{game}&moves=1_2&amount=3"))
        .await
        .expect(422)
        .says("do not let you");
    visitor.open(&class.server, "/play/saved-1").await.expect(404);
    assert_eq!(stored(&class), before);

    for (allow, status) in [("false", 403), ("true", 200)] {
        teacher.submit(&class.server, "/teacher/free-play", &[("allow", allow)]).await.expect(200);
        visitor.open(&class.server, game).await.expect(status);
    }
    for lesson in ["experiment", "tournament"] {
        class.open_another(json!({"lesson": lesson}), 0).await;
        visitor.open(&class.server, "/").await.says("Play without a class");
        class.join(json!({"name": "Amara"})).await;
        visitor.open(&class.server, game).await.expect(403).says("It opens in 15 minutes");
        teacher.open(&class.server, game).await.expect(200);
        class.teacher_does(&[("do", "end"), ("activity", "1")]).await.expect(303);
        visitor.open(&class.server, game).await.expect(200);
    }
    class.open_another(json!({"pace": "instant", "teams": 2}), 2).await;
    class.start().await;
    let (seat, turn) = class.go_first().await;
    class.act(seat, &turn, "moves", json!({"ply": turn["ply"], "take": [1]})).await.expect(204);
    class.server.restart();
    visitor.open(&class.server, game).await.expect(403);
    assert!(!visitor.open(&class.server, "/").await.text.contains("/learn"));
}
