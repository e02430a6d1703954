use serde_json::json;

use crate::{
    personas::{Class, perfect, smallest},
    server::TOKEN,
};

const PAGES: [&str; 4] = ["/review", "/report", "/review/1", "/export/room.xlsx"];

#[tokio::test]
async fn the_review_reads_sensibly_with_no_games_and_with_one_unfinished() {
    let class = Class::open(json!({"pace": "instant", "teams": 2}), 2).await;
    class.teacher_page("/review").await.says("No game has started yet");
    for page in PAGES {
        class.teacher_page(page).await.expect(200);
    }
    class.start().await;
    class.teacher_page("/review").await.says("Too few answers to say");
    let (seat, game) = class.go_first().await;
    class.act(seat, &game, "moves", json!({"ply": game["ply"], "take": [2]})).await.expect(204);
    class.teacher_page("/review?tab=details").await.says("0% right");
    class.teacher_page("/review?tab=reveal").await.says("once the games in play have finished");
    for page in PAGES {
        assert!(!class.teacher_page(page).await.expect(200).text.contains("NaN"));
    }
}

#[tokio::test]
async fn trying_other_moves_leaves_the_record_alone() {
    let class =
        Class::started(json!({"pace": "instant", "teams": 2, "board": {"piles": [6]}}), 2).await;
    class.play_out(&mut smallest).await;
    let before = class.records().await;
    class
        .teacher_page("/table?game=1&from=1&amount=1")
        .await
        .says("You took 1. The computer took 1.");
    class.teacher_page("/table?game=1&from=1&moves=2_1&amount=3").await.says("You win!");
    class.teacher_page("/table?game=1&from=1&amount=4").await.expect(422);
    class.teacher_page("/table?game=1&from=99").await.expect(404);
    assert_eq!(class.records().await, before);
}

#[tokio::test]
async fn games_are_found_by_room_team_student_and_board_in_pages() {
    let mut class = Class::open(
        json!({"title": "Größe 7", "pace": "instant", "teams": 2, "board": {"piles": [5]}}),
        1,
    )
    .await;
    class.join(json!({"name": "Łucja 100%"})).await;
    class.start().await;
    class.play_out(&mut perfect).await;
    let first = class.code.to_lowercase();
    class.open_another(json!({"pace": "instant", "lesson": "practice", "boards": [{"piles": [5]}, {"piles": [2]}]}), 11).await;
    class.start().await;
    class.play_out(&mut smallest).await;

    let found = async |query: &str| {
        let page = class.server.get(TOKEN, &format!("/teacher/games?{query}")).await.expect(200);
        (page.text.matches("/games/").count(), page.text.contains(">Older<"))
    };
    assert_eq!((found("").await, found("page=2").await), ((20, true), (4, false)));
    assert_eq!((found("room=GRÖSSE").await.0, found(&format!("room={first}")).await.0), (2, 2));
    assert_eq!(found("team=owl").await.0 + found("team=FOX").await.0, 3);
    assert_eq!(found("student=łucja").await, found("team=foxes").await);
    assert_eq!(found("student=%25").await, found("team=foxes").await);
    assert_eq!(found("student=student 11").await.0, 2);
    assert_eq!(found(r#"board={"piles":[5]}"#).await.0, 13);
    assert_eq!(found("student=' OR 1=1").await.0, 0);
    class
        .server
        .get(TOKEN, "/teacher/compare")
        .await
        .says("Größe 7")
        .says("2 games")
        .says("11 games");
}

/// Ann and Hannah are the Owls, and Anna and Zoë the Foxes. Both games are over.
async fn four_friends() -> Class {
    let settings = json!({"pace": "instant", "teams": 2, "board": {"piles": [5]}});
    let mut class = Class::open(settings, 0).await;
    for name in ["Ann", "Anna", "Hannah", "Zoë"] {
        class.join(json!({"name": name})).await;
    }
    class.start().await;
    class.play_out(&mut perfect).await;
    class
}

/// What each row of a search says about who matched.
async fn matched(class: &Class, query: &str) -> Vec<String> {
    let page = class.server.get(TOKEN, &format!("/teacher/games?{query}")).await.expect(200);
    let text = page.text.replace("<bdi translate=\"no\">", "").replace("</bdi>", "");
    let rows = text.split("Played by ").skip(1);
    rows.map(|row| row.split('<').next().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn one_student_is_found_exactly_and_only_in_the_games_that_they_played() {
    let mut class = four_friends().await;
    assert_eq!(matched(&class, "student=ann").await.last().unwrap(), "Ann, Anna, Hannah");
    let anns = matched(&class, "student=ann&exact").await;
    let zoes = matched(&class, "student=zoe").await;
    assert!(anns.iter().all(|row| row == "Ann") && zoes.iter().all(|row| row == "Zoë"));
    assert_eq!(anns.len() + zoes.len(), 3);

    let records = class.records().await;
    for (seat, name, team) in [(1, "Ann", "1"), (4, "Zoë", "0")] {
        let path = format!("/teacher/rooms/{}/seats/{seat}", class.code);
        class.server.form(TOKEN, &path, &[("name", name), ("team", team)]).await;
    }
    assert_eq!(class.view(0).await["team"], 1);
    class.join(json!({"name": "Late"})).await;
    assert_eq!(matched(&class, "student=ann&exact").await, anns);
    assert_eq!(matched(&class, "student=zoe").await, zoes);
    assert!(matched(&class, "student=late").await.is_empty());
    assert_eq!(class.records().await, records);

    let games = class.teacher_page("/export/games.csv").await.table();
    let mut line_ups = ["0", "1"].map(|side| {
        [format!("line_up_{side}"), format!("line_up_names_{side}")]
            .map(|column| &*games[0][&column])
    });
    line_ups.sort_unstable();
    assert_eq!(line_ups, [["[1, 3]", "Ann; Hannah"], ["[2, 4]", "Anna; Zoë"]]);
    let ann =
        json!({"seat": 1, "name": "Ann", "removed": false, "first_turn": 0, "left_in_turn": null});
    assert!(records[0]["line_ups"].as_array().unwrap().iter().any(|side| side[0] == ann));
}

#[tokio::test]
async fn a_removed_seats_work_is_marked_and_is_not_counted_as_a_student() {
    let class = four_friends().await;
    let removed = "Removed seat (joined as <bdi translate=\"no\">Ann</bdi>)";
    class.teacher_does(&[("do", "remove"), ("seat", "1")]).await;
    class
        .teacher_page("/review?tab=students")
        .await
        .says("3 students")
        .says(removed)
        .says("/seats/1\"");
    class.teacher_page("/review/1").await.says(removed).says("/seats/1\"");
    class.teacher_page("/games/1").await.says(removed);
    assert_eq!(matched(&class, "student=ann&exact").await[0], "Removed seat (joined as Ann)");
    let decisions = class.teacher_page("/export/decisions.csv").await.table();
    assert!(decisions.iter().all(|row| (row["removed"] == "1") == (row["seat"] == "1")));
}

#[tokio::test]
async fn a_script_is_asked_about_the_choice_of_order_that_decided_a_game() {
    // The script always goes first, which loses from four.
    let class =
        Class::started(json!({"pace": "instant", "teams": 2, "board": {"piles": [4]}}), 2).await;
    class.play_out(&mut perfect).await;
    let games = class.teacher_page("/export/games.csv").await.table();
    assert!(games.iter().all(|game| game["deciding_move"] == "0"));

    class.teacher_does(&[("do", "ask"), ("game", "2"), ("move", "0")]).await;
    let question = class.view(0).await["watching"].take();
    assert_eq!(question["awaiting"], "order");
    let answer = json!({"ply": question["ply"], "first": false});
    class.act(0, &question, "proposals", answer).await.expect(204);
    let last = class.teacher_page("/export/decisions.csv").await.table().pop().unwrap();
    assert_eq!(["kind", "move", "verdict"].map(|column| &*last[column]), ["debrief", "0", "best"]);
}

#[tokio::test]
async fn a_debrief_does_not_advise_a_first_move_where_the_second_player_wins() {
    let settings =
        json!({"pace": "instant", "teams": 2, "board": {"piles": [3, 3]}, "look": "sticks"});
    let class = Class::started(settings, 2).await;
    class.play_out(&mut smallest).await;
    class.teacher_does(&[("do", "debrief"), ("activity", "1")]).await.expect(303);
    let mut slides = String::new();
    for slide in 0..20 {
        class.teacher_does(&[("do", "slide"), ("slide", &slide.to_string())]).await;
        slides += &class.server.get("", &format!("/screen/{}", class.code)).await.text;
    }
    assert!(slides.contains("Every first move loses") && !slides.contains("Start by taking"));
}

#[tokio::test]
async fn games_on_boards_that_share_a_rule_are_told_apart_in_the_review() {
    let settings = json!({"lesson": "pairs", "pace": "instant"});
    let class = Class::started(settings, 2).await;
    class.play_out(&mut smallest).await;
    let page = class.teacher_page("/review?rules=0&tab=games").await;
    let games = page.between("rows stories", "</ol>");
    assert!(games.contains("13 stones") && games.contains("15 stones"), "{games}");
}
