//! A tournament's games in play, and what the teacher can do for each.

use super::people::Student;
use crate::{
    nim::{Board, Solver},
    room::{Game, Millis, Player, Presence, Room},
    view::{GameView, Readiness, Solution, Tabletop},
};

#[derive(Debug, Hash)]
pub(crate) struct RunningGame {
    pub game: GameView,
    pub turn: WhoseTurn,
    pub readiness: Option<Readiness>,
    /// The members of the team to move who have not had their say. A whole class is not listed.
    pub waiting_for: Vec<Student>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum WhoseTurn {
    Teacher,
    /// No phone can make this move, so the teacher has to.
    DisconnectedTeam,
    Team,
    Computer,
}

impl RunningGame {
    pub(super) fn all(room: &Room, presence: &Presence, now: Millis) -> Vec<Self> {
        let games = room.running_games().filter(|game| game.stage.is_tournament());
        games.map(|game| Self::of(room, game, presence, now)).collect()
    }

    fn of(room: &Room, game: &Game, presence: &Presence, now: Millis) -> Self {
        let player = &game.players[game.to_act()];
        let members = room.members(player);
        let has_phone = members.iter().any(|&seat| presence.is_present(seat, now));
        let turn = match player {
            Player::Teacher => WhoseTurn::Teacher,
            Player::Computer => WhoseTurn::Computer,
            _ if has_phone => WhoseTurn::Team,
            _ => WhoseTurn::DisconnectedTeam,
        };
        let listed = if *player == Player::Class { &[] } else { members };
        let mut waiting_for = Student::of_each(room, listed, presence, now);
        waiting_for.retain(|member| member.awaited);
        Self {
            game: GameView::of(room, game),
            turn,
            readiness: Readiness::of(room, game),
            waiting_for,
        }
    }

    pub(super) fn own_turn(&self) -> Option<OwnTurn<'_>> {
        (self.turn == WhoseTurn::Teacher).then_some(OwnTurn(&self.game.table))
    }
}

/// A position in which the teacher is to move. A room's page may show best moves for no other.
#[derive(Debug)]
pub(crate) struct OwnTurn<'a>(&'a Tabletop);

impl OwnTurn<'_> {
    pub fn board(&self) -> &Board {
        &self.0.setup.board
    }

    pub fn solve(&self, solver: &Solver) -> Solution {
        Solution::of(&self.0.setup, &self.0.position, solver)
    }
}
