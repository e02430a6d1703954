//! Looks ahead at a correction, to tell the teacher which games it would cost.

use super::{Draw, Tournament, draw::champion_in};
use crate::{
    bracket::{Entrant, Occupant, Progress, State},
    room::{Game, GameId, Player, Room, Side, Stage, TeamId, games::Games},
};

#[derive(Debug, Clone, Copy)]
pub(in crate::room) enum WhatIf {
    /// This game had this winner, or none yet.
    Result(GameId, Option<Side>),
    Withdrawn(TeamId, bool),
}

impl Draw {
    pub(super) fn progress_if(&self, games: &Games, what_if: Option<WhatIf>) -> Progress {
        let result = |fixture: usize, pair: [Entrant; 2]| {
            let game = &games[self.matches[fixture]?];
            if game.players.0 != pair.map(|entrant| Player::Team(TeamId::at(entrant))) {
                return None;
            }
            let winner = match what_if {
                Some(WhatIf::Result(changed, winner)) if changed == game.id => winner,
                _ => game.winner(),
            };
            winner.map(|side| pair[side.index()])
        };
        let withdrawn = |entrant: Entrant| match what_if {
            Some(WhatIf::Withdrawn(team, withdrawn)) if team.index() == entrant => withdrawn,
            _ => self.withdrawn.contains(&TeamId::at(entrant)),
        };
        self.schedule.progress(result, withdrawn)
    }
}

impl Tournament {
    /// The games that would no longer have a place in the tournament.
    pub(in crate::room) fn invalidated(&self, room: &Room, what_if: WhatIf) -> Vec<GameId> {
        let Some(draw) = &self.draw else { return Vec::new() };
        let progress = draw.progress_if(&room.games, Some(what_if));
        let mut counting: Vec<GameId> = draw.matches.iter().flatten().copied().collect();
        counting.extend(draw.final_game);
        counting.extend(draw.challenge.iter().flat_map(|games| games.values()));
        counting.retain(|&game| !still_stands(&room[game], &progress, what_if));
        counting
    }
}

fn still_stands(game: &Game, progress: &Progress, what_if: WhatIf) -> bool {
    let teams = game.players.0.map(Player::team);
    match game.stage {
        Stage::Match { fixture } => {
            let occupants = teams.map(|team| team.map(|team| Occupant::Entrant(team.index())));
            let has_same_teams = progress.places[fixture].map(Some) == occupants;
            has_same_teams && matches!(progress.states[fixture], State::Ready(_) | State::Won(_))
        }
        Stage::Final => teams[0] == champion_in(progress),
        _ => {
            let leaves = matches!(what_if, WhatIf::Withdrawn(team, true) if Some(team) == teams[0]);
            !(leaves && game.is_running())
        }
    }
}
