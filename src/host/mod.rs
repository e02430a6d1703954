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
