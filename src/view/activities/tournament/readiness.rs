//! What a team is waiting for at its turn. It never says what anybody has suggested.

use crate::room::{Game, Gate, Room};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Readiness {
    /// So many members have still to suggest a move.
    Suggestions {
        awaited: usize,
    },
    Captain,
    /// The captain has not played, so any member may.
    AnyMember,
    Votes {
        cast: usize,
        voters: usize,
    },
}

impl Readiness {
    /// It is `None` unless the side to act confers before it plays.
    pub(in crate::view) fn of(room: &Room, game: &Game) -> Option<Self> {
        if !game.is_running() || !room.takes_suggestions(game) {
            return None;
        }
        let said = game.turn.suggestions.len();
        Some(match game.turn.gate {
            _ if room.takes_votes(game) => {
                Self::Votes { cast: said, voters: room.members(game.actor()).len() }
            }
            // Even a team whose members have all been quiet needs one suggestion.
            Gate::Closed => {
                Self::Suggestions { awaited: room.awaited_members(game).count().max(1) }
            }
            Gate::Captain(_) => Self::Captain,
            Gate::Open => Self::AnyMember,
        })
    }
}
