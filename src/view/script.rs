//! What the JSON API needs to know about a seat, besides its view.

use crate::room::{Ask, GameId, Player, Room, SeatId, TeamId};

/// The name and the team that a seat was given, which may not be those that it asked for.
#[derive(Debug)]
pub(crate) struct SeatIdentity {
    pub name: String,
    pub team: TeamId,
}

impl SeatIdentity {
    pub fn of(room: &Room, seat: SeatId) -> Self {
        Self { name: room[seat].name.clone(), team: public_team(room, seat) }
    }
}

/// A class that plays together is one team, whatever teams its seats have for other activities.
pub(super) fn public_team(room: &Room, seat: SeatId) -> TeamId {
    let is_together =
        room.activity().tournament().is_some_and(|tournament| !tournament.has_teams());
    Player::Class.public_team().filter(|_| is_together).unwrap_or(room[seat].team)
}

/// The turn that a game has reached, for a script that does not say which turn it means.
#[derive(Debug)]
pub(crate) struct CurrentTurn {
    pub ply: u32,
    /// The seat is to suggest a choice to its team, and not to make it.
    pub asks_for_suggestion: bool,
}

impl CurrentTurn {
    pub fn of(room: &Room, game: GameId, seat: SeatId) -> Self {
        let game = &room[game];
        Self { ply: game.ply, asks_for_suggestion: room.ask(game, seat) == Some(Ask::Suggestion) }
    }
}
