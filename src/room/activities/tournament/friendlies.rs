//! Games between the teams that are not in a round of a knockout.
//!
//! A friendly is evidence like any other game, and decides nothing. It is stopped as soon as its
//! teams or the whole class are needed for something else.

use super::Draw;
use crate::{
    bracket::{Occupant, State},
    room::{
        Change, Event, Game, GameEvent, PeopleEvent, Player, Room, SeatId, SetAside, Stage,
        TeachingEvent, TeamId, TournamentEvent,
        games::new_game::{NewGame, Opening},
    },
};

impl Draw {
    /// Pairs off the teams that are free in this round. `matches` are about to start.
    pub(super) fn ready_friendlies(
        &self,
        room: &Room,
        round: usize,
        matches: &[NewGame],
    ) -> Vec<NewGame> {
        let is_about_to_play =
            |team| matches.iter().any(|game| game.players.contains(&Player::Team(team)));
        let mut free: Vec<TeamId> = self.teams_left().collect();
        free.retain(|&team| self.is_free(room, team, round) && !is_about_to_play(team));

        let mut games = Vec::new();
        while free.len() >= 2 {
            free.sort_by_cached_key(|&team| self.games_played(room, team));
            let team = free.remove(0);
            free.sort_by_cached_key(|&other| {
                (self.games_played(room, other), self.have_met(room, team, other))
            });
            let players = [team, free.remove(0)].map(Player::Team);
            let setup = self.setup(round).clone();
            games.push(NewGame::new(Stage::Friendly { round }, setup, players, Opening::Toss));
        }
        games
    }

    /// A team with no phones is never free, since it would need the whiteboard.
    fn is_free(&self, room: &Room, team: TeamId, round: usize) -> bool {
        let fixtures = self.schedule.fixtures.iter().zip(&self.progress.places);
        let has_match = fixtures.zip(&self.progress.states).any(|((fixture, places), state)| {
            fixture.round == round
                && places.contains(&Occupant::Entrant(team.index()))
                && !matches!(state, State::Walkover(_))
        });
        let has_had_friendly =
            || self.games_of(room, team).any(|game| game.stage == Stage::Friendly { round });
        !has_match
            && !room[team].members.is_empty()
            && !room.games.is_busy(Player::Team(team))
            && !has_had_friendly()
    }

    fn games_of<'a>(&'a self, room: &'a Room, team: TeamId) -> impl Iterator<Item = &'a Game> {
        let games = self.matches.iter().flatten().chain(&self.friendlies).map(|&game| &room[game]);
        games.filter(move |game| game.players.0.contains(&Player::Team(team)))
    }

    /// The games that stand, and then all that were begun. The second number breaks ties.
    fn games_played(&self, room: &Room, team: TeamId) -> (usize, usize) {
        let standing = self.games_of(room, team).filter(|game| game.set_aside.is_none());
        (standing.count(), self.games_of(room, team).count())
    }

    fn have_met(&self, room: &Room, team: TeamId, other: TeamId) -> bool {
        self.games_of(room, team).any(|game| game.players.0.contains(&Player::Team(other)))
    }
}

/// Whether a friendly from before this round is still being played.
pub(super) fn any_running_before(room: &Room, round: usize) -> bool {
    room.running_games()
        .any(|game| matches!(game.stage, Stage::Friendly { round: own } if own < round))
}

/// Adds to a change the stopping of each friendly that would be in its way.
pub(in crate::room) fn give_way(room: &Room, change: &mut Change) {
    let is_in_the_way = |friendly: &&Game| {
        let is_dealt_with = change.events.iter().any(|event| {
            matches!(event, Event::Game(GameEvent::GameSetAside { game, .. }) if *game == friendly.id)
        });
        let mut teams = friendly.players.0.into_iter().filter_map(Player::team);
        !is_dealt_with
            && (change.events.iter().any(|event| displaces(room, event, friendly))
                || teams.any(|team| is_left_empty(room, team, change)))
    };
    let friendlies = room.running_games().filter(|game| game.stage.is_friendly());
    let stops: Vec<Event> = friendlies
        .filter(is_in_the_way)
        .map(|game| GameEvent::GameSetAside { game: game.id, why: SetAside::GaveWay }.into())
        .collect();
    change.events.splice(0..0, stops);
}

fn displaces(room: &Room, event: &Event, friendly: &Game) -> bool {
    let needs_a_team =
        |players: &[Player]| players.iter().any(|player| friendly.players.0.contains(player));
    match event {
        // The whole class watches the final.
        Event::Game(GameEvent::GameStarted(start)) => {
            start.stage == Stage::Final || needs_a_team(&start.players.0)
        }
        Event::Game(GameEvent::Undone { game, .. }) => {
            *game != friendly.id && needs_a_team(&room[*game].players.0)
        }
        Event::Tournament(TournamentEvent::TeamWithdrew { team }) => {
            needs_a_team(&[Player::Team(*team)])
        }
        Event::People(PeopleEvent::TeamsShuffled { .. })
        | Event::Teaching(
            TeachingEvent::DebriefPlanned(_)
            | TeachingEvent::Screened(_)
            | TeachingEvent::CheckOpened { .. },
        ) => true,
        _ => false,
    }
}

fn is_left_empty(room: &Room, team: TeamId, change: &Change) -> bool {
    let leaves = |member: &SeatId| {
        change.events.iter().any(|event| match event {
            Event::People(PeopleEvent::SeatRemoved { seat }) => seat == member,
            Event::People(PeopleEvent::SeatMoved { seat, team: to }) => {
                seat == member && *to != team
            }
            _ => false,
        })
    };
    room[team].members.iter().all(leaves)
}
