//! Solving positions, for a person or for a script.

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    nim::{Board, BoardSpec, Look, Position, Setup, Solver, parse_piles, plain_digits},
    say,
    text::Language,
    view::{Solution, Tabletop},
};

#[derive(clap::Args)]
#[command(after_help = "For example: lastcoin solve 3,5,7 --take any")]
pub(super) struct Options {
    /// The piles as they stand, such as 21 or 3,5,7
    #[arg(required_unless_present = "json")]
    piles: Vec<String>,
    /// What a move may take: 1-3, 1,3,4, any or double
    #[arg(long, default_value = "1-3")]
    take: String,
    /// Take from one pile, or equal amounts from one or more
    #[arg(long, default_value = "one", value_parser = ["one", "equal"], ignore_case = true)]
    reach: String,
    /// Whether the last coin wins or loses
    #[arg(long, default_value = "wins", value_parser = ["wins", "loses"], ignore_case = true)]
    last: String,
    /// The jokers still hidden in the one pile
    #[arg(long, value_name = "COUNT", value_parser = number)]
    jokers: Option<i64>,
    /// The colours of a row of surprise tiles, such as RGBYRGBY
    #[arg(long, value_name = "ROW")]
    tiles: Option<String>,
    /// The last take, under the doubling rule
    #[arg(long, value_name = "AMOUNT", value_parser = number)]
    previous: Option<i64>,
    /// Read one JSON position per line, and write one answer per line
    #[arg(long, conflicts_with_all = ["piles", "take", "reach", "last", "jokers", "tiles", "previous"])]
    json: bool,
}

fn number(typed: &str) -> Result<i64, std::num::ParseIntError> {
    plain_digits(typed).parse()
}

pub(super) fn run(options: Options) -> anyhow::Result<ExitCode> {
    let written = if options.json {
        answer_lines()
    } else {
        let explanation = explain(options)?;
        writeln!(io::stdout(), "{explanation}").map(|()| ExitCode::SUCCESS)
    };
    match written {
        // Whoever was reading, such as `head`, has had enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
        other => Ok(other?),
    }
}

fn explain(options: Options) -> anyhow::Result<String> {
    let board = Board::try_from(BoardSpec {
        piles: parse_piles(&options.piles.join(" "))?,
        take: Some(options.take),
        reach: Some(serde_plain::from_str(&options.reach.to_lowercase())?),
        last: Some(serde_plain::from_str(&options.last.to_lowercase())?),
        jokers: options.jokers,
        tiles: options.tiles,
        symbols: None,
    })?;
    let position = board.start_after(options.previous)?;
    let solver = Solver::new(&board);
    let look = [Look::Cards, Look::Tiles].into_iter().find(|look| look.suits(&board));
    let setup = Setup { board, look: look.unwrap_or(Look::Coins) };
    let solution = Solution::of(&setup, &position, &solver);

    let t = Language::english();
    let game = t.paragraph([say::position(t, &Tabletop::fresh(&setup)), say::rules(t, &setup)]);
    let outlook = say::outlook(t, &solution);
    let strategy = say::strategy(t, &solution);
    let text = format!("{}\n\n{}\n{}", game.plain(), outlook.plain(), strategy.plain());
    Ok(text.trim_end().to_owned())
}

fn answer_lines() -> io::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
    let mut last_solver: Option<Solver> = None;
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if line.is_empty() {
            continue;
        }
        let answer = match read_position(line) {
            Ok((board, position)) => {
                let reusable = last_solver.take().filter(|solver| solver.covers(&board));
                let solver = reusable.unwrap_or_else(|| Solver::new(&board));
                let answer = json!({
                    "win_chance": solver.win_chance(&position),
                    "best_moves": solver.best_moves(&position),
                });
                last_solver = Some(solver);
                answer
            }
            Err(error) => {
                status = ExitCode::FAILURE;
                json!({"error": error.to_string()})
            }
        };
        writeln!(out, "{answer}")?;
    }
    Ok(status)
}

fn read_position(line: &[u8]) -> anyhow::Result<(Board, Position)> {
    let mut json: Value =
        serde_json::from_slice(line).map_err(|error| anyhow!("That line is not JSON: {error}."))?;
    let fields = json
        .as_object_mut()
        .ok_or_else(|| anyhow!("A position is an object such as {{\"piles\": [21]}}."))?;
    let previous = Option::deserialize(fields.remove("previous").unwrap_or_default())?;
    let board = Board::deserialize(json)?;
    let position = board.start_after(previous)?;
    Ok((board, position))
}
