//! Rooms of phones that play on and on.

use std::{
    collections::BTreeMap,
    net::SocketAddr,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::{
    http::Connection,
    phone::{Phone, Turn},
    server::Server,
};

pub struct Load {
    pub settings: Value,
    pub rooms: usize,
    pub phones_in_a_room: usize,
    /// Each game's time from one move to the next.
    pub period: Duration,
    pub seconds: u64,
    /// Whether each room has its projector and its teacher's page open.
    pub screens: bool,
}

pub struct Figures {
    pub moves_a_second: f64,
    pub cpu_ms_a_move: f64,
    pub median_ms: f64,
    pub p99_ms: f64,
    pub memory_mib: f64,
    pub update_bytes: f64,
}

impl Load {
    /// Thirty games of ten phones.
    pub fn standard(decide: &str, period: Duration) -> Self {
        let settings = json!({"teams": 2, "pace": "instant", "decide": decide});
        Self { settings, rooms: 30, phones_in_a_room: 10, period, seconds: 5, screens: false }
    }

    pub async fn run(&self) -> Figures {
        let server = Server::start();
        let mut rooms = JoinSet::new();
        let (mut games, mut others) = (Vec::new(), Vec::new());
        for room in 1..=self.rooms {
            rooms.spawn(seated(server.address, self.settings.clone(), self.phones_in_a_room));
            while rooms.len() > if room == self.rooms { 0 } else { 20 } {
                let (code, phones) = rooms.join_next().await.unwrap().unwrap();
                let mut by_game: BTreeMap<u32, Vec<Phone>> = BTreeMap::new();
                for mut phone in phones {
                    let seen = phone.sees(|seen| seen.turn.game > 0).await;
                    if seen.playing {
                        by_game.entry(seen.turn.game).or_default().push(phone)
                    } else {
                        others.push(phone)
                    }
                }
                games.extend(by_game.into_values().map(|phones| (code.clone(), phones)));
                if self.screens {
                    others.extend(Phone::screens(server.address, &code).await);
                }
            }
        }

        // Every game has its order before the clock starts, or the first second would have twice the load.
        let mut ready = Vec::new();
        for (code, phones) in games {
            let mut game = Game { code, phones, connection: server.connect().await };
            game.ready_turn().await;
            ready.push(game);
        }

        let (start, cpu, count) = (Instant::now(), server.cpu_ms(), ready.len() as u32);
        let (until, mut playing) = (start + Duration::from_secs(self.seconds), JoinSet::new());
        for (index, game) in (0..).zip(ready) {
            playing.spawn(game.play(start + self.period * index / count, self.period, until));
        }
        let (games, latencies): (Vec<Game>, Vec<Vec<f64>>) =
            playing.join_all().await.into_iter().unzip();
        let mut latencies = latencies.concat();
        latencies.sort_by(f64::total_cmp);
        let moves = latencies.len() as f64;
        let sizes: Vec<usize> = games
            .iter()
            .flat_map(|game| &game.phones)
            .map(|phone| phone.seen.borrow().size)
            .collect();
        let figures = Figures {
            moves_a_second: moves / start.elapsed().as_secs_f64().max(self.seconds as f64),
            cpu_ms_a_move: (server.cpu_ms() - cpu) / moves,
            median_ms: latencies[latencies.len() / 2],
            p99_ms: latencies[(moves * 0.99).ceil() as usize - 1],
            memory_mib: server.memory_mib(),
            update_bytes: sizes.iter().sum::<usize>() as f64 / sizes.len() as f64,
        };
        drop((games, others));
        figures
    }
}

pub async fn seated(address: SocketAddr, settings: Value, phones: usize) -> (String, Vec<Phone>) {
    let mut teacher = Connection::open(address).await.unwrap();
    let (code, mut joined) = (teacher.open_room(&settings).await, Vec::new());
    for name in 0..phones {
        joined.push(Phone::join(address, &code, name).await);
    }
    // Filling a big room can outlast an idle connection.
    Connection::open(address).await.unwrap().start_room(&code).await;
    (code, joined)
}

/// Plays so many moves in one of the load's games, one straight after another.
pub async fn play_moves(server: &Server, load: Load, moves: usize) {
    let (code, mut phones) = seated(server.address, load.settings, load.phones_in_a_room).await;
    for phone in &mut phones {
        phone.sees(|seen| seen.turn.game > 0).await;
    }
    let mut game = Game { code, phones, connection: server.connect().await };
    for _ in 0..moves {
        let turn = game.ready_turn().await;
        game.take_turn(turn).await;
    }
}

struct Game {
    code: String,
    phones: Vec<Phone>,
    connection: Connection,
}

impl Game {
    /// The milliseconds from sending each move until the last of the game's phones had it.
    async fn play(
        mut self,
        mut due: Instant,
        period: Duration,
        until: Instant,
    ) -> (Self, Vec<f64>) {
        let mut latencies = Vec::new();
        while due < until {
            if !period.is_zero() {
                tokio::time::sleep_until(due.into()).await;
            }
            let turn = self.ready_turn().await;
            latencies.push(self.take_turn(turn).await);
            due = (due + period).max(Instant::now());
        }
        (self, latencies)
    }

    /// Before the last coin the teacher restarts the game. That and the choice of order cost
    /// time, but are not counted as moves.
    async fn ready_turn(&mut self) -> Turn {
        loop {
            let seen = self.phones[0].seen.borrow().clone();
            if seen.coins == 1 {
                self.connection
                    .command(&self.code, &format!("do=replay&game={}", seen.turn.game))
                    .await;
                self.all_past(seen.turn).await;
            } else if seen.turn.ordered {
                return seen.turn;
            } else {
                self.take_turn(seen.turn).await;
            }
        }
    }

    async fn take_turn(&mut self, turn: Turn) -> f64 {
        let asked_to = |phone: &Phone, verb: &str| phone.seen.borrow().verb == verb;
        let proposers: Vec<usize> = (0..self.phones.len())
            .filter(|&phone| asked_to(&self.phones[phone], "propose"))
            .collect();
        for &phone in &proposers {
            self.phones[phone].submit(&mut self.connection, "propose", turn).await;
        }
        let mut captains = JoinSet::new();
        for phone in proposers {
            let mut seen = self.phones[phone].seen.clone();
            captains.spawn(async move { seen.wait_for(|seen| seen.verb == "play").await.is_ok() });
        }
        captains.join_next().await;

        let movers: Vec<&Phone> =
            self.phones.iter().filter(|phone| asked_to(phone, "play")).collect();
        let sent = Instant::now();
        movers[turn.ply as usize / 2 % movers.len()]
            .submit(&mut self.connection, "play", turn)
            .await;
        self.all_past(turn).await.duration_since(sent).as_secs_f64() * 1000.0
    }

    /// When the last phone showed a later turn of its own.
    async fn all_past(&mut self, turn: Turn) -> Instant {
        let mut last = None;
        for phone in &mut self.phones {
            last = last.max(Some(phone.sees(|seen| seen.playing && seen.turn > turn).await.since));
        }
        last.unwrap()
    }
}

/// Server CPU for each answer, in milliseconds, while a whole room answers at every turn of a final.
pub async fn final_answers(phones: usize, turns: usize) -> f64 {
    let server = Server::start();
    let settings = json!({"pace": "instant", "board": {"piles": [1000], "take": "1"}});
    let (code, mut phones) = seated(server.address, settings, phones).await;
    let (_screens, mut connection) =
        (Phone::screens(server.address, &code).await, server.connect().await);
    for game in 1..=4 {
        connection.command(&code, &format!("do=award&game={game}&side=0")).await;
    }
    connection.command(&code, "do=play&game=5&ply=0&first=true").await;
    let cpu = server.cpu_ms();
    for ply in (0..).step_by(2).take(turns) {
        let turn = Turn { game: 5, ply, ordered: true };
        for phone in &mut phones {
            phone.sees(|seen| seen.turn == turn).await;
            phone.submit(&mut connection, "propose", turn).await;
        }
        connection.command(&code, &format!("do=play&game=5&ply={ply}&take=1")).await;
    }
    (server.cpu_ms() - cpu) / (phones.len() * turns) as f64
}
