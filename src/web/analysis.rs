//! Judging a whole room, away from the threads that serve moves.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    access::room::AnyRoom,
    app::App,
    forms::{Entered, Form},
    problem::Problem,
};
use crate::{
    insight::{SolverSet, plan_check},
    room::{CheckPlan, Room, Scope},
    text::Language,
};

/// Works on a copy, so that a long review never holds up a move.
pub(crate) async fn analyse<T: Send + 'static>(
    app: &App,
    room: &AnyRoom,
    analysis: impl FnOnce(&Room, &SolverSet) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    app.rooms.analyse(Arc::clone(&room.live), analysis).await?
}

pub(crate) async fn analyse_copy<T: Send + 'static>(
    app: &App,
    room: Room,
    analysis: impl FnOnce(&Room, &SolverSet) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let solvers = app.rooms.solvers.get_all(room.boards()).await;
    app.offload(move || analysis(&room, &solvers)).await?
}

/// Sets fresh papers, which may need a solver for a bigger board than the room has played.
pub(crate) async fn set_check(
    app: &App,
    room: &AnyRoom,
    scope: Scope,
    board: Option<usize>,
) -> Result<Box<CheckPlan>, Problem> {
    analyse(app, room, move |room, _| {
        Ok(Box::new(plan_check(room, scope, board, &mut rand::rng())?))
    })
    .await
}

/// Whether a report or an export is to have names. Only `names=yes` and `names=no` are understood.
pub(crate) fn wants_names(query: &Form) -> Result<bool, Problem> {
    #[derive(Deserialize)]
    struct SharingFields {
        #[serde(default)]
        names: Entered<String>,
    }

    let fields: SharingFields = query.read_verbatim()?;
    match fields.names.text_or("yes") {
        "yes" => Ok(true),
        "no" => Ok(false),
        other => Err(Problem::bad_field("names", other)),
    }
}

/// A copy of the room, from which names and written answers may have been erased.
pub(crate) fn copy_for_sharing(room: &AnyRoom, keep_names: bool, t: &Language) -> Room {
    let mut copy = room.live.read(Room::clone);
    if !keep_names {
        copy.anonymise(t);
    }
    copy
}
