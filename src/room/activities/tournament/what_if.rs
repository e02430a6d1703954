//! Looks ahead at a correction, to tell the teacher which games it would cost.

use super::{Draw, Tournament};
use crate::{
    bracket::{Entrant, Occupant, Progress, State},
    room::{Game, GameId, Player, Room, Side, Stage, TeamId},
};

#[derive(Debug, Clone, Copy)]
pub(in crate::room) enum WhatIf {
    /// This game had this winner, or none yet.
    Result(GameId, Option<Side>),
    Withdrawn(TeamId, bool),
}

impl Draw {
    pub(super) fn progress_if(&self, games: &[Game], what_if: Option<WhatIf>) -> Progress {
        let result = |fixture: usize, pair: [Entrant; 2]| {
            let game = &games[self.matches[fixture]?.index()];
            let winner = match what_if {
                Some(WhatIf::Result(changed, winner)) if changed == game.id => winner,
                _ => game.winner(),
            };
            let same_teams =
                game.players.0 == pair.map(|entrant| Player::Team(TeamId::at(entrant)));
            winner.filter(|_| same_teams).map(|side| pair[side.index()])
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
        let progress = draw.progress_if(room.games(), Some(what_if));
        let champion = progress.champion.as_ref().map(|&(entrant, _)| TeamId::at(entrant));
        let still_stands = |game: &Game| {
            let teams = game.players.0.map(Player::team);
            match game.stage {
                Stage::Match { fixture } => {
                    let places = teams.map(|team| team.map(|team| Occupant::Entrant(team.index())));
                    progress.places[fixture].map(Some) == places
                        && matches!(progress.states[fixture], State::Ready(_) | State::Won(_))
                }
                Stage::Final => teams[0] == champion,
                _ => {
                    let leaves =
                        matches!(what_if, WhatIf::Withdrawn(team, true) if Some(team) == teams[0]);
                    !(leaves && game.is_running())
                }
            }
        };
        let challenges = draw.challenge.iter().flat_map(|games| games.values());
        let counting = draw.matches.iter().chain([&draw.final_game]).flatten().chain(challenges);
        counting.copied().filter(|&game| !still_stands(&room[game])).collect()
    }
}
