//! The machine that the server runs on.

mod addresses;
mod data_folder;
mod ports;

use std::io::{self, IsTerminal};

pub(crate) use addresses::{Address, addresses, in_container, is_own_address};
pub(crate) use data_folder::{DataFolder, FolderError, Running, give_to_folders_owner};
pub(crate) use ports::{PORTS, USUAL_PORT, listen_on_first_free};

/// The window that a double click opens may close with the program, before its last words are read.
/// A double click gives no arguments, and a service or a script has no terminal.
pub(crate) fn keep_window_open() {
    let is_in_window = io::stdin().is_terminal() && io::stderr().is_terminal();
    if is_in_window && std::env::args_os().len() == 1 {
        eprintln!("Press Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Asks at the terminal. A service or a script has none, and never agrees.
pub(crate) fn user_agrees(question: &str) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    eprint!("{question} Type yes or no: ");
    let mut answer = String::new();
    let _ = io::stdin().read_line(&mut answer);
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}

/// Starts listening at once for Ctrl-C, for a service manager's request to stop, and for the
/// terminal being closed.
#[cfg(unix)]
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Under nohup, the output goes to a file and a hang-up must stay ignored. Listening for one
    // would undo that, so this listens for a second copy of the request to stop instead.
    let hang_up =
        if io::stdout().is_terminal() { SignalKind::hangup() } else { SignalKind::terminate() };
    let mut hang_up = signal(hang_up)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hang_up.recv() => {}
        }
    })
}

/// Starts listening at once for Ctrl-C and for the console window being closed.
#[cfg(windows)]
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

const MAX_CONNECTIONS: u64 = 30_000;
/// With room for fewer than this, whoever runs the server is warned.
const FEW_CONNECTIONS: u64 = 2000;
/// Kept for the database, backups and the like.
const OTHER_FILES: u64 = 100;

/// Raises the limit on open files as far as the system allows, and says what that leaves room for.
pub(crate) fn connections_allowed() -> usize {
    let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS + OTHER_FILES).unwrap_or(256);
    let allowed = files.saturating_sub(OTHER_FILES).clamp(16, MAX_CONNECTIONS);
    if allowed < FEW_CONNECTIONS {
        tracing::warn!(
            "this system allows {files} open files, which is about {} phones; raise it with ulimit -n",
            allowed / 2
        );
    }
    allowed as usize
}
