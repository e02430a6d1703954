use std::{path::Path, process::Output};

use serde_json::json;

use crate::{
    personas::{Class, perfect, smallest},
    server::{TOKEN, lastcoin},
};

fn run(action: &str, file: &Path, folder: &Path) -> Output {
    lastcoin().arg(action).arg(file).arg("--data-dir").arg(folder).output().unwrap()
}

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_backup_made_in_mid_game_is_restored_and_plays_on() {
    let mut class = Class::started(json!({"pace": "instant", "decide": "anyone"}), 5).await;
    let (seat, game) = class.go_first().await;
    class.act(seat, &game, "moves", json!({"ply": 0, "take": [2]})).await.expect(204);
    let (elsewhere, folder) = (tempfile::tempdir().unwrap(), class.server.folder.path().to_owned());
    let (file, then) = (elsewhere.path().join("it's mine.db"), class.records().await);
    assert!(run("backup", &file, &folder).status.success());
    assert!(refusal(run("backup", &file, &folder)).contains("already exists"));
    assert!(refusal(run("restore", &file, &folder)).contains("already running"));

    class.play_out(&mut smallest).await;
    class.server.kill();
    let notes = elsewhere.path().join("notes.db");
    std::fs::write(&notes, "these are somebody's notes, and not a database").unwrap();
    assert!(refusal(run("restore", &notes, &folder)).contains("not restored"));
    let said = String::from_utf8(run("restore", &file, &folder).stdout).unwrap();
    class.server.restart();
    assert_eq!(class.records().await, then);
    class.play_out(&mut perfect).await;

    class.server.kill();
    let replaced = said.trim().trim_end_matches('.').split_once(" is now ").unwrap().1;
    assert!(run("restore", Path::new(replaced), &folder).status.success());
    class.server.restart();
    assert_eq!(class.records().await[4]["winner"], 1, "what a restore replaced is whole too");
}

#[tokio::test]
async fn the_dashboard_makes_a_backup_while_games_run() {
    let mut class = Class::started(json!({"pace": "instant"}), 25).await;
    let mut strategy = perfect;
    let (_, made) = tokio::join!(
        class.play_out(&mut strategy),
        class.server.form(TOKEN, "/teacher/backups", &[])
    );
    made.expect(303);
    let link = class
        .server
        .get(TOKEN, "/teacher/backups")
        .await
        .between("<a href=\"/teacher/backups/", "\"");
    let link = format!("/teacher/backups/{link}");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, class.server.get(TOKEN, &link).await.expect(200).bytes).unwrap();
    class.server.get(TOKEN, "/teacher/backups/..%2Flastcoin.db").await.expect(404);
    class.server.form(TOKEN, &format!("{link}/delete"), &[]).await.expect(303);
    class.server.get(TOKEN, &link).await.expect(404);

    class.server.kill();
    assert!(run("restore", file.path(), class.server.folder.path()).status.success());
    class.server.restart();
    class.play_out(&mut perfect).await;
    assert_eq!(class.records().await.len(), 5);
}
