//! A class that has its maps challenged again and again.

use serde_json::json;

use crate::{play::seated, server::Server};

const PHONES: usize = 50;
const ROUNDS: usize = 20;

/// The server's CPU for one challenge, in milliseconds, with the update that it sends to the phone.
///
/// Each map is full, and wrong only in one of its last two marks, so all of it has to be judged.
pub async fn challenge(pile: usize, most: usize) -> f64 {
    let server = Server::start();
    let board = json!({"piles": [pile], "take": format!("1-{most}")});
    let (_, mut phones) =
        seated(server.address, json!({"lesson": "map", "board": board}), PHONES).await;
    let mut connection = server.connect().await;
    let tap = |size: usize, is_right: bool| {
        format!("{size}:{}", if size.is_multiple_of(most + 1) == is_right { "gold" } else { "won" })
    };
    let all: Vec<String> = (0..=pile).map(|size| tap(size, true)).collect();
    for phone in &phones {
        phone.post(&mut connection, &format!("do=map&map=1.0&taps={}", all.join(","))).await;
    }
    server.settle().await;

    let before = server.cpu_ms();
    for round in 0..ROUNDS {
        let taps = [tap(pile - 1, round % 2 == 0), tap(pile, round % 2 == 1)].join(",");
        for phone in &mut phones {
            phone.seen.mark_unchanged();
            phone.post(&mut connection, &format!("do=map&map=1.0&taps={taps}&challenge=yes")).await;
            phone.seen.changed().await.unwrap();
        }
    }
    (server.cpu_ms() - before) / (PHONES * ROUNDS) as f64
}
