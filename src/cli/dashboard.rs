//! Getting the teacher to the dashboard: at the first start, and at any further one.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::bail;

use crate::host::{self, FolderError, Running};

/// A double click may be followed by another while the first server is still starting.
const LOOKS_FOR_THE_SERVER: usize = 30;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Says whether a browser was started.
pub(super) fn open(link: &str) -> bool {
    // With no desktop, the choice could fall on a text browser, which would take over the console.
    let is_set = |variable| std::env::var_os(variable).is_some();
    let has_desktop = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].into_iter().any(is_set);
    let warn = |error: &std::io::Error| {
        tracing::warn!("no browser could be opened ({error}); open the teacher's link yourself");
    };
    has_desktop && webbrowser::open(link).inspect_err(warn).is_ok()
}

/// For a start that finds its data folder in use. With `no_open` it is a script's, which has to
/// learn from the exit code that it has started no server.
pub(super) fn open_running(folder: PathBuf, no_open: bool) -> anyhow::Result<ExitCode> {
    let Some(Running { sign_in_link, .. }) = wait_for_server(&folder) else {
        bail!(FolderError::InUse(folder));
    };
    if no_open {
        bail!(
            "Last Coin is already running with this data folder. Its dashboard is at {sign_in_link}"
        );
    }
    println!("Last Coin is already running.\n\n  Teacher:  {sign_in_link}\n");
    if !open(&sign_in_link) {
        host::keep_window_open();
    }
    Ok(ExitCode::SUCCESS)
}

fn wait_for_server(folder: &Path) -> Option<Running> {
    for _ in 0..LOOKS_FOR_THE_SERVER {
        if let Some(running) = Running::in_folder(Some(folder.to_owned())) {
            return Some(running);
        }
        std::thread::sleep(BETWEEN_LOOKS);
    }
    None
}
