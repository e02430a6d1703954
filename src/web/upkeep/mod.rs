//! Work that spans rooms. A request may start it, and it goes on without one.

pub(crate) mod cards;
pub(crate) mod daily_backups;
pub(crate) mod detached;
pub(crate) mod disk;
pub(crate) mod erasing;
pub(crate) mod old_names;
pub(crate) mod results;

use std::{sync::Arc, time::Duration};

use tokio_util::sync::CancellationToken;

use super::app::App;

const BETWEEN_ROUNDS: Duration = Duration::from_secs(20);
const BETWEEN_DISK_ROUNDS: Duration = Duration::from_secs(10 * 60);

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
    let disk_rounds = async {
        disk::look_for_damage(&app).await;
        // Old backups of a damaged database may be the only good ones, so none is removed.
        while app.damage.get().is_none() {
            let _ = old_names::anonymise_rooms_due(&app).await;
            if let Err(error) = daily_backups::keep_up(&app).await {
                tracing::warn!("the daily backup could not be made: {error}");
            }
            tokio::time::sleep(BETWEEN_DISK_ROUNDS).await;
        }
    };
    stop.run_until_cancelled(async { tokio::join!(rounds, disk_rounds) }).await;
}
