//! A term's homework in one room, and what work on it does to other rooms.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, sqlite::SqliteConnectOptions};

use crate::{
    IDLE, Table,
    http::{Connection, between},
    median,
    server::{Server, TEACHER},
};

const GAMES_EACH: usize = 200;
const EXPORTS: [&str; 6] =
    ["games.csv", "moves.csv", "decisions.csv", "students.csv", "room.xlsx", "room.json"];

/// A room of practice, in which one student can be made to move.
pub struct Practice {
    code: String,
    token: String,
    connection: Connection,
}

impl Practice {
    pub async fn open(server: &Server, students: usize, coins: usize) -> Self {
        let mut connection = server.connect().await;
        let board = json!({"piles": [coins], "take": "1-3"});
        let settings = json!({"lesson": "practice", "pace": "instant", "board": board});
        let code = connection.open_room(&settings).await;
        let mut practice = Self { code, token: String::new(), connection };
        practice.token = practice.join(1).await;
        practice.connection.start_room(&practice.code).await;
        if students > 1 {
            while practice.take_a_turn().await.is_some() {}
            practice.connection.command(&practice.code, "do=pause").await;
        }
        for student in 2..=students {
            practice.join(student).await;
        }
        practice
    }

    /// Gives the header that names the seat.
    async fn join(&mut self, number: usize) -> String {
        let name = json!({"name": format!("Student {number:03}")}).to_string();
        let path = format!("/api/v1/rooms/{}/seats", self.code);
        let seat = self.connection.as_teacher(&path, Some(&name)).await;
        format!("Authorization: Bearer {}\r\n", between(&seat.body, ":\"", '"').unwrap())
    }

    async fn view(&mut self) -> Value {
        let path = format!("/api/v1/rooms/{}/view", self.code);
        serde_json::from_str(&self.connection.send(&path, &self.token, None).await.unwrap().body)
            .unwrap()
    }

    /// Gives the milliseconds that it took, or `None` if the game is over.
    pub async fn take_a_turn(&mut self) -> Option<f64> {
        let game = self.view().await["game"].take();
        let (action, body) = match game["awaiting"].as_str()? {
            "order" => ("order", json!({"first": true})),
            _ => ("moves", json!({"ply": game["ply"], "take": [1]})),
        };
        let path = format!("/api/v1/rooms/{}/games/{}/{action}", self.code, game["id"].as_str()?);
        let body = body.to_string();
        let (ms, reply) = timed(self.connection.send(&path, &self.token, Some(&body))).await;
        assert_eq!(reply.unwrap().status, 204);
        Some(ms)
    }
}

pub async fn timed<T>(work: impl Future<Output = T>) -> (f64, T) {
    let start = Instant::now();
    let outcome = work.await;
    (start.elapsed().as_secs_f64() * 1000.0, outcome)
}

/// Copies the room's one game until every student has played all theirs. Playing them takes an hour.
async fn fill(server: &mut Server, code: &str, students: usize) {
    let last = students * GAMES_EACH - 1;
    let copies = format!(
        "CREATE TEMP TABLE copies AS
            WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < {last})
            SELECT n + 1 AS number, n % {students} + 1 AS who,
                printf('%08x-0000-4000-8000-000000000000', n) AS id FROM n;
        CREATE TEMP TABLE played AS
            SELECT * FROM events WHERE room = '{code}' AND body ->> 'game' = 1;
        INSERT INTO events SELECT room, number * 1000 + seq, at, version,
            json_replace(body, '$.game', number, '$.uuid', id, '$.seat', who, '$.by.seat', who,
                '$.players[0].seat', who)
            FROM copies CROSS JOIN played;
        INSERT INTO games SELECT room, number, id, activity, stage, setup, kind_0, who, kind_1,
            number_1, chooser, first, winner, ending, set_aside, started_at
            FROM copies CROSS JOIN games WHERE room = '{code}' AND game = 1;
        PRAGMA wal_checkpoint(TRUNCATE);"
    );
    let options = SqliteConnectOptions::new().filename(server.database());
    let mut database = options.connect().await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(copies)).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    server.restart().await;
    server.settle().await;
}

pub async fn measure(table: &mut Table, students: usize) {
    let mut note =
        |measure: &str, value| table.ours(&format!("{students} x 200: {measure}"), value);
    let mut server = Server::start();
    let mut big = Practice::open(&server, students, 21).await;
    let mut small = Practice::open(&server, 1, 1000).await;
    let mut doomed = Practice::open(&server, 1, 21).await;
    while doomed.take_a_turn().await.is_some() {}
    fill(&mut server, &big.code, students).await;
    (big.connection, small.connection) = (server.connect().await, server.connect().await);
    let mut teacher = server.connect().await;
    note("the database, MiB", server.database().metadata().unwrap().len() as f64 / 1_048_576.0);

    let open_small = async {
        tokio::time::sleep(Duration::from_millis(50)).await;
        timed(small.view()).await.0
    };
    let ((loading, _), meanwhile) = tokio::join!(timed(big.view()), open_small);
    note("loading it, ms", loading);
    note("opening a small room meanwhile, ms", meanwhile);
    note("memory with it loaded, MiB", server.memory_mib());

    let room = format!("/teacher/rooms/{}", big.code);
    for file in EXPORTS {
        let before = server.reset_peak_memory();
        let (ms, _) = timed(teacher.as_teacher(&format!("{room}/export/{file}"), None)).await;
        note(&format!("{file}, seconds"), ms / 1000.0);
        note(&format!("{file}, more memory, MiB"), server.peak_memory_mib() - before);
    }

    let workbook = format!("{room}/export/room.xlsx");
    let abandon = async || {
        let mut connection = server.connect().await;
        let request = connection.as_teacher(&workbook, None);
        drop(tokio::time::timeout(Duration::from_millis(600), request).await);
    };
    let debrief = async {
        tokio::time::sleep(Duration::from_millis(300)).await;
        timed(teacher.command(&doomed.code, "do=debrief&activity=1&part=0")).await.0
    };
    let (.., debrief) = tokio::join!(abandon(), abandon(), debrief);
    note("starting a debrief beside two workbooks, ms", debrief);
    let before = server.cpu_ms();
    server.settle().await;
    note("CPU after both are abandoned, ms", server.cpu_ms() - before);

    let mut searches = Vec::new();
    for _ in 0..9 {
        searches
            .push(timed(teacher.as_teacher("/teacher/games?student=Student+007", None)).await.0);
    }
    note("finding games by a student, ms", median(searches));

    let (path, form) =
        (format!("/teacher/rooms/{}/delete", doomed.code), format!("code={}", doomed.code));
    // The exports have outlasted an idle connection.
    small.connection = server.connect().await;
    let moves = async {
        let mut slowest: f64 = 0.0;
        for _ in 0..200 {
            slowest = slowest.max(small.take_a_turn().await.unwrap());
        }
        slowest
    };
    let (deleted, slowest) = tokio::join!(teacher.send(&path, TEACHER, Some(&form)), moves);
    assert_eq!(deleted.unwrap().status, 303);
    note("the slowest move while a small room is deleted, ms", slowest);

    if students < 100 {
        tokio::time::sleep(2 * IDLE).await;
        big.connection = server.connect().await;
        note("a student's return after two minutes, ms", timed(big.view()).await.0);
    }
}

/// The milliseconds for a second review of a room in which each student has invented another board.
pub async fn review_of_inventions(students: usize) -> f64 {
    let server = Server::start();
    let mut connection = server.connect().await;
    let code = connection.open_room(&json!({"lesson": "practice"})).await;
    connection.start_room(&code).await;
    for number in 0..students {
        let name = format!("name=Student+{number}");
        let seat = connection.send(&format!("/j/{code}"), "", Some(&name)).await.unwrap();
        connection.command(&code, &format!("do=award&game={}&side=0", 2 * number + 1)).await;
        let (long, short) = (15 + number % 15, 8 + number / 15);
        let invention = format!("piles={long}+{short}&take=double&first_wins=true&why=So");
        let (path, cookie) = (seat.location + "/invent", format!("Cookie: {}\r\n", seat.cookie));
        assert_eq!(connection.send(&path, &cookie, Some(&invention)).await.unwrap().status, 303);
    }
    let review = format!("/teacher/rooms/{code}/review");
    connection.as_teacher(&review, None).await;
    timed(connection.as_teacher(&review, None)).await.0
}
