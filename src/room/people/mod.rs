//! Who is in a room: seats, teams, and the names on a class list.

pub(super) mod access;
mod attendance;
pub(super) mod cards;
pub(super) mod emblem;
pub(super) mod erasing;
pub(super) mod events;
pub(super) mod identity;
pub(super) mod joining;
mod nickname;
pub(super) mod places;
pub(super) mod recovery;
pub(super) mod reseating;
pub(super) mod seat;
pub(super) mod seating;
pub(super) mod team;

use std::collections::{BTreeSet, HashSet, hash_map::Entry};

use foldhash::HashMap;

use self::emblem::Emblem;
use super::{
    Millis, Place, Player, Proof, Rejection, Seat, SeatId, Team, TeamId, TokenHash, comparable,
};

/// It keeps each seat's team and each team's members in step.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct People {
    /// Nobody new may join.
    locked: bool,
    teams: Vec<Team>,
    seats: Vec<Seat>,
    /// The seats that have not been removed, in the order of their numbers.
    class: Vec<SeatId>,
    /// The latest captain of any side.
    last_captain: Option<SeatId>,
    /// The teams' emblems no longer follow from their names.
    has_fixed_emblems: bool,
    places: Vec<Place>,
    seats_by_token: HashMap<TokenHash, BTreeSet<SeatId>>,
}

/// Reading.
impl People {
    pub fn is_locked(&self) -> bool {
        self.locked
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    /// The seats that decide for a player, in the order of their numbers.
    pub fn members<'a>(&'a self, player: &'a Player) -> &'a [SeatId] {
        match player {
            Player::Team(team) => &self.teams[team.index()].members,
            Player::Class => &self.class,
            Player::Seat(seat) => std::slice::from_ref(seat),
            Player::Teacher | Player::Computer => &[],
        }
    }

    /// Who last captained a side that has several members.
    pub fn last_captain(&self, player: Player) -> Option<SeatId> {
        player.team().map_or(self.last_captain, |team| self.teams[team.index()].last_captain)
    }

    pub fn find_team(&self, team: TeamId) -> Result<&Team, Rejection> {
        self.teams.get(team.index()).ok_or(Rejection::NoSuchTeam)
    }

    /// Removed ones too.
    pub fn seats_ever(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.removed)
    }

    pub fn find_seat(&self, seat: SeatId) -> Result<&Seat, Rejection> {
        let seat = self.seats.get(seat.index()).ok_or(Rejection::NoSuchSeat)?;
        if seat.removed { Err(Rejection::SeatRemoved) } else { Ok(seat) }
    }

    pub fn seat_named(&self, name: &str) -> Option<&Seat> {
        let name = comparable(name);
        self.seats().find(|seat| seat.comparable_name == name)
    }

    pub fn seats_of(&self, token: TokenHash) -> impl DoubleEndedIterator<Item = &Seat> {
        let seats = self.seats_by_token.get(&token).into_iter().flatten();
        seats.map(|seat| &self.seats[seat.index()])
    }

    pub fn opens(&self, token: TokenHash, seat: SeatId) -> bool {
        self.seats_by_token.get(&token).is_some_and(|seats| seats.contains(&seat))
    }

    /// The seats that a device holds, without any that is removed or only borrowed.
    fn own_seats_of(&self, token: TokenHash) -> impl Iterator<Item = &Seat> {
        self.seats_of(token)
            .filter(move |seat| !seat.removed && seat.devices[&token] != Proof::Borrowed)
    }

    pub fn device_mates(&self, seat: SeatId) -> BTreeSet<SeatId> {
        let devices = self.seats[seat.index()].devices.iter();
        let own = devices.filter(|&(_, &proof)| proof != Proof::Borrowed);
        let sharers = own.flat_map(|(&token, _)| self.own_seats_of(token));
        sharers.map(|other| other.id).filter(|&other| other != seat).collect()
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn free_places(&self) -> impl Iterator<Item = (usize, &Place)> {
        let held: HashSet<usize> = self.seats().filter_map(|seat| seat.place).collect();
        let places = self.places.iter().enumerate();
        places.filter(move |(index, place)| place.is_on_offer() && !held.contains(index))
    }

    pub fn place_of(&self, pupil: i64) -> Option<usize> {
        self.places.iter().position(|place| place.pupil == Some(pupil))
    }

    fn place_named(&self, name: &str) -> Option<usize> {
        let name = comparable(name);
        self.places.iter().position(|place| !place.is_erased() && comparable(&place.name) == name)
    }

    fn holder_of(&self, place: usize) -> Option<&Seat> {
        self.seats().find(|seat| seat.place == Some(place))
    }

    pub fn pupil_in(&self, seat: &Seat) -> Option<i64> {
        if seat.removed {
            return None;
        }
        self.places[seat.place?].pupil
    }
}

/// Changing, which only applying a saved change may do.
impl People {
    pub fn set_locked(&mut self, locked: bool) {
        self.locked = locked;
    }

    pub fn note_missed_team(&mut self, seat: SeatId, team: TeamId) {
        self.seats[seat.index()].missed_team = Some(team);
    }

    pub fn set_aside(&mut self, seat: SeatId) {
        self.seats[seat.index()].set_aside = true;
    }

    pub fn form_teams(&mut self, count: usize) {
        self.teams = (0..count).map(TeamId::at).map(Team::new).collect();
    }

    pub fn name_team(&mut self, team: TeamId, name: String) {
        self.teams[team.index()].name = name;
        if !self.has_fixed_emblems {
            self.give_emblems(&emblem::for_names(self.teams.iter().map(|team| team.name.as_str())));
        }
    }

    pub fn fix_emblems(&mut self, emblems: &[Emblem]) {
        self.has_fixed_emblems = true;
        self.give_emblems(emblems);
    }

    fn give_emblems(&mut self, emblems: &[Emblem]) {
        for (team, &emblem) in self.teams.iter_mut().zip(emblems) {
            team.emblem = emblem;
        }
    }

    pub fn add_seat(&mut self, seat: SeatId, team: TeamId, at: Millis) {
        self.seats.push(Seat::new(seat, team, at));
        self.teams[team.index()].add(seat);
        self.class.push(seat);
    }

    pub fn move_seat(&mut self, seat: SeatId, team: TeamId) {
        self.team_of(seat).remove(seat);
        self.seats[seat.index()].team = team;
        self.team_of(seat).add(seat);
    }

    pub fn remove_seat(&mut self, seat: SeatId) {
        self.team_of(seat).remove(seat);
        self.seats[seat.index()].removed = true;
        self.class.retain(|&other| other != seat);
    }

    pub fn note_captain(&mut self, seat: SeatId) {
        self.team_of(seat).last_captain = Some(seat);
        self.last_captain = Some(seat);
    }

    pub fn name_seat(&mut self, seat: SeatId, name: String) {
        let seat = &mut self.seats[seat.index()];
        seat.comparable_name = comparable(&name);
        seat.name = name;
    }

    pub fn set_seat_code(&mut self, seat: SeatId, code: String) {
        self.seats[seat.index()].code = code;
    }

    /// Lets a token into a seat.
    pub fn admit(&mut self, seat: SeatId, token: TokenHash, proof: Proof) {
        self.seats_by_token.entry(token).or_default().insert(seat);
        self.seats[seat.index()].devices.insert(token, proof);
    }

    pub fn note_handed_over(&mut self, seat: SeatId) {
        self.seats[seat.index()].handed_over = true;
    }

    /// It forgets the device that was refused, too.
    pub fn sign_out(&mut self, seat: SeatId) {
        self.seats[seat.index()].declined = None;
        for token in self.seats[seat.index()].devices.clone().into_keys() {
            self.revoke(seat, token);
        }
    }

    pub fn revoke(&mut self, seat: SeatId, token: TokenHash) {
        self.seats[seat.index()].devices.remove(&token);
        if let Entry::Occupied(mut seats) = self.seats_by_token.entry(token) {
            seats.get_mut().remove(&seat);
            if seats.get().is_empty() {
                seats.remove();
            }
        }
    }

    pub fn decline(&mut self, seat: SeatId, token: TokenHash) {
        self.seats[seat.index()].declined = Some(token);
    }

    pub fn set_claim(&mut self, seat: SeatId, token: Option<TokenHash>) {
        self.seats[seat.index()].claim = token;
    }

    pub fn attach_list(&mut self, place_teams: &[Option<TeamId>]) {
        self.places = place_teams.iter().map(|&team| Place::new(team, 0)).collect();
    }

    pub fn add_place(&mut self, team: Option<TeamId>, at: Millis) {
        self.places.push(Place::new(team, at));
    }

    pub fn set_place(&mut self, place: usize, team: Option<TeamId>, offered: bool, at: Millis) {
        let place = &mut self.places[place];
        place.team = team;
        place.withdrawn_at = if offered { None } else { place.withdrawn_at.or(Some(at)) };
    }

    /// Counts a student who has come back to the class as if they had only now been added.
    pub fn add_place_again(&mut self, place: usize, at: Millis) {
        self.places[place].added_at = at;
    }

    pub fn name_place(&mut self, place: usize, name: String) {
        self.places[place].name = name;
    }

    pub fn set_pupil(&mut self, place: usize, pupil: Option<i64>) {
        self.places[place].pupil = pupil;
    }

    /// Makes a seat the holder of a place on the class list, or of none.
    pub fn link(&mut self, seat: SeatId, place: Option<usize>) {
        let seat = &mut self.seats[seat.index()];
        seat.place = place;
        seat.erased = false;
    }

    pub fn restore_seat(&mut self, seat: SeatId, team: TeamId) {
        let restored = &mut self.seats[seat.index()];
        restored.removed = false;
        restored.team = team;
        self.class.insert(self.class.partition_point(|&other| other < seat), seat);
        self.team_of(seat).add(seat);
    }

    pub fn note_erased(&mut self, seat: SeatId) {
        self.link(seat, None);
        self.seats[seat.index()].erased = true;
    }

    pub fn note_merged(&mut self, seat: SeatId) {
        let emptied = &mut self.seats[seat.index()];
        emptied.merged = true;
        emptied.place = None;
    }

    fn team_of(&mut self, seat: SeatId) -> &mut Team {
        let team = self.seats[seat.index()].team;
        &mut self.teams[team.index()]
    }
}
