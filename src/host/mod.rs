//! The machine that the server runs on.

mod addresses;
mod data_folder;

pub(crate) use addresses::{Address, addresses, in_container, is_own_address};
pub(crate) use data_folder::DataFolder;

/// Starts listening at once for Ctrl-C and for a service manager's request to stop.
#[cfg(unix)]
pub(crate) fn stop_requested() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Starts listening at once for Ctrl-C and for the console window being closed.
#[cfg(windows)]
pub(crate) fn stop_requested() -> std::io::Result<impl Future<Output = ()>> {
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
/// Kept for the database, backups and the like.
const OTHER_FILES: u64 = 100;

/// Raises the limit on open files as far as the system allows, and says what that leaves room for.
pub(crate) fn connections_allowed() -> usize {
    let files = rlimit::increase_nofile_limit(MAX_CONNECTIONS + OTHER_FILES).unwrap_or(256);
    let allowed = files.saturating_sub(OTHER_FILES).clamp(16, MAX_CONNECTIONS);
    if allowed < 2000 {
        tracing::warn!(
            "this system allows {files} open files, which is about {} phones; raise it with ulimit -n",
            allowed / 2
        );
    }
    allowed as usize
}
