//! A room's games: their turns, the decisions made in them, and corrections.

pub(super) mod asking;
mod automaton;
pub(super) mod corrections;
pub(super) mod decision;
pub(super) mod events;
pub(super) mod game;
pub(super) mod line_up;
pub(super) mod new_game;
pub(super) mod play;
pub(super) mod player;
mod shared;
pub(super) mod stage;
pub(super) mod taking_part;
pub(super) mod turn;
pub(super) mod who_was_asked;

use std::{collections::BTreeSet, ops::Index};

use foldhash::HashMap;
use uuid::Uuid;

use super::{ActivityId, Ending, Game, GameId, Player, SeatId, Side, people::People, time::Moment};
use crate::nim::Deal;

/// Every game, with indexes that it keeps true whenever a game changes.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Games {
    all: Vec<Game>,
    by_uuid: HashMap<Uuid, GameId>,
    /// The games that each student has played by themselves, oldest first.
    solo: HashMap<SeatId, Vec<GameId>>,
    running: BTreeSet<GameId>,
    /// The one running game of each team or seat that has one.
    playing: HashMap<Player, GameId>,
    /// A team's game, for each time that its line-ups were set or changed.
    line_up_changes: Vec<GameId>,
}

/// Reading.
impl Games {
    pub fn all(&self) -> &[Game] {
        &self.all
    }

    pub fn with_uuid(&self, uuid: Uuid) -> Option<&Game> {
        self.by_uuid.get(&uuid).map(|&game| &self[game])
    }

    pub fn solo(&self, seat: SeatId) -> &[GameId] {
        self.solo.get(&seat).map_or(&[], Vec::as_slice)
    }

    /// Whether a student's own games in this activity have any move.
    pub fn has_moved_in(&self, activity: ActivityId, seat: SeatId) -> bool {
        let mut own = self.solo(seat).iter().map(|&game| &self[game]);
        own.any(|game| game.activity == activity && !game.moves.is_empty())
    }

    pub fn line_up_changes(&self) -> &[GameId] {
        &self.line_up_changes
    }

    pub fn running(&self) -> impl Iterator<Item = &Game> {
        self.running.iter().map(|&game| &self[game])
    }

    pub fn any_running(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn running_for(&self, player: Player) -> Option<&Game> {
        self.playing.get(&player).map(|&game| &self[game])
    }

    pub fn is_busy(&self, player: Player) -> bool {
        self.playing.contains_key(&player)
    }
}

/// Changing, which only applying a saved change may do.
impl Games {
    pub fn start(&mut self, mut game: Game, people: &People) {
        let id = game.id;
        for side in Side::BOTH {
            game.line_ups.start_with(side, people.members(&game.players[side]));
        }
        game.home_teams =
            game.players.map(|player| Some(people.seats_ever()[player.seat()?.index()].team));
        if game.stage.is_tournament() {
            self.line_up_changes.push(id);
        }
        self.by_uuid.insert(game.uuid, id);
        for seat in game.players.0.into_iter().filter_map(Player::seat) {
            self.solo.entry(seat).or_default().push(id);
        }
        self.all.push(game);
        self.index_if_running(id);
    }

    pub fn update(&mut self, id: GameId, change: impl FnOnce(&mut Game)) {
        change(&mut self.all[id.index()]);
        self.index_if_running(id);
    }

    /// Brings the line-ups of the running games up to date. A finished game's never change.
    pub fn follow_teams(&mut self, people: &People) {
        for &id in &self.running {
            let game = &mut self.all[id.index()];
            if !game.stage.is_tournament() {
                continue;
            }
            let before = game.line_ups.clone();
            for side in Side::BOTH {
                let player = game.players[side];
                game.follow_team(side, people.members(&player));
            }
            if game.line_ups != before {
                self.line_up_changes.push(id);
            }
        }
    }

    pub fn end(&mut self, id: GameId, winner: Side, ending: Ending) {
        let spells_before = self[id].line_ups.spells().len();
        self.update(id, |game| game.end(winner, ending));
        if self[id].line_ups.spells().len() != spells_before {
            self.line_up_changes.push(id);
        }
    }

    /// Takes a game back to an earlier turn, which the teams play as they are now.
    pub fn undo(
        &mut self,
        id: GameId,
        keep: Option<u32>,
        deal: &Deal,
        moment: Moment,
        people: &People,
    ) {
        self.update(id, |game| game.undo(keep, deal, moment));
        if self[id].stage.is_tournament() {
            self.line_up_changes.push(id);
            self.follow_teams(people);
        }
    }

    /// Gives all that one seat did to another. The first plays in no running game.
    pub fn credit(&mut self, from: SeatId, to: SeatId) {
        for game in &mut self.all {
            if game.stage.is_tournament() && game.line_ups.side_of(from).is_some() {
                self.line_up_changes.push(game.id);
            }
            game.credit(from, to);
        }
        if let Some(earlier) = self.solo.remove(&from) {
            let games = self.solo.entry(to).or_default();
            games.extend(earlier);
            games.sort_unstable();
        }
    }

    pub fn restart_clocks(&mut self, moment: Moment) {
        for game in &self.running {
            self.all[game.index()].turn.began = moment;
        }
    }

    /// Drops the suggestions of a seat that has left its team.
    pub fn forget_in_turns(&mut self, seat: SeatId) {
        for game in &self.running {
            self.all[game.index()].turn.forget(seat);
        }
    }

    fn index_if_running(&mut self, id: GameId) {
        let game = &self.all[id.index()];
        let students = game.players.0.into_iter().filter(|player| player.is_students());
        if game.is_running() {
            self.running.insert(id);
            self.playing.extend(students.map(|player| (player, id)));
        } else if self.running.remove(&id) {
            for player in students {
                self.playing.remove(&player);
            }
        }
    }
}

impl Index<GameId> for Games {
    type Output = Game;

    fn index(&self, game: GameId) -> &Game {
        &self.all[game.index()]
    }
}
