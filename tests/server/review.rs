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
    class.teacher_page("/review").await.says("No evidence yet").says("Too little evidence");
    let (seat, game) = class.go_first().await;
    class.act(seat, &game, "moves", json!({"ply": game["ply"], "take": [2]})).await.expect(204);
    class
        .teacher_page("/review")
        .await
        .says("0% right, in 1 real choice<")
        .says("once the games in play have finished");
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
        .teacher_page("/games/1/try?from=1&amount=1")
        .await
        .says("You took 1. The computer took 1.");
    class.teacher_page("/games/1/try?from=1&moves=2_1&amount=3").await.says("You win.");
    class.teacher_page("/games/1/try?from=1&amount=4").await.expect(422);
    class.teacher_page("/games/1/try?from=99").await.expect(404);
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
