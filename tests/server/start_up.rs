use std::{net::TcpListener, path::Path};

use crate::server::{Server, lastcoin};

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

#[test]
fn a_second_server_on_the_same_folder_is_refused() {
    let first = Server::start();
    assert!(failure("127.0.0.1:0", first.folder.path()).contains("already running"));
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
