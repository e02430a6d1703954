//! Restoring a backup without bringing back whoever has been removed or erased since.

use std::path::{Path, PathBuf};

use super::{Upkeep, UpkeepError};
use crate::{
    live::{self, LiveError, Rooms},
    room::{Command, Erasure, Rejection, TeacherCommand},
    store::backup::{CarriedOver, ErasedSeat, Restoring},
};

#[derive(Debug)]
pub(crate) struct Restored {
    /// Where the database that was there has gone, if there was one.
    pub replaced: Option<PathBuf>,
    /// `None` if that could not be read or was another server's, so that everyone was signed out.
    pub carried_over: Option<CarriedOver>,
}

/// No server may be using the database.
pub(crate) async fn restore(backup: &Path, database: &Path) -> Result<Restored, UpkeepError> {
    let restoring = Restoring::begin(backup, database).await?;
    let carried_over = restoring.carry_over().await?;
    if let Some(carried_over) = &carried_over {
        let rooms = Rooms::new(restoring.store.clone());
        let upkeep = Upkeep::new(restoring.store.clone(), rooms);
        let outcome = upkeep.remove_again(carried_over).await;
        upkeep.rooms.stop().await;
        outcome?;
    }
    Ok(Restored { replaced: restoring.finish(live::now()).await?, carried_over })
}

impl Upkeep {
    async fn remove_again(&self, carried_over: &CarriedOver) -> Result<(), UpkeepError> {
        let owner = self.store.owner().await?;
        for colleague in self.store.colleagues().await? {
            if carried_over.removed_teachers.contains(&colleague.id) {
                self.store.remove_colleague(&colleague, &owner).await?;
            }
        }
        self.finish_erasing(live::now()).await?;
        for &ErasedSeat { room, seat } in &carried_over.erased_seats {
            let erasure = seat.map_or(Erasure::Everyone, Erasure::Seat);
            match self.tell_room(room, Command::Teacher(TeacherCommand::Erase(erasure))).await {
                // The seat was taken after the backup was made.
                Err(LiveError::Refused(Rejection::NoSuchSeat)) => {}
                outcome => outcome?,
            }
        }
        self.scrub(live::now()).await
    }
}
