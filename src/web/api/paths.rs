//! The parts of a path, as the API describes them.

use serde::Deserialize;
use utoipa::IntoParams;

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
