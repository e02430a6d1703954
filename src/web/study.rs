//! Judging a whole room, away from the threads that serve moves.

use super::{App, auth::AnyRoom, problem::Problem};
use crate::{insight::SolverSet, room::Room};

/// Works on a copy, so that a long review never holds up a move.
pub(super) async fn study<T: Send + 'static>(
    app: &App,
    room: &AnyRoom,
    look: impl FnOnce(&Room, &SolverSet) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    study_copy(app, room.live.read(Room::clone), look).await
}

pub(super) async fn study_copy<T: Send + 'static>(
    app: &App,
    room: Room,
    look: impl FnOnce(&Room, &SolverSet) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let solvers = app.rooms.solvers.get_all(room.boards()).await;
    tokio::task::spawn_blocking(move || look(&room, &solvers))
        .await
        .map_err(|_| Problem::Internal)?
}

/// A copy of the room, without names if the query says `names=no`.
pub(super) fn copy_for_sharing(
    room: &AnyRoom,
    query: &super::fields::Fields,
) -> Result<Room, Problem> {
    let mut copy = room.live.read(Room::clone);
    match query.text_or("names", "yes") {
        "yes" => {}
        "no" => copy.anonymising_notes().into_iter().for_each(|note| copy.apply_note(note)),
        other => return Err(super::fields::unreadable("names", other)),
    }
    Ok(copy)
}
