//! Who was asked about a move of a tournament, and what those watching said.

use crate::room::{Choice, Game, Room, TeamId, count_choices};

/// A fact of the moment at which the move was played. Later changes to the teams leave it alone.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct WhoWasAsked {
    /// How many of the side to act were asked.
    pub players: usize,
    /// The teams whose phones put the question to them, each with its size.
    pub watchers: Vec<(TeamId, usize)>,
    /// The most popular first.
    pub watchers_said: Vec<(Choice, usize)>,
}

impl WhoWasAsked {
    /// Notes who was asked about the turn that is about to end.
    pub(in crate::room) fn of(room: &Room, game: &Game) -> Self {
        if !game.stage.is_tournament() || game.actor().moves_by_itself() {
            return Self::default();
        }
        let members = room.members(game.actor()).len();
        // A phone follows the oldest running game, unless its student looks for another.
        let is_followed =
            room.games_on_the_wall().next().is_some_and(|oldest| oldest.id == game.id);
        Self {
            players: if room.takes_suggestions(game) { members } else { members.min(1) },
            watchers: if is_followed { idle_team_sizes(room) } else { Vec::new() },
            watchers_said: count_choices(game.turn.answers.values().copied()),
        }
    }
}

fn idle_team_sizes(room: &Room) -> Vec<(TeamId, usize)> {
    room.idle_teams()
        .map(|team| (team.id, team.members.len()))
        .filter(|&(_, size)| size > 0)
        .collect()
}
