//! The server under load, on Linux: `cargo bench --bench load`. docs/performance.md has the method.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod heavy;
mod http;
mod instructions;
mod lecture;
mod maps;
mod phone;
mod play;
mod robots;
mod server;
mod stored;

use std::{
    path::PathBuf,
    process::Command,
    time::{Duration, Instant},
};

use clap::Parser;
use serde_json::{Value, json};

use crate::{play::Load, server::Server};

const SECOND: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(30 * 60);
/// A little longer than the server keeps an unused room.
const IDLE: Duration = Duration::from_secs(65);
const PARTS: [&str; 13] = [
    "instructions",
    "peak",
    "paced",
    "captain",
    "crowd",
    "big-room",
    "lecture",
    "maps",
    "robots",
    "stored",
    "term",
    "ten-terms",
    "inventions",
];
const PEAK: &str = "Peak moves a second, 300 phones";
const CPU: &str = "Server CPU a move at peak, ms";
const MEDIAN: &str = "Move to last phone, 300 phones: median, ms";
const P99: &str = "Move to last phone, 300 phones: p99, ms";
const VISIT: [&str; 2] = ["First visit: requests", "First visit: KB"];

#[derive(Parser)]
struct Options {
    /// A script that measures oTree and prints its figures as JSON
    #[arg(long)]
    peer: Option<PathBuf>,
    /// Measure this build of Last Coin instead, such as an earlier release
    #[arg(long)]
    binary: Option<PathBuf>,
    #[arg(long, default_value_t = 3)]
    runs: usize,
    /// Only these parts
    #[arg(long, value_parser = PARTS)]
    only: Vec<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// Each measure's samples: ours, and the peer's.
#[derive(Default)]
struct Table(Vec<(String, [Vec<f64>; 2])>);

impl Table {
    fn add(&mut self, column: usize, measure: &str, value: f64) {
        eprintln!("  {measure}: {value:.2}");
        if !self.0.iter().any(|(known, _)| known == measure) {
            self.0.push((measure.to_owned(), Default::default()));
        }
        self.0.iter_mut().find(|(known, _)| known == measure).unwrap().1[column].push(value);
    }

    fn ours(&mut self, measure: &str, value: f64) {
        self.add(0, measure, value);
    }

    fn print(self) {
        println!("| Measure | Last Coin | oTree |\n|---|---|---|");
        for (measure, samples) in self.0 {
            let [ours, peers] =
                samples.map(|samples| match (!samples.is_empty()).then(|| median(samples)) {
                    Some(value) if value >= 100.0 || value.fract() == 0.0 => format!("{value:.0}"),
                    Some(value) => format!("{value:.2}"),
                    None => String::new(),
                });
            println!("| {measure} | {ours} | {peers} |");
        }
    }
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

async fn measure_play(table: &mut Table, wanted: impl Fn(&str) -> bool) {
    if wanted("peak") {
        let peak = Load::standard("anyone", Duration::ZERO).run().await;
        table.ours(PEAK, peak.moves_a_second);
        table.ours(CPU, peak.cpu_ms_a_move);
    }
    if wanted("paced") {
        let (paced, visit) =
            (Load::standard("anyone", SECOND).run().await, stored::first_visit().await);
        table.ours(MEDIAN, paced.median_ms);
        table.ours(P99, paced.p99_ms);
        table.ours(VISIT[0], visit.0);
        table.ours(VISIT[1], visit.1);
        table.ours("An update, KB", paced.update_bytes / 1000.0);
    }
    if wanted("captain") {
        let captains = Load::standard("captain", Duration::ZERO).run().await;
        table.ours(
            "With captains and five proposals a move: peak moves a second",
            captains.moves_a_second,
        );
        table.ours("With captains: server CPU a move, ms", captains.cpu_ms_a_move);
    }
    if wanted("crowd") {
        let settings = json!({"format": "round_robin", "pace": "instant", "decide": "anyone"});
        let crowd = Load {
            settings,
            rooms: 400,
            phones_in_a_room: 25,
            seconds: 8,
            ..Load::standard("anyone", SECOND)
        }
        .run()
        .await;
        table.ours("10,000 phones in 400 rooms: moves a second", crowd.moves_a_second);
        table.ours("10,000 phones: median, ms", crowd.median_ms);
        table.ours("10,000 phones: p99, ms", crowd.p99_ms);
        table.ours("10,000 phones: memory, MiB", crowd.memory_mib);
    }
    if wanted("lecture") {
        let vote = lecture::vote(1000).await;
        table.ours("1,000 phones vote at once: until the last is saved, ms", vote.voting_ms);
        table.ours("1,000 phones vote at once: until the last has the move, ms", vote.delivery_ms);
        table.ours("1,000 phones: the teacher's page, KB", vote.teachers_page_bytes / 1000.0);
    }
    for (pile, most) in [(21, 3), (200, 60)].into_iter().filter(|_| wanted("maps")) {
        let measure = format!("CPU to challenge a map of {pile}, take 1-{most}, ms");
        table.ours(&measure, maps::challenge(pile, most).await);
    }
    if wanted("robots") {
        robots::measure(table).await;
    }
    for phones in [50, 500].into_iter().filter(|_| wanted("big-room")) {
        let (settings, period) =
            (json!({"lesson": "pairs", "pace": "instant"}), SECOND * phones as u32 / 500);
        let pairs = Load {
            settings,
            rooms: 1,
            phones_in_a_room: phones,
            period,
            seconds: 5,
            screens: true,
        };
        table.ours(
            &format!("One room of {phones} in pairs: CPU a move, ms"),
            pairs.run().await.cpu_ms_a_move,
        );
        table.ours(
            &format!("One room of {phones} in a final: CPU an answer, ms"),
            play::final_answers(phones, 1500 / phones).await,
        );
    }
}

fn measure_peer(table: &mut Table, script: &PathBuf) {
    let mut run = |phones: &str, think: &str, measures: &[(&str, &str, f64)]| {
        eprintln!("oTree, {phones} phones");
        let output = Command::new(script)
            .args(["--phones", phones, "--seconds", "5", "--think-ms", think])
            .output()
            .unwrap();
        let figures: Value =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        measures.iter().for_each(|(measure, field, unit)| {
            table.add(1, measure, figures[field].as_f64().unwrap() / unit)
        });
    };
    run("300", "0", &[(PEAK, "moves_per_s", 1.0), (CPU, "cpu_ms_per_move", 1.0)]);
    run(
        "300",
        "1000",
        &[
            (MEDIAN, "p50_ms", 1.0),
            (P99, "p99_ms", 1.0),
            (VISIT[0], "page_requests", 1.0),
            (VISIT[1], "page_bytes", 1000.0),
        ],
    );
    run("1000", "1000", &[("1,000 phones: memory, MiB", "rss_loaded_mib", 1.0)]);
}

async fn measure_stored(table: &mut Table) -> Server {
    let mut server = Server::start();
    let mut codes = Vec::new();
    for (more, label) in [(100, "100"), (900, "1,000")] {
        codes.extend(stored::fill(server.address, more).await);
        let pages = ["start-up", "dashboard", "a room's page", "its review", "its workbook"];
        for (page, time) in pages.iter().zip(stored::timings(&mut server, &codes).await) {
            table.ours(&format!("{label} stored rooms: {page}, ms"), time);
        }
    }
    server
}

async fn measure(options: Options) -> Table {
    let (mut table, wanted) = (Table::default(), |part: &str| {
        options.only.is_empty() || options.only.iter().any(|only| only == part)
    });
    // It needs valgrind, so it runs only when it is asked for.
    if options.only.iter().any(|only| only == "instructions") {
        for (decide, kind) in [("anyone", "a plain move"), ("captain", "a move with captains")] {
            let millions = instructions::of_a_move(decide).await;
            table.ours(&format!("Instructions for {kind}, millions"), millions);
        }
    }
    for (part, students) in [("term", 30), ("ten-terms", 300)] {
        if wanted(part) {
            heavy::measure(&mut table, students).await;
        }
    }
    for boards in [60, 90].into_iter().filter(|_| wanted("inventions")) {
        let again = heavy::review_of_inventions(boards).await;
        table.ours(&format!("Reviewing {boards} invented boards a second time, ms"), again);
    }
    // One server gains 1,000 finished rooms before each run, and idles while that run goes on.
    let archive = if wanted("stored") { Some(measure_stored(&mut table).await) } else { None };
    for run in 1..=options.runs {
        eprintln!("Run {run} of {}", options.runs);
        if let Some(archive) = &archive {
            stored::fill(archive.address, 1000).await;
        }
        let idle = Instant::now() + IDLE;
        measure_play(&mut table, wanted).await;
        options.peer.iter().for_each(|script| measure_peer(&mut table, script));
        if let Some(archive) = &archive {
            tokio::time::sleep_until(idle.into()).await;
            table.ours(
                &format!("Memory once {run},000 more rooms have finished and gone idle, MiB"),
                archive.memory_mib(),
            );
        }
    }
    table
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(30_000).unwrap();
    let options = Options::parse();
    if let Some(binary) = &options.binary {
        server::BINARY.set(binary.clone()).unwrap();
    }
    tokio::time::timeout(LONGEST, measure(options)).await.unwrap().print();
}
