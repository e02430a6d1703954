//! The teacher's pages. All but the sign-in link need the teacher's sign-in.

pub(super) mod addresses;
pub(super) mod boards;
mod commands;
pub(super) mod dashboard;
pub(super) mod edit;
pub(super) mod replay;
pub(super) mod room;
pub(super) mod set_up;
pub(super) mod sign_in;

pub(super) use commands::obey;
pub(super) use sign_in::PhoneLinks;

use super::{App, auth::AnyRoom, problem::Problem};
use crate::{insight::SolverSet, room::Room};

/// Judges a copy of the room on another thread, so that a long review never holds up a move.
pub(super) async fn study<T: Send + 'static>(
    app: &App,
    room: &AnyRoom,
    look: impl FnOnce(&Room, &SolverSet) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let room = room.live.read(Room::clone);
    let solvers = app.rooms.solvers.get_all(room.boards()).await;
    tokio::task::spawn_blocking(move || look(&room, &solvers))
        .await
        .map_err(|_| Problem::Internal)?
}
