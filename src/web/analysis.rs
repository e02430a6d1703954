//! Judging a whole room, away from the threads that serve moves.

use serde::Deserialize;

use super::{
    access::room::AnyRoom,
    app::App,
    forms::{Entered, Form},
    problem::Problem,
};
use crate::{room::Rejection, view::SolvedRoom};

pub(crate) async fn judge<T: Send + 'static>(
    app: &App,
    room: &AnyRoom,
    work: impl FnOnce(&SolvedRoom) -> Result<T, Rejection> + Send + 'static,
) -> Result<T, Problem> {
    Ok(app.rooms.judge(&room.live, work).await??)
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
