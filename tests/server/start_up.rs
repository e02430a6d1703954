use std::{net::TcpListener, path::Path};

use crate::server::{Browser, Server, TOKEN, lastcoin};

/// The one sentence that a start-up which fails must end with.
fn failure(bind: &str, folder: &Path) -> String {
    let output =
        lastcoin().args(["serve", "--bind", bind, "--data-dir"]).arg(folder).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    message
}

#[test]
fn a_busy_port_is_named_with_a_remedy() {
    let (taken, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), tempfile::tempdir().unwrap());
    let address = taken.local_addr().unwrap();
    let message = failure(&address.to_string(), folder.path());
    assert!(
        message.contains(&format!("Port {} is already in use", address.port()))
            && message.contains("--bind")
    );
}

#[test]
fn a_data_folder_that_cannot_be_used_is_named_with_a_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lastcoin.db");
    std::fs::write(&file, "these are somebody's notes, and not a database").unwrap();
    for (path, words) in
        [(file.join("below"), "cannot be written to"), (folder.path().into(), "cannot be opened")]
    {
        let message = failure("127.0.0.1:0", &path);
        assert!(message.contains(words) && message.contains("--data-dir"), "{message}");
    }
    assert!(std::fs::read_to_string(file).unwrap().starts_with("these are"));
}

#[tokio::test]
async fn a_second_start_by_a_script_fails_and_gives_a_link_that_lasts_for_this_run() {
    let mut first = Server::start();
    let message = failure("127.0.0.1:0", first.folder.path());
    assert!(message.contains("already running"));
    let link = message.trim().split_once(&first.base).unwrap().1.to_owned();
    Browser::new().open(&first, &link).await.expect(200).says("Your rooms");

    let note = std::fs::read_to_string(first.folder.path().join("running.json")).unwrap();
    assert!(!note.contains(&TOKEN[..4]), "{note}");
    first.restart();
    Browser::new().open(&first, &link).await.expect(401);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_second_start_by_the_teacher_opens_the_first_ones_dashboard() {
    let first = Server::start();
    let opened = first.folder.path().join("opened");
    let browser = first.folder.path().join("browser.sh");
    std::fs::write(&browser, format!("echo \"$1\" > {}", opened.display())).unwrap();
    let mut second = lastcoin();
    second.env_remove("LASTCOIN_NO_OPEN").env("LASTCOIN_DATA_DIR", first.folder.path());
    second.env("BROWSER", format!("sh {}", browser.display()));
    assert!(second.output().unwrap().status.success());

    for _ in 0..500 {
        let link = std::fs::read_to_string(&opened).unwrap_or_default();
        if let Some(path) = link.trim().strip_prefix(&first.base) {
            Browser::new().open(&first, path).await.expect(200).says("Your rooms");
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("no browser was opened");
}

#[test]
fn the_health_check_finds_the_port_that_is_really_used() {
    let server = Server::start();
    let mut health = lastcoin();
    health.arg("health").env("LASTCOIN_DATA_DIR", server.folder.path());
    assert!(health.output().unwrap().status.success());
}

#[test]
fn the_health_check_tells_a_running_server_from_a_stopped_one() {
    let mut server = Server::start();
    let mut health = lastcoin();
    health.args(["health", "--bind", server.base.trim_start_matches("http://")]);
    assert!(health.output().unwrap().status.success());
    server.kill();
    assert!(!health.output().unwrap().status.success());
}
