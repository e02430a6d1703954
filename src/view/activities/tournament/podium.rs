//! The sharpest teams of a tournament, once its strategy has been revealed.

use crate::{
    insight::{SolverSet, rank_teams, whole_percent},
    room::{Decision, DecisionKind, Game, GameId, Room, Scope, Stage, TeamId},
    view::Badge,
};

const STEPS: usize = 3;

/// Permission to rank the teams. Only a reveal makes one.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OpenPodium {
    /// Each game with its ply, so that a correction makes this a new view.
    games: Vec<(GameId, u32)>,
    teams: Vec<Contender>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Contender {
    pub badge: Badge,
    /// It lost its first game of a knockout.
    pub went_out_first: bool,
}

#[derive(Debug)]
pub(crate) struct PodiumPlace {
    pub team: Contender,
    /// Counted from 1.
    pub place: usize,
    /// The share of the team's answers that were right.
    pub share: f64,
}

impl PodiumPlace {
    /// Whether some team is behind another whose share, as it is shown, is no higher.
    pub fn need_explaining(places: &[Self]) -> bool {
        places.iter().any(|behind| {
            let mut ahead = places.iter().filter(|ahead| ahead.place < behind.place);
            ahead.any(|ahead| whole_percent(ahead.share) <= whole_percent(behind.share))
        })
    }
}

impl OpenPodium {
    /// `None` while the secret is kept, and where there is nothing to rank.
    pub(in crate::view) fn of(room: &Room) -> Option<Self> {
        if !room.is_revealed(scope(room)) || !Self::is_awaited(room) {
            return None;
        }
        let draw = room.activity().tournament()?.draw.as_ref()?;
        let contender = |team: TeamId| {
            let mut standings = draw.progress.standings.iter();
            let has_won = standings.any(|row| row.entrant == team.index() && row.wins > 0);
            let went_out_first = draw.is_knocked_out(team) && !has_won;
            Contender { badge: Badge::team(room, team), went_out_first }
        };
        Some(Self {
            games: games_for_podium(room).map(|game| (game.id, game.ply)).collect(),
            teams: room.teams().iter().map(|team| contender(team.id)).collect(),
        })
    }

    /// A tournament is over, and students answered in it.
    fn is_awaited(room: &Room) -> bool {
        let activity = room.activity();
        let is_about_a_move = |decision: &Decision| {
            decision.made.number > 0 && decision.made.kind != DecisionKind::Debrief
        };
        activity.tournament().is_some()
            && activity.is_over(room)
            && games_for_podium(room).flat_map(|game| &game.decisions).any(is_about_a_move)
    }

    /// The first place comes first, and teams that are level share one. It is empty if no answer was right.
    pub fn rank(&self, room: &Room, solvers: &SolverSet) -> Vec<PodiumPlace> {
        let games: Vec<&Game> = self.games.iter().map(|&(game, _)| &room[game]).collect();
        let ranking = rank_teams(&games, solvers);
        let on_steps = ranking.iter().filter(|ranked| ranked.place <= STEPS);
        let places = on_steps.map(|ranked| PodiumPlace {
            team: self.teams[ranked.team.index()].clone(),
            place: ranked.place,
            share: ranked.right as f64 / ranked.asked as f64,
        });
        places.collect()
    }
}

fn scope(room: &Room) -> Scope {
    Scope { activity: room.activity().id, part: 0 }
}

/// An open challenge after the reveal does not change a podium that the class has seen.
fn games_for_podium(room: &Room) -> impl Iterator<Item = &Game> {
    let is_encore = |game: &Game| game.stage == Stage::Challenge && room.started_after_reveal(game);
    room.games_in(scope(room)).filter(move |game| !is_encore(game))
}
