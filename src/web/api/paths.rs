//! The parts of a path, as the API describes them.

use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{
    live::LiveRoom,
    room::{GameId, Rejection},
};

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "the room's extractor reads it")]
pub(crate) struct InRoom {
    /// The room's five letters, in any case.
    code: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct InGame {
    /// The `id` of a game in the seat's view.
    pub game: String,
}

/// Scripts name a game by its UUID, where pages use its number in the room.
pub(super) fn find_game(live: &LiveRoom, uuid: &str) -> Result<GameId, Rejection> {
    let uuid = uuid.parse().map_err(|_| Rejection::NoSuchGame)?;
    live.view(|views| views.game_with_uuid(uuid))
}

/// A check's question has the check's id in the place of a game's.
pub(super) fn find_check(live: &LiveRoom, uuid: &str) -> Option<Uuid> {
    let uuid = uuid.parse().ok()?;
    live.view(|views| views.has_check(uuid)).then_some(uuid)
}
