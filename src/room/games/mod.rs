//! A room's games: their turns, the decisions made in them, and corrections.

pub(super) mod asking;
pub(super) mod corrections;
pub(super) mod decision;
pub(super) mod game;
pub(super) mod new_game;
pub(super) mod play;
pub(super) mod player;
pub(super) mod stage;
pub(super) mod turn;

use std::{collections::BTreeSet, ops::Index};

use foldhash::HashMap;
use uuid::Uuid;

use super::{Game, GameId, Player, SeatId, time::Moment};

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
    pub fn start(&mut self, game: Game) {
        let id = game.id;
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

    pub fn restart_clocks(&mut self, moment: Moment) {
        for game in &self.running {
            self.all[game.index()].turn.began = moment;
        }
    }

    /// For a seat that has left its team.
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
