use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::server::lastcoin;

#[test]
fn the_demo_leaves_real_data_alone_and_clears_up_after_itself() {
    let real = tempfile::tempdir().unwrap();
    let mut command = lastcoin();
    command.args(["demo", "--bind", "127.0.0.1:0"]).env("LASTCOIN_DATA_DIR", real.path());
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let database = lines
        .find_map(|line| Some(std::path::PathBuf::from(line.trim().strip_prefix("Data:")?.trim())));
    let (labelled, existed) =
        (lines.any(|line| line.contains("simulated")), database.as_ref().unwrap().exists());

    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", process.id())])
        .status()
        .unwrap();
    assert!(process.wait().unwrap().success() && labelled && existed);
    assert!(!database.unwrap().parent().unwrap().exists());
    assert_eq!(real.path().read_dir().unwrap().count(), 0);
}
