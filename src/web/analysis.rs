//! Judging a whole room, away from the threads that serve moves.

use std::sync::Arc;

use super::{access::room::AnyRoom, app::App, problem::Problem};
use crate::{insight::SolverSet, room::Room};

/// Works on a copy, so that a long review never holds up a move.
pub(crate) async fn analyse<T: Send + 'static>(
    app: &App,
    room: &AnyRoom,
    look: impl FnOnce(&Room, &SolverSet) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    // The copy is made when its turn comes, so that a queue of requests is not a queue of rooms.
    let live = Arc::clone(&room.live);
    let (rooms, runtime) = (Arc::clone(&app.rooms), tokio::runtime::Handle::current());
    let work = move || {
        let room = live.read(Room::clone);
        look(&room, &runtime.block_on(rooms.solvers.get_all(room.boards())))
    };
    app.offload(work).await?
}

pub(crate) async fn analyse_copy<T: Send + 'static>(
    app: &App,
    room: Room,
    look: impl FnOnce(&Room, &SolverSet) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let solvers = app.rooms.solvers.get_all(room.boards()).await;
    app.offload(move || look(&room, &solvers)).await?
}

/// A copy of the room, without names if the query says `names=no`.
pub(crate) fn copy_for_sharing(
    room: &AnyRoom,
    query: &super::forms::Fields,
) -> Result<Room, Problem> {
    let mut copy = room.live.read(Room::clone);
    match query.text_or("names", "yes") {
        "yes" => {}
        "no" => copy.anonymising_records().into_iter().for_each(|record| copy.apply_record(record)),
        other => return Err(super::forms::unreadable("names", other)),
    }
    Ok(copy)
}
