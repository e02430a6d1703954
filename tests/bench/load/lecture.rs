//! A whole room that votes on one board.

use std::time::Instant;

use serde_json::json;
use tokio::task::JoinSet;

use crate::{
    median,
    phone::{Phone, Turn},
    play::seated,
    server::Server,
};

const VOTES: u32 = 5;

pub struct VoteFigures {
    /// From the first vote's sending until the last one's answer.
    pub voting_ms: f64,
    /// From the first vote's sending until every phone shows a later turn. The close lies within that.
    pub delivery_ms: f64,
    pub teachers_page_bytes: f64,
}

/// Every phone votes at the same moment, on a connection of its own. The figures are medians of five votes.
pub async fn vote(phones: usize) -> VoteFigures {
    let server = Server::start();
    let settings = json!({"format": "together", "pace": "instant", "board": {"piles": [60]}});
    let (code, mut phones) = seated(server.address, settings, phones).await;
    let [_projector, teacher] = Phone::screens(server.address, &code).await;
    server.connect().await.command(&code, "do=play&game=1&ply=0&first=true").await;

    let (mut voting, mut delivery) = (Vec::new(), Vec::new());
    for ply in (0..VOTES).map(|vote| 2 * vote) {
        let turn = Turn { game: 1, ply, ordered: true };
        let mut voters = Vec::new();
        for mut phone in phones {
            phone.sees(|seen| seen.turn == turn).await;
            voters.push((phone, server.connect().await));
        }
        let (start, mut votes) = (Instant::now(), JoinSet::new());
        for (phone, mut connection) in voters {
            votes.spawn(async move {
                phone.submit(&mut connection, "propose", turn).await;
                phone
            });
        }
        phones = votes.join_all().await;
        let closed = Instant::now();
        let mut last = closed;
        for phone in &mut phones {
            last = last.max(phone.sees(|seen| seen.turn > turn).await.since);
        }
        voting.push(closed.duration_since(start).as_secs_f64() * 1000.0);
        delivery.push(last.duration_since(start).as_secs_f64() * 1000.0);
    }
    let teachers_page_bytes = teacher.seen.borrow().size as f64;
    VoteFigures { voting_ms: median(voting), delivery_ms: median(delivery), teachers_page_bytes }
}
