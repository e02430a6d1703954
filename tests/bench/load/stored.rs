//! What a year of finished rooms costs, and what a first visit weighs.

use std::{net::SocketAddr, time::Instant};

use serde_json::json;
use tokio::task::JoinSet;

use crate::{
    http::{Connection, between},
    median,
    server::Server,
};

const WORKERS: usize = 20;

/// Five students play five games of 21, a coin at a time. Gives the room's code.
async fn finished_room(connection: &mut Connection) -> String {
    let code = connection.open_room(&json!({"pace": "instant"})).await;
    let (api, mut tokens) = (format!("/api/v1/rooms/{code}"), Vec::new());
    for name in 0..5 {
        let seat = connection
            .as_teacher(
                &format!("{api}/seats"),
                Some(&json!({"name": name.to_string()}).to_string()),
            )
            .await;
        tokens.push(format!(
            "Authorization: Bearer {}\r\n",
            between(&seat.body, ":\"", '"').unwrap()
        ));
    }
    connection.start_room(&code).await;
    for token in tokens.iter().cycle().take(2000) {
        let view = connection.send(&format!("{api}/view"), token, None).await.unwrap();
        let view: serde_json::Value = serde_json::from_str(&view.body).unwrap();
        let (game, id) = (&view["game"], view["game"]["id"].as_str().unwrap_or_default());
        let (action, body) = match game["awaiting"].as_str() {
            _ if view["finished"] == true => return code,
            Some("order") => ("order", json!({"first": true})),
            Some(_) => ("moves", json!({"ply": game["ply"], "take": [1]})),
            None => continue,
        };
        connection
            .send(&format!("{api}/games/{id}/{action}"), token, Some(&body.to_string()))
            .await
            .unwrap();
    }
    panic!("the room did not finish");
}

/// Gives the rooms' codes.
pub async fn fill(address: SocketAddr, rooms: usize) -> Vec<String> {
    let worker = || async move {
        let (mut connection, mut codes) = (Connection::open(address).await.unwrap(), Vec::new());
        for _ in 0..rooms / WORKERS {
            codes.push(finished_room(&mut connection).await);
        }
        codes
    };
    (0..WORKERS).map(|_| worker()).collect::<JoinSet<_>>().join_all().await.concat()
}

/// Median milliseconds for start-up, the dashboard, and a room's page, review and workbook.
pub async fn timings(server: &mut Server, codes: &[String]) -> [f64; 5] {
    let mut samples: [Vec<f64>; 5] = Default::default();
    for _ in 0..9 {
        samples[0].push(server.restart().await);
    }
    let mut connection = server.connect().await;
    for room in codes.iter().take(60).map(|code| format!("/teacher/rooms/{code}")) {
        let paths = [
            "/teacher".to_owned(),
            room.clone(),
            format!("{room}/review"),
            format!("{room}/export/room.xlsx"),
        ];
        for (path, times) in paths.iter().zip(&mut samples[1..]) {
            let start = Instant::now();
            connection.as_teacher(path, None).await;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    samples.map(median)
}

/// The requests and the kilobytes for the join page and all that it names.
pub async fn first_visit() -> (f64, f64) {
    let server = Server::start();
    let mut connection = server.connect().await;
    let link = format!("/j/{}", connection.open_room(&json!({})).await);
    let page = connection.send(&link, "", None).await.unwrap();
    let (mut requests, mut bytes) = (1, page.size);
    for asset in page.body.split('"').filter(|value| value.starts_with("/static/")) {
        bytes += connection.send(asset, "", None).await.unwrap().size;
        requests += 1;
    }
    (f64::from(requests), bytes as f64 / 1000.0)
}
