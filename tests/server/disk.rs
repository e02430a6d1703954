//! A damaged database, backups that nobody asked for, and deleting beside other work.

use std::{fs, path::PathBuf};

use serde_json::json;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::{
    personas::{Class, perfect},
    server::NOT_AGREED,
    server::{Server, TOKEN, eventually, lastcoin},
};

fn database(server: &Server) -> PathBuf {
    server.folder.path().join("lastcoin.db")
}

fn backups(server: &Server) -> Vec<String> {
    let files = fs::read_dir(server.folder.path().join("backups")).unwrap();
    let mut names: Vec<String> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The server is stopped, and its database is one file.
async fn played_and_backed_up() -> Class {
    let mut class = Class::started(json!({"pace": "instant", "title": "Kept"}), 5).await;
    class.play_out(&mut perfect).await;
    class.server.form(TOKEN, "/teacher/backups", &[]).await.expect(303);
    class.server.kill();
    class.server.sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    class
}

fn refusal_to_start(server: &Server) -> String {
    let mut start = lastcoin();
    start.args(["--no-open", "--bind", "127.0.0.1:0", "--data-dir"]).arg(server.folder.path());
    let output = start.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[cfg(unix)]
#[tokio::test]
async fn a_damaged_database_is_named_with_a_command_that_restores_the_latest_good_backup() {
    let mut class = played_and_backed_up().await;
    let whole = fs::read(database(&class.server)).unwrap();
    let newer_but_bad = class.server.folder.path().join("backups/2999-backup.db");
    fs::write(newer_but_bad, &whole[..9000]).unwrap();
    let bad_header = [&[7; 100], &whole[100..]].concat();
    for damaged in [&whole[..whole.len() / 2], &bad_header] {
        fs::write(database(&class.server), damaged).unwrap();
        let said = refusal_to_start(&class.server);
        assert!(said.contains("it is damaged") && !said.contains("2999"), "{said}");
        let command = said.lines().find(|line| line.contains(" restore ")).unwrap();
        let restored = std::process::Command::new("sh").args(["-c", command]).output().unwrap();
        let named = format!("Restored to {}", database(&class.server).display());
        assert!(String::from_utf8(restored.stdout).unwrap().contains(&named));
        class.server.restart();
        class.server.get(TOKEN, "/teacher").await.says("Kept");
        class.server.kill();
        class.server.sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    }
}

#[tokio::test]
async fn a_garbage_page_is_reported_on_the_dashboard() {
    let mut class = played_and_backed_up().await;
    let mut bytes = fs::read(database(&class.server)).unwrap();
    let has_moves = |page: &&mut [u8]| String::from_utf8_lossy(page).contains("\"moved\"");
    bytes.chunks_mut(4096).find(has_moves).unwrap().fill(0xab);
    fs::write(database(&class.server), bytes).unwrap();
    class.server.restart();
    let backup = backups(&class.server).remove(0);
    eventually(async || {
        let dashboard = class.server.get(TOKEN, "/teacher").await.text;
        dashboard.contains("The database is damaged") && dashboard.contains(&backup)
    })
    .await;
}

#[tokio::test]
async fn a_log_without_its_database_is_refused_untouched() {
    let mut class = Class::started(json!({}), 2).await;
    class.server.kill();
    let log = database(&class.server).with_extension("db-wal");
    let before = fs::read(&log).unwrap();
    fs::write(database(&class.server), "").unwrap();
    assert!(refusal_to_start(&class.server).contains("missing or empty"));
    fs::remove_file(database(&class.server)).unwrap();
    assert!(refusal_to_start(&class.server).contains("no good backup"));
    assert!(fs::read(&log).unwrap() == before && !database(&class.server).exists());
}

#[tokio::test]
async fn a_backup_is_restored_by_its_listed_name_and_what_it_replaces_is_one_whole_file() {
    let mut class = played_and_backed_up().await;
    class.server.restart();
    class.open_another(json!({"title": "Only in the log"}), 0).await;
    class.server.kill();
    let mut restore = lastcoin();
    restore.args(["restore", &backups(&class.server)[0], "--data-dir"]);
    assert!(restore.arg(class.server.folder.path()).output().unwrap().status.success());
    class.server.restart();
    let [_, replaced] = &backups(&class.server)[..] else { panic!() };
    class.server.get(TOKEN, &format!("/teacher/backups/{replaced}")).await.says("Only in the log");
}

#[tokio::test]
async fn the_servers_own_backups_are_named_and_replaced_after_erasing_and_no_other_is_touched() {
    let mut class = played_and_backed_up().await;
    let made_by_hand = backups(&class.server).remove(0);
    let folder = class.server.folder.path().join("backups");
    let old =
        ["backup", "before-upgrade", "daily"].map(|why| format!("2020-01-01-090000.000-{why}.db"));
    for name in old.iter().map(String::as_str).chain([".partial-x"]) {
        fs::write(folder.join(name), "Kept").unwrap();
    }
    class.server.sql("UPDATE _sqlx_migrations SET installed_on = '2020-01-01 09:00:00'").await;
    class.server.restart();
    eventually(async || backups(&class.server).last().unwrap().ends_with("-daily.db")).await;
    assert_eq!(backups(&class.server)[..4], [&old[..], &[made_by_hand]].concat());

    let offer = "still hold what has been erased";
    assert!(!class.server.get(TOKEN, "/teacher").await.text.contains(offer));
    let erase = format!("/teacher/rooms/{}/erase", class.code);
    class.server.form(TOKEN, &erase, &[("seat", "all")]).await.expect(303);
    class.server.get(TOKEN, "/teacher").await.says("3 backups").says(offer);
    let asking = [("replace_daily", "yes"), NOT_AGREED];
    class.server.form(TOKEN, "/teacher/backups", &asking).await.says(&old[1]);
    class.server.form(TOKEN, "/teacher/backups", &[("replace_daily", "yes")]).await.expect(303);
    let has_title = |name: &String| {
        String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap()).contains("Kept")
    };
    assert_eq!(
        backups(&class.server).iter().map(has_title).collect::<Vec<_>>(),
        [true, true, false]
    );
    assert!(!class.server.get(TOKEN, "/teacher").await.text.contains(offer));
    class.server.get(TOKEN, "/teacher/backups").await.says("stays until you delete it");
}

#[tokio::test]
async fn a_lost_database_is_named_with_its_latest_backup_and_nothing_is_deleted() {
    let class = played_and_backed_up().await;
    let before = backups(&class.server);
    fs::remove_file(database(&class.server)).unwrap();
    let said = refusal_to_start(&class.server);
    assert!(said.contains("it is missing") && said.contains(&before[0]), "{said}");
    assert!(backups(&class.server) == before && !database(&class.server).exists());
}

#[tokio::test]
async fn a_journal_that_a_kill_left_behind_is_rolled_back() {
    let mut class = played_and_backed_up().await;
    let (file, records) =
        (database(&class.server), class.server.count("SELECT count(*) FROM events").await);
    let journal = file.with_extension("db-journal");
    let mut connection = SqliteConnectOptions::new().filename(&file).connect().await.unwrap();
    // With so small a cache, the change reaches the file before it is committed.
    let half_made =
        "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM events;
        UPDATE texts SET body = hex(zeroblob(9000))";
    sqlx::raw_sql(half_made).execute(&mut connection).await.unwrap();
    let at_the_kill = [&file, &journal].map(|path| (path, fs::read(path).unwrap()));
    connection.close().await.unwrap();

    for restores_first in [false, true] {
        for (path, bytes) in &at_the_kill {
            fs::write(path, bytes).unwrap();
        }
        if restores_first {
            let mut restore = lastcoin();
            restore.args(["restore", &backups(&class.server)[0], "--data-dir"]);
            assert!(restore.arg(class.server.folder.path()).output().unwrap().status.success());
        }
        class.server.restart();
        class.server.get(TOKEN, "/teacher").await.says("Kept");
        class.server.kill();
        assert_eq!(class.server.count("SELECT count(*) FROM events").await, records);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn what_a_backup_or_a_restore_makes_belongs_to_the_data_folders_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let class = Class::open(json!({}), 0).await;
    let mut server = class.server;
    server.kill();
    server.sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    let folder = server.folder.path();
    fs::remove_file(folder.join("lastcoin.lock")).unwrap();
    let entries = |path: &std::path::Path| -> Vec<PathBuf> {
        path.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
    };
    // Only root can give files away. For anybody else they stay their own, which is as right.
    for path in entries(folder).into_iter().chain([folder.to_owned()]) {
        let _ = chown(path, Some(61_234), Some(61_234));
    }
    assert!(
        lastcoin().args(["backup", "--data-dir"]).arg(folder).output().unwrap().status.success()
    );
    let mut restore = lastcoin();
    restore.args(["restore", &backups(&server)[0], "--data-dir"]).arg(folder);
    assert!(restore.output().unwrap().status.success());
    for path in [entries(folder), entries(&folder.join("backups"))].concat() {
        assert_eq!(path.metadata().unwrap().uid(), folder.metadata().unwrap().uid(), "{path:?}");
    }
}

#[tokio::test]
async fn a_deletion_that_a_reader_holds_up_stops_no_play_and_is_finished_later() {
    let mut class = Class::started(json!({"title": "Xylophone"}), 2).await;
    let doomed = class.code.clone();
    class.open_another(json!({"pace": "instant"}), 5).await;
    class.start().await;
    let options = SqliteConnectOptions::new().filename(database(&class.server));
    let mut reader = options.connect().await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT * FROM rooms").execute(&mut reader).await.unwrap();

    let (path, mut strategy) = (format!("/teacher/rooms/{doomed}/delete"), perfect);
    let fields = [("code", doomed.as_str())];
    let (deleted, _) =
        tokio::join!(class.server.form(TOKEN, &path, &fields), class.play_out(&mut strategy));
    deleted.expect(503).says("finish by itself");
    class.server.get(TOKEN, &format!("/teacher/rooms/{doomed}")).await.expect(404);
    class.server.restart();
    assert!(class.server.stores("Xylophone"));
    reader.close().await.unwrap();
    eventually(async || !class.server.stores("Xylophone")).await;
}

#[tokio::test]
async fn a_join_that_races_its_rooms_deletion_finds_no_room() {
    let mut class = Class::open(json!({}), 0).await;
    for _ in 0..5 {
        class.open_another(json!({}), 0).await;
        let join = async |first: usize| {
            for number in first..first + 200 {
                let body = json!({"name": format!("Student {number}")});
                let status = class.server.post("", &class.api("/seats"), body).await.status;
                if status != 201 {
                    return assert_eq!(status, 404);
                }
            }
        };
        let path = format!("/teacher/rooms/{}/delete", class.code);
        let fields = [("code", class.code.as_str())];
        let (.., deleted) =
            tokio::join!(join(0), join(200), join(400), class.server.form(TOKEN, &path, &fields));
        deleted.expect(303);
    }
}

#[tokio::test]
async fn play_goes_on_after_the_clock_was_a_year_ahead() {
    let mut class = Class::started(json!({"lesson": "practice"}), 1).await;
    let game = class.view(0).await["game"].take();
    class.act(0, &game, "order", json!({"first": false})).await.expect(204);
    class.server.kill();
    let ahead = "UPDATE events SET at = at + 31536000000;
        UPDATE rooms SET alive_at = alive_at + 31536000000, contest_at = alive_at + 31536000000";
    class.server.sql(ahead).await;
    class.server.restart();
    class.server.get("", "/play").await.expect(200);
    eventually(async || class.view(0).await["game"]["awaiting"] == "move").await;
}
