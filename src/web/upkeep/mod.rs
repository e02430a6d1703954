//! Work that spans a class's rooms. A request may start it, and it goes on without one.

pub(crate) mod cards;
pub(crate) mod detached;
pub(crate) mod erasing;
pub(crate) mod results;

use std::{sync::Arc, time::Duration};

use tokio_util::sync::CancellationToken;

use super::app::App;

const BETWEEN_ROUNDS: Duration = Duration::from_secs(20);

/// The first round is at start-up, and takes up whatever a crash or an upgrade has left.
pub(super) async fn run(app: Arc<App>, stop: CancellationToken) {
    let rounds = async {
        loop {
            // Each failure is logged where it happens, and tried again in the next round.
            let _ = erasing::finish_pending(&app).await;
            let _ = results::store_for_quiet_rooms(&app).await;
            tokio::time::sleep(BETWEEN_ROUNDS).await;
        }
    };
    stop.run_until_cancelled(rounds).await;
}
