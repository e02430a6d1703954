//! Arguments and wiring.

mod backup;
mod dashboard;
mod health;
mod listen;
mod serve;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::host;

/// A classroom tournament server for Nim and its relatives.
///
/// Run it with no arguments: it opens the teacher's dashboard in your browser.
#[derive(Parser)]
#[command(name = "lastcoin", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Action>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(clap::Args)]
struct Data {
    /// The folder for the database [default: lastcoin, in your user's data folder]
    #[arg(long, env = "LASTCOIN_DATA_DIR", value_name = "DIR")]
    data_dir: Option<std::path::PathBuf>,
}

#[derive(Subcommand)]
enum Action {
    /// Run the server (the default)
    Serve(serve::Serve),
    /// Try it with a simulated class, in a throw-away data folder
    Demo(serve::Demo),
    /// Say who wins a position, and how
    Solve(solve::Options),
    /// Copy the database to one file, even while the server runs
    Backup(backup::Backup),
    /// Put a backup in place of the database, while the server is stopped
    Restore(backup::Restore),
    /// Ask the server on this machine whether it is ready, for a container's health check
    Health(health::Options),
}

/// Runs the `lastcoin` program with the arguments of this process.
#[must_use]
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command.unwrap_or(Action::Serve(arguments.serve)) {
        Action::Serve(options) => serve::run(options),
        Action::Demo(options) => serve::demo(options),
        Action::Backup(options) => backup::make(options),
        Action::Restore(options) => backup::restore(options),
        Action::Solve(options) => solve::run(options),
        Action::Health(options) => health::run(options),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("{error}");
        host::keep_window_open();
        ExitCode::FAILURE
    })
}
