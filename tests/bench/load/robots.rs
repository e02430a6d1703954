//! What students' programs cost, and what they do to a move in another room.

use std::time::Duration;

use serde_json::json;
use tokio::task::JoinSet;

use crate::{
    Table,
    heavy::{Practice, timed},
    median,
    play::seated,
    server::Server,
};

const PERFECT: &str =
    "def take(coins, they_took):\n    if coins % 4 > 0:\n        return coins % 4\n    return 1";
const ROBOTS_IN_A_HEAT: usize = 30;
const STUDENTS: usize = 300;

/// It plays perfectly, so that its trial goes on, and uses nearly all the steps of every move. Of the
/// steps that we tried, those that make lists take longest.
fn slowest(student: usize) -> String {
    format!(
        "def take(coins, they_took):\n    for n in range(3300):\n        x = [n] + []\n    return coins % 4 or 1  # {student}"
    )
}

pub async fn measure(table: &mut Table) {
    let server = Server::start();
    for (name, program) in
        [("a right robot", PERFECT.to_owned()), ("the slowest allowed", slowest(0))]
    {
        table.ours(&format!("A trial on 200 coins, {name}, ms"), trial(&server, &program).await);
    }
    table.ours(
        "A heat of 30 robots, ms",
        heat(&server, |student| format!("{PERFECT}  # {student}")).await,
    );
    table.ours("A heat of 30 of the slowest allowed, ms", heat(&server, slowest).await);
    crowd(&server, table).await;
}

async fn trial(server: &Server, program: &str) -> f64 {
    let body = json!({"board": {"piles": [200]}, "program": program}).to_string();
    let mut connection = server.connect().await;
    let mut times = Vec::new();
    for _ in 0..21 {
        let (time, reply) = timed(connection.as_teacher("/api/v1/robots/trial", Some(&body))).await;
        assert!(!reply.body.contains("\"starts\":1,"), "it fails at once, and so costs nothing");
        times.push(time);
    }
    median(times)
}

async fn heat(server: &Server, program: fn(usize) -> String) -> f64 {
    let (code, phones) =
        seated(server.address, json!({"lesson": "robots"}), ROBOTS_IN_A_HEAT).await;
    for (student, phone) in phones.iter().enumerate() {
        phone.test_robot(server.address, &program(student)).await;
    }
    timed(server.connect().await.command(&code, "do=heat&heat=1")).await.0
}

async fn crowd(server: &Server, table: &mut Table) {
    let (_, phones) =
        seated(server.address, json!({"lesson": "robots", "board": {"piles": [200]}}), STUDENTS)
            .await;
    let mut other_room = Practice::open(server, 1, 1000).await;
    server.settle().await;
    let memory_before = server.reset_peak_memory();
    let tests = phones
        .iter()
        .enumerate()
        .map(|(student, phone)| phone.test_robot(server.address, &slowest(student)));
    let everyone = tokio::spawn(timed(tests.collect::<JoinSet<()>>().join_all()));
    let mut slowest_move: f64 = 0.0;
    while !everyone.is_finished() {
        slowest_move = slowest_move.max(other_room.take_a_turn().await.unwrap());
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    table.ours("300 test the slowest at once: the slowest move in another room, ms", slowest_move);
    table.ours(
        "300 test the slowest at once: until the last has its answer, ms",
        everyone.await.unwrap().0,
    );
    table.ours(
        "300 test the slowest at once: memory added, MiB",
        server.peak_memory_mib() - memory_before,
    );
}
