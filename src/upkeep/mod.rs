//! Work that spans rooms. A request may start it, and it goes on without one.

mod backups;
mod cards;
mod classes;
mod erasing;
mod old_rooms;
mod restore;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use tokio::sync::{Mutex, OnceCell, RwLock};
use tokio_util::sync::CancellationToken;

pub(crate) use restore::{Restored, restore};

use crate::{
    live::{self, LiveError, Rooms},
    room::{Code, Command, Millis},
    store::{
        Store, StoreError,
        backup::{self, Remedy},
    },
};

const DAY: Millis = 24 * 60 * 60 * 1000;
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
    /// It is held from reading a class's names until a room has them, and while names are erased.
    /// Otherwise a name could be put back just after it had gone.
    class_work: Mutex<()>,
    /// It is held while a backup is made and during a scrub, which notes the backups that there are.
    backup_work: Mutex<()>,
    /// Using a card shares it, and replacing one holds it alone, so no device slips in with an old card.
    cards_in_use: RwLock<()>,
    damage: OnceCell<Remedy>,
}

impl Upkeep {
    pub fn new(store: Store, rooms: Arc<Rooms>) -> Arc<Self> {
        let (class_work, backup_work, cards_in_use, damage) = Default::default();
        Arc::new(Self { store, rooms, class_work, backup_work, cards_in_use, damage })
    }

    /// The first round is at start-up, and takes up whatever a crash or an upgrade has left.
    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        let rounds = async {
            loop {
                // Each failure is logged where it happens, and tried again in the next round.
                let _ = self.finish_erasing(live::now()).await;
                let _ = self.pass_on_class_changes().await;
                let _ = self.store_results_of_quiet_rooms().await;
                tokio::time::sleep(BETWEEN_ROUNDS).await;
            }
        };
        let disk_rounds = async {
            self.look_for_damage().await;
            // Old backups of a damaged database may be the only good ones, so none is removed.
            while self.damage().is_none() {
                if let Err(error) = self.disk_round(live::now()).await {
                    tracing::warn!("backups and old rooms will be seen to later: {error}");
                }
                tokio::time::sleep(BETWEEN_DISK_ROUNDS).await;
            }
        };
        stop.run_until_cancelled(async { tokio::join!(rounds, disk_rounds) }).await;
    }

    async fn disk_round(&self, now: Millis) -> Result<(), UpkeepError> {
        self.keep_backups(now).await?;
        self.anonymise_old_rooms(now).await
    }

    /// It reads the whole file, so the server does not wait for it.
    async fn look_for_damage(&self) {
        let database = &self.store.file;
        if let Err(error @ StoreError::Damaged(_)) = backup::check(database).await {
            let remedy = self.note_damage().await;
            tracing::error!(
                "The database {} cannot be trusted: {error}. {remedy}",
                database.display()
            );
        }
    }

    pub async fn note_damage(&self) -> &Remedy {
        self.damage.get_or_init(|| Remedy::find(&self.store.file)).await
    }

    /// What to do about it, once the database has been found to be damaged.
    pub fn damage(&self) -> Option<&Remedy> {
        self.damage.get()
    }

    /// Passes over a room that has gone or cannot be read, so that it does not hold up the others.
    async fn tell_room(&self, code: Code, command: Command) -> Result<(), LiveError> {
        match self.rooms.get(code).await {
            Ok(live) => live.send(command).await.map(drop),
            Err(LiveError::Refused(_) | LiveError::Unreadable(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

/// Runs work to its end, even if the teacher's connection drops.
async fn run_to_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, UpkeepError>> + Send + 'static,
) -> Result<T, UpkeepError> {
    tokio::spawn(work).await.map_err(|_| LiveError::Panicked)?
}
