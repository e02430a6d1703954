//! Finding things in a room. Outside this module, these are the way to its people and games.

use std::{
    collections::{BTreeSet, HashSet},
    ops::Index,
};

use uuid::Uuid;

use super::{
    Activity, ActivityId, Check, Game, GameId, Place, Player, Rejection, Room, Seat, SeatId, Side,
    Team, TeamId, TokenHash, Writing, WritingId, people::joining,
};
use crate::nim::Board;

impl Room {
    pub fn is_locked(&self) -> bool {
        self.people.is_locked()
    }

    pub fn teams(&self) -> &[Team] {
        self.people.teams()
    }

    /// Every team, or after a draw those that are in it and have not withdrawn.
    pub fn open_teams(&self) -> impl Iterator<Item = &Team> {
        self.teams().iter().filter(|team| self.activity().is_open_to(team.id))
    }

    /// The teams that a newcomer on this browser is offered.
    pub fn teams_to_join(&self, token: TokenHash) -> Vec<&Team> {
        joining::teams_on_offer(self, token)
    }

    /// The seats that have not been removed.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.people.seats()
    }

    /// The seats that belong in the record: those still here, and those that left something in it.
    pub fn recorded_seats(&self) -> impl Iterator<Item = &Seat> {
        let decisions = self.games().iter().flat_map(|game| &game.decisions);
        let mut deciders: HashSet<SeatId> = decisions.map(|decision| decision.made.seat).collect();
        deciders.extend(self.all_checks().flat_map(Check::seats));
        deciders.extend(self.maps().flat_map(|map| &map.workers));
        deciders.extend(self.robots().map(|(_, program)| program.author));
        let seats = self.people.seats_ever().iter();
        seats.filter(move |seat| {
            !seat.removed || deciders.contains(&seat.id) || self.is_student(seat.id)
        })
    }

    pub fn seat_count(&self) -> usize {
        self.members(&Player::Class).len()
    }

    pub fn find_seat(&self, seat: SeatId) -> Result<&Seat, Rejection> {
        self.people.find_seat(seat)
    }

    /// The seats that a token opens, or opened before they were removed.
    pub fn seats_of(&self, token: TokenHash) -> impl DoubleEndedIterator<Item = &Seat> {
        self.people.seats_of(token)
    }

    pub fn opens(&self, token: TokenHash, seat: SeatId) -> bool {
        self.people.opens(token, seat)
    }

    /// The other seats that this student's browser holds.
    pub fn device_mates(&self, seat: SeatId) -> BTreeSet<SeatId> {
        self.people.device_mates(seat)
    }

    /// The names on the class list that nobody holds, each with its place.
    pub fn free_places(&self) -> impl Iterator<Item = (usize, &Place)> {
        self.people.free_places()
    }

    /// The class list, in its order.
    pub fn places(&self) -> &[Place] {
        self.people.places()
    }

    /// A seat that is still here, or a removed one whose work has not gone to another.
    pub fn find_recorded_seat(&self, seat: SeatId) -> Result<&Seat, Rejection> {
        let found = self.people.seats_ever().get(seat.index());
        found.filter(|seat| !seat.merged).ok_or(Rejection::NoSuchSeat)
    }

    /// The number of the listed student who sits in this seat.
    pub fn pupil_in(&self, seat: &Seat) -> Option<i64> {
        self.people.pupil_in(seat)
    }

    /// The removed seats whose work has not gone to another.
    pub fn removed_seats(&self) -> impl Iterator<Item = &Seat> {
        self.people.seats_ever().iter().filter(|seat| seat.removed && !seat.merged)
    }

    /// The seats that decide for a player.
    pub fn members<'a>(&'a self, player: &'a Player) -> &'a [SeatId] {
        self.people.members(player)
    }

    /// Oldest first.
    pub fn games(&self) -> &[Game] {
        self.games.all()
    }

    pub fn running_games(&self) -> impl Iterator<Item = &Game> {
        self.games.running()
    }

    /// The running games that the class follows, which are all but the friendlies. Oldest first.
    pub fn games_on_the_wall(&self) -> impl Iterator<Item = &Game> {
        self.running_games().filter(|game| !game.stage.is_friendly())
    }

    /// The teams whose members are free to watch.
    pub(super) fn idle_teams(&self) -> impl Iterator<Item = &Team> {
        let is_idle = |team: &&Team| {
            !self.games.is_busy(Player::Class) && !self.games.is_busy(Player::Team(team.id))
        };
        self.teams().iter().filter(is_idle)
    }

    /// Each player that this seat can be part of.
    fn players_of(&self, seat: SeatId) -> [Player; 3] {
        [Player::Seat(seat), Player::Team(self[seat].team), Player::Class]
    }

    /// The games that a student has played by themselves, in any activity, oldest first.
    pub fn solo_games(&self, seat: SeatId) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.solo(seat).iter().map(|&game| &self[game])
    }

    /// Every board that has been played or revealed, once each.
    pub fn boards(&self) -> HashSet<Board> {
        let revealed = self.scopes().filter(|&scope| self.is_revealed(scope));
        let explained = revealed.flat_map(|scope| self.setups_in(scope)).map(|setup| setup.board);
        self.games().iter().map(|game| game.board().clone()).chain(explained).collect()
    }

    pub fn find_game(&self, game: GameId) -> Result<&Game, Rejection> {
        self.games().get(game.index()).ok_or(Rejection::NoSuchGame)
    }

    pub fn find_game_by_uuid(&self, uuid: Uuid) -> Result<&Game, Rejection> {
        self.games.with_uuid(uuid).ok_or(Rejection::NoSuchGame)
    }

    /// The running game that this seat plays in.
    pub fn game_of(&self, seat: SeatId) -> Option<&Game> {
        self.players_of(seat).into_iter().find_map(|player| self.games.running_for(player))
    }

    /// The side that this seat is on in a running game, or was on in one that is over.
    pub fn side_of(&self, game: &Game, seat: SeatId) -> Option<Side> {
        if !game.is_running() {
            return game.line_ups.side_of(seat);
        }
        let own = self.players_of(seat);
        Side::BOTH.into_iter().find(|&side| own.contains(&game.players[side]))
    }

    /// A team's game, for each time that its line-ups were set or changed. The list only grows.
    pub fn line_up_changes(&self) -> &[GameId] {
        self.games.line_up_changes()
    }

    pub fn activities(&self) -> &[Activity] {
        &self.activities
    }

    /// The latest activity. A room is opened together with its first.
    pub fn activity(&self) -> &Activity {
        &self.activities[self.activities.len() - 1]
    }

    pub fn writings(&self) -> &[Writing] {
        self.writings.all()
    }

    pub fn writings_of(&self, seat: SeatId) -> impl Iterator<Item = &Writing> {
        self.writings.by(seat)
    }

    pub fn find_writing(&self, writing: WritingId) -> Result<&Writing, Rejection> {
        self.writings().get(writing.index()).ok_or(Rejection::NotNow)
    }
}

impl Index<TeamId> for Room {
    type Output = Team;

    fn index(&self, team: TeamId) -> &Team {
        &self.teams()[team.index()]
    }
}

impl Index<SeatId> for Room {
    type Output = Seat;

    fn index(&self, seat: SeatId) -> &Seat {
        &self.people.seats_ever()[seat.index()]
    }
}

impl Index<GameId> for Room {
    type Output = Game;

    fn index(&self, game: GameId) -> &Game {
        &self.games()[game.index()]
    }
}

impl Index<ActivityId> for Room {
    type Output = Activity;

    fn index(&self, activity: ActivityId) -> &Activity {
        &self.activities[activity.index()]
    }
}
