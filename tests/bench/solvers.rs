//! What the solvers cost: `cargo bench --bench solvers`.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::{hint::black_box, time::Instant};

use lastcoin::nim::{Board, Solver};
use peak_alloc::PeakAlloc;
use serde_json::{Value, json};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// The median time of a call, in microseconds.
fn median<T>(samples: usize, calls: u32, mut call: impl FnMut() -> T) -> f64 {
    let mut sample = || {
        let start = Instant::now();
        (0..calls).for_each(|_| drop(black_box(call())));
        start.elapsed().as_secs_f64() * 1e6 / f64::from(calls)
    };
    let mut times: Vec<f64> = (0..samples).map(|_| sample()).collect();
    times.sort_by(f64::total_cmp);
    times[samples / 2]
}

fn board(json: &Value) -> Option<Board> {
    serde_json::from_value(json.clone()).ok()
}

fn formulas() {
    println!("| Formula | Who wins, µs | Every best move, µs |\n|---|---|---|");
    let twenty: Vec<u16> = (981..=1000).rev().map(|pile| pile - u16::from(pile == 981)).collect();
    for (name, json) in [
        ("20 piles near 1,000, take any", json!({"piles": twenty, "take": "any"})),
        ("the same, take 1-3, last loses", json!({"piles": twenty, "last": "loses"})),
        ("the same, take 2,4,7", json!({"piles": twenty, "take": "2,4,7"})),
        ("1,000, double", json!({"piles": [1000], "take": "double"})),
        (
            "1,000 and 999, the queen",
            json!({"piles": [1000, 999], "take": "any", "reach": "equal"}),
        ),
    ] {
        let board = board(&json).unwrap();
        let (solver, start) = (Solver::new(&board), board.start());
        let who = median(9, 200, || solver.win_chance(black_box(&start)));
        let all = median(9, 20, || solver.best_moves(black_box(&start)));
        println!("| {name} | {who:.2} | {all:.1} |");
    }
}

/// The biggest board of each shape and rule that needs a table.
fn biggest_tables() -> Vec<Value> {
    let mut boards = vec![
        json!({"piles": [108], "jokers": 4, "take": "1-108"}),
        json!({"piles": [60], "tiles": "RGBY".repeat(15), "take": "1-60"}),
    ];
    for take in
        ["any", "double", "1", "1-3", "1-30", "1,3,4", "2-1000", "10-1000", "60-1000", "200-1000"]
    {
        for (reach, last) in
            [("one", "wins"), ("one", "loses"), ("equal", "wins"), ("equal", "loses")]
        {
            for (count, long_pile) in (2..=20).flat_map(|count| [(count, false), (count, true)]) {
                let sized = |size: u16| {
                    let mut piles = vec![size; count];
                    piles[0] = if long_pile { 1000 } else { size };
                    json!({"piles": piles, "take": take, "reach": reach, "last": last})
                };
                let fits = (1..=1000)
                    .collect::<Vec<u16>>()
                    .partition_point(|&size| board(&sized(size)).is_some());
                boards.extend((1..1000).contains(&fits).then(|| sized(fits as u16)));
            }
        }
    }
    boards
}

fn tables() {
    let measure = |json: Value| {
        let (board, before) = (board(&json).unwrap(), MEMORY.current_usage());
        MEMORY.reset_peak_usage();
        let micros = median(1, 1, || Solver::new(&board));
        (micros, MEMORY.peak_usage() - before, json)
    };
    let mut costs: Vec<(f64, usize, Value)> = biggest_tables().into_iter().map(measure).collect();
    costs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let most = costs.iter().map(|cost| cost.1).max().unwrap();
    println!(
        "\n{} tables built. The most memory that any took: {:.1} MiB.",
        costs.len(),
        most as f64 / 1_048_576.0
    );
    println!("\n| Slowest tables | Median of three builds, ms | Peak MiB |\n|---|---|---|");
    for (_, bytes, json) in &costs[..3] {
        let board = board(json).unwrap();
        let millis = median(3, 1, || Solver::new(&board)) / 1000.0;
        println!("| `{json}` | {millis:.0} | {:.1} |", *bytes as f64 / 1_048_576.0);
    }
}

fn main() {
    formulas();
    tables();
}
