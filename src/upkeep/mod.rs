//! Work that spans rooms. A request may start it, and it goes on without one.

pub(crate) mod backups;
pub(crate) mod cards;
pub(crate) mod classes;
pub(crate) mod detached;
pub(crate) mod disk;
pub(crate) mod erasing;
pub(crate) mod old_rooms;

use std::{sync::Arc, time::Duration};

use tokio::sync::{Mutex, OnceCell};
use tokio_util::sync::CancellationToken;

use crate::{
    live::{LiveError, Rooms},
    store::{Store, StoreError, backup::Remedy},
};

const BETWEEN_ROUNDS: Duration = Duration::from_secs(20);
const BETWEEN_DISK_ROUNDS: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, thiserror::Error)]
pub(crate) enum UpkeepError {
    #[error("{0}")]
    Room(#[from] LiveError),
    #[error("{0}")]
    Unreadable(#[from] StoreError),
    #[error("{0}")]
    NotSaved(StoreError),
    /// The erasing has been decided, and will be finished later.
    #[error("erased text remains in the files")]
    NotScrubbed,
}

#[derive(Debug)]
pub(crate) struct Upkeep {
    store: Store,
    rooms: Arc<Rooms>,
    /// Held while a class's names are passed to its rooms, or erased from them.
    class_work: Mutex<()>,
    /// It is set once the database has been found to be damaged.
    pub damage: OnceCell<Remedy>,
}

impl Upkeep {
    pub fn new(store: Store, rooms: Arc<Rooms>) -> Arc<Self> {
        Arc::new(Self { store, rooms, class_work: Mutex::default(), damage: OnceCell::new() })
    }
}

/// The first round is at start-up, and takes up whatever a crash or an upgrade has left.
pub(crate) async fn run(upkeep: Arc<Upkeep>, stop: CancellationToken) {
    let rounds = async {
        loop {
            // Each failure is logged where it happens, and tried again in the next round.
            let _ = erasing::finish_pending(&upkeep).await;
            let _ = classes::store_for_quiet_rooms(&upkeep).await;
            tokio::time::sleep(BETWEEN_ROUNDS).await;
        }
    };
    let disk_rounds = async {
        disk::look_for_damage(&upkeep).await;
        // Old backups of a damaged database may be the only good ones, so none is removed.
        while upkeep.damage.get().is_none() {
            let _ = old_rooms::anonymise_rooms_due(&upkeep).await;
            if let Err(error) = backups::keep_up(&upkeep).await {
                tracing::warn!("the daily backup could not be made: {error}");
            }
            tokio::time::sleep(BETWEEN_DISK_ROUNDS).await;
        }
    };
    stop.run_until_cancelled(async { tokio::join!(rounds, disk_rounds) }).await;
}
