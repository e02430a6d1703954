//! A teacher and students who use the JSON API, as an outside script would.

use std::collections::HashMap;

use lastcoin::nim::{Board, Solver};

use serde_json::{Value, json};

use crate::server::{Reply, Server, TOKEN};

pub struct Class {
    pub server: Server,
    pub code: String,
    pub seats: Vec<Seat>,
}

#[derive(Clone)]
pub struct Seat {
    pub token: String,
    pub team: u64,
}

/// Picks a move, given a seat's number and its view of the game.
pub type Strategy<'a> = &'a mut dyn FnMut(usize, &Value) -> Value;

/// The board with the piles as they stand, as `solve --json` would be given it.
fn standing(game: &Value) -> Board {
    let mut board = game["board"].clone();
    for field in ["piles", "jokers", "tiles", "symbols"].into_iter().filter(|f| !game[f].is_null())
    {
        board[field] = game[field].clone();
    }
    serde_json::from_value(board).unwrap()
}

pub fn smallest(_: usize, game: &Value) -> Value {
    let board = standing(game);
    let start = board.start();
    // A doubling game's last coins could not be taken by an opening, which is what this board has.
    let first_pile = start.piles().iter().position(|&pile| pile > 0);
    let one_coin: Vec<u16> =
        (0..start.piles().len()).map(|pile| u16::from(Some(pile) == first_pile)).collect();
    board.legal_moves(&start).next().map_or(json!(one_coin), |take| json!(take))
}

pub fn perfect(seat: usize, game: &Value) -> Value {
    let board = standing(game);
    Solver::new(&board)
        .best_moves(&board.start())
        .first()
        .map_or_else(|| smallest(seat, game), |take| json!(take))
}

impl Class {
    pub async fn open(settings: Value, students: usize) -> Self {
        Self::open_on(Server::start(), settings, students).await
    }

    pub async fn open_on(server: Server, settings: Value, students: usize) -> Self {
        let mut class = Self { server, code: String::new(), seats: Vec::new() };
        class.open_another(settings, students).await;
        class
    }

    pub async fn open_another(&mut self, settings: Value, students: usize) {
        let opened = self.server.post(TOKEN, "/api/v1/rooms", settings).await.expect(201);
        self.code = opened.json()["code"].as_str().unwrap().to_owned();
        self.seats.clear();
        for student in 1..=students {
            self.join(json!({"name": format!("Student {student}")})).await;
        }
    }

    pub async fn started(settings: Value, students: usize) -> Self {
        let class = Self::open(settings, students).await;
        class.start().await;
        class
    }

    pub fn api(&self, path: &str) -> String {
        format!("/api/v1/rooms/{}{path}", self.code)
    }

    pub async fn join(&mut self, body: Value) -> usize {
        let seat = self.server.post("", &self.api("/seats"), body).await.expect(201).json();
        self.seats.push(Seat {
            token: seat["token"].as_str().unwrap().into(),
            team: seat["team"].as_u64().unwrap(),
        });
        self.seats.len() - 1
    }

    pub async fn start(&self) {
        self.server.post(TOKEN, &self.api("/start"), json!({})).await.expect(204);
    }

    pub async fn teacher_page(&self, path: &str) -> Reply {
        self.server.get(TOKEN, &format!("/teacher/rooms/{}{path}", self.code)).await
    }

    pub async fn teacher_does(&self, fields: &[(&str, &str)]) -> Reply {
        self.server.form(TOKEN, &format!("/teacher/rooms/{}", self.code), fields).await
    }

    pub async fn records(&self) -> Vec<Value> {
        serde_json::from_value(self.server.get(TOKEN, &self.api("/games")).await.expect(200).json())
            .unwrap()
    }

    pub async fn view(&self, seat: usize) -> Value {
        self.server.get(&self.seats[seat].token, &self.api("/view")).await.expect(200).json()
    }

    pub async fn act(&self, seat: usize, game: &Value, action: &str, body: Value) -> Reply {
        let path = self.api(&format!("/games/{}/{action}", game["id"].as_str().unwrap()));
        self.server.post(&self.seats[seat].token, &path, body).await
    }

    /// The first seat that is asked for `what`, and its game.
    pub async fn awaited(&self, what: &str) -> (usize, Value) {
        for seat in 0..self.seats.len() {
            let game = self.view(seat).await["game"].take();
            if game["awaiting"] == what {
                return (seat, game);
            }
        }
        panic!("nobody is asked for {what}");
    }

    /// Gets a two-sided game with `decide: "anyone"` to its first move.
    pub async fn go_first(&self) -> (usize, Value) {
        let (seat, game) = self.awaited("order").await;
        self.act(seat, &game, "order", json!({"first": true})).await.expect(204);
        self.awaited("move").await
    }

    /// Every seat answers what it is asked, watching too, until all have finished. Returns how
    /// often each thing was asked for.
    pub async fn play_out(&self, strategy: Strategy<'_>) -> HashMap<String, usize> {
        let mut asked = HashMap::new();
        for _ in 0..2000 {
            let mut finished = true;
            for seat in 0..self.seats.len() {
                let view = self.view(seat).await;
                finished &= view["finished"] == true;
                let (role, game) = if view["game"].is_null() {
                    ("watching ", &view["watching"])
                } else {
                    ("", &view["game"])
                };
                let (action, body) = match (game["awaiting"].as_str(), role) {
                    (None, _) => continue,
                    (Some("order"), "") => ("order", json!({"first": true})),
                    (Some("order"), _) => ("proposals", json!({"ply": game["ply"], "first": true})),
                    (Some("proposal"), _) => {
                        ("proposals", json!({"ply": game["ply"], "take": strategy(seat, game)}))
                    }
                    (Some(_), _) => {
                        ("moves", json!({"ply": game["ply"], "take": strategy(seat, game)}))
                    }
                };
                self.act(seat, game, action, body).await.expect(204);
                *asked
                    .entry(format!("{role}{}", game["awaiting"].as_str().unwrap()))
                    .or_default() += 1;
            }
            if finished {
                return asked;
            }
        }
        panic!("the lesson did not finish");
    }
}
