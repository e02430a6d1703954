//! What a move costs in instructions, which callgrind counts the same however busy the machine is.

use std::{fs, path::Path, time::Duration};

use crate::{
    play::{Load, play_moves},
    server::Server,
};

/// These pay for starting, joining and filling caches, and are taken off the longer run.
const FIRST_MOVES: usize = 40;
const COUNTED_MOVES: usize = 200;

/// Millions of them. The longer run's profile is kept, for `callgrind_annotate`.
pub async fn of_a_move(decide: &str) -> f64 {
    let profile = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("callgrind-{decide}.out"));
    let mut totals = Vec::new();
    for moves in [FIRST_MOVES, FIRST_MOVES + COUNTED_MOVES] {
        let output = format!("--callgrind-out-file={}", profile.display());
        let server = Server::start_under(&["valgrind", "--quiet", "--tool=callgrind", &output]);
        play_moves(&server, Load::standard(decide, Duration::ZERO), moves).await;
        server.stop();
        let written = fs::read_to_string(&profile).unwrap();
        let total = written.lines().find_map(|line| line.strip_prefix("totals: ")).unwrap();
        totals.push(total.parse::<f64>().unwrap());
    }
    (totals[1] - totals[0]) / COUNTED_MOVES as f64 / 1e6
}
