//! Seats: taking one, getting it back, and the teacher's changes to who sits where.

use rand::seq::SliceRandom;

use super::{
    Change, Code, Context, Event, Field, GameId, KeyHash, Note, Rejection, Room, SeatId, Team,
    TeamId, TextKey, WritingId, clean_text, name::comparable, nickname,
};

/// Removed seats count, so that a room's memory is bounded.
pub(crate) const MAX_SEATS: usize = 1000;
/// Enough for a teacher's trial tabs or a shared tablet.
const MAX_SEATS_IN_A_BROWSER: usize = 40;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Seat {
    pub id: SeatId,
    pub name: String,
    pub team: TeamId,
    /// Typed with the name, it gets the seat back on another device.
    pub code: String,
    pub claim: Option<KeyHash>,
    pub removed: bool,
    /// Its place on the class list. Removing the seat frees that name again.
    pub place: Option<usize>,
    pub(super) comparable_name: String,
    /// Those that the student played alone, in any activity.
    pub games: Vec<GameId>,
    pub(super) writings: Vec<WritingId>,
}

impl Seat {
    pub(super) fn new(id: SeatId, team: TeamId) -> Self {
        let (name, code, comparable_name, games, writings) = Default::default();
        Self {
            id,
            name,
            team,
            code,
            claim: None,
            place: None,
            removed: false,
            comparable_name,
            games,
            writings,
        }
    }
}

impl Room {
    /// The seats that a key opens, or opened before they were removed.
    pub fn seats_of(&self, key: KeyHash) -> impl DoubleEndedIterator<Item = &Seat> {
        self.seats_by_key.get(&key).into_iter().flatten().map(|&seat| &self[seat])
    }

    /// The teams that a newcomer is offered.
    pub fn open_teams(&self) -> impl Iterator<Item = &Team> {
        self.teams.iter().filter(|team| self.activity().is_open_to(team.id))
    }

    fn seat_named(&self, name: &str) -> Option<&Seat> {
        let name = comparable(name);
        self.seats().find(|seat| seat.comparable_name == name)
    }

    pub fn opens(&self, key: KeyHash, seat: SeatId) -> bool {
        self.seats_of(key).any(|own| own.id == seat)
    }

    pub(super) fn join(
        &self,
        name: &str,
        team: Option<TeamId>,
        key: KeyHash,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        let name = if self.options.nicknames {
            let mut nicknames = nickname::shuffled(context.rng).into_iter();
            nicknames.find(|name| self.seat_named(name).is_none()).ok_or(Rejection::RoomFull)?
        } else {
            clean_text(Field::Name, name)?
        };
        let wanted = comparable(&name);
        let listed = self.free_places().find(|(_, place)| comparable(&place.name) == wanted);
        self.take_seat(
            listed.map_or(name, |(_, place)| place.name.clone()),
            listed.map(|(place, _)| place),
            team,
            key,
            context,
        )
    }

    pub(super) fn join_as_listed(
        &self,
        place: usize,
        key: KeyHash,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        // Whoever holds it may have been renamed since.
        let holder = self.seats().find(|seat| seat.place == Some(place)).map(|seat| &seat.name);
        self.take_seat(
            holder.unwrap_or(&self.find_place(place)?.name).clone(),
            Some(place),
            None,
            key,
            context,
        )
    }

    fn take_seat(
        &self,
        name: String,
        place: Option<usize>,
        team: Option<TeamId>,
        key: KeyHash,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        // Seats are kept for the rest of the list, so that made-up names cannot crowd them out.
        let kept = if place.is_some() { 0 } else { self.free_places().count() };
        match self.seat_named(&name) {
            // The first reply was lost on the way, and the student has tapped again.
            Some(seat) if self.opens(key, seat.id) => {
                return Ok(Change { seat: Some(seat.id), ..Change::default() });
            }
            Some(_) => return Err(Rejection::NameTaken),
            None if self.locked => return Err(Rejection::RoomLocked),
            None if self.seats.len() + kept >= MAX_SEATS => return Err(Rejection::RoomFull),
            None if self.seats_of(key).count() >= MAX_SEATS_IN_A_BROWSER => {
                return Err(Rejection::TooMany { most: MAX_SEATS_IN_A_BROWSER });
            }
            None => {}
        }
        let smallest = self.open_teams().min_by_key(|team| team.members.len());
        let listed_team = place.and_then(|place| self.places[place].team);
        let team = match team.or(listed_team) {
            Some(team) => self.find_team(team)?.id,
            None => smallest.ok_or(Rejection::NoSuchTeam)?.id,
        };
        let seat = SeatId::at(self.seats.len());
        let mut events = vec![Event::SeatTaken { seat, team }];
        events.extend(place.map(|place| Event::PlaceTaken { seat, place }));
        Ok(Change { events, notes: vec![Note::Key(seat, key)], seat: Some(seat) }
            .with_text(TextKey::SeatName(seat), name)
            .with_text(TextKey::SeatCode(seat), Code::random(context.rng).to_string()))
    }

    pub(super) fn recover(
        &self,
        name: &str,
        code: &str,
        key: KeyHash,
    ) -> Result<Change, Rejection> {
        let seat = self.seat_named(name).ok_or(Rejection::NoSuchSeat)?;
        if !code.parse::<Code>().is_ok_and(|code| code.to_string() == seat.code) {
            return Err(Rejection::WrongSeatCode);
        }
        Ok(self.hand_over(seat.id, key))
    }

    pub(super) fn claim(&self, name: &str, key: KeyHash) -> Result<Change, Rejection> {
        let seat = self.seat_named(name).ok_or(Rejection::NoSuchSeat)?;
        let is_new = seat.claim != Some(key) && !self.opens(key, seat.id);
        let notes = is_new.then_some(Note::Claim(seat.id, Some(key))).into_iter().collect();
        Ok(Change { notes, seat: Some(seat.id), ..Change::default() })
    }

    /// The check number makes sure that the teacher answers the request that they were shown.
    pub(super) fn answer_claim(
        &self,
        seat: SeatId,
        check_number: u8,
        approve: bool,
    ) -> Result<Change, Rejection> {
        let claim = self.find_seat(seat)?.claim;
        let key =
            claim.filter(|key| key.check_number() == check_number).ok_or(Rejection::NotNow)?;
        let mut change = if approve { self.hand_over(seat, key) } else { Change::default() };
        change.notes.push(Note::Claim(seat, None));
        Ok(change)
    }

    fn hand_over(&self, seat: SeatId, key: KeyHash) -> Change {
        let mut change = Change { seat: Some(seat), ..Change::default() };
        if !self.opens(key, seat) {
            change.events.push(Event::SeatRecovered { seat });
            change.notes.push(Note::Key(seat, key));
        }
        change
    }

    pub(super) fn edit_seat(
        &self,
        seat: SeatId,
        name: &str,
        team: TeamId,
    ) -> Result<Change, Rejection> {
        let (before, name) = (self.find_seat(seat)?, clean_text(Field::Name, name)?);
        let mut change = Change::default();
        if self.find_team(team)?.id != before.team {
            change.events.push(Event::SeatMoved { seat, team });
        }
        if name == before.name {
            return Ok(change);
        }
        if self.seat_named(&name).is_some_and(|other| other.id != seat) {
            return Err(Rejection::NameTaken);
        }
        change.events.push(Event::SeatRenamed { seat });
        Ok(change.with_text(TextKey::SeatName(seat), name))
    }

    pub(super) fn rename_team(&self, team: TeamId, name: &str) -> Result<Change, Rejection> {
        let name = clean_text(Field::TeamName, name)?;
        if self.find_team(team)?.name == name {
            return Ok(Change::default());
        }
        let clashes =
            |other: &Team| other.id != team && comparable(&other.name) == comparable(&name);
        if self.teams.iter().any(clashes) {
            return Err(Rejection::TeamNameTaken);
        }
        Ok(Change::from(Event::TeamRenamed { team }).with_text(TextKey::TeamName(team), name))
    }

    pub(super) fn shuffle_teams(&self, context: &mut Context<'_>) -> Result<Change, Rejection> {
        if !self.running.is_empty() {
            return Err(Rejection::GamesRunning);
        }
        let mut seats: Vec<SeatId> = self.seats().map(|seat| seat.id).collect();
        seats.shuffle(context.rng);
        let teams: Vec<TeamId> = self.open_teams().map(|team| team.id).collect();
        let seats = seats.into_iter().zip(teams.into_iter().cycle()).collect();
        Ok(Event::TeamsShuffled { seats }.into())
    }

    /// Puts a seat in a team, or in none. Whatever it had said in a running turn goes with it.
    pub(super) fn apply_placement(&mut self, seat: SeatId, team: Option<TeamId>) {
        let before = self[seat].team;
        self.teams[before.index()].members.retain(|&member| member != seat);
        for game in &self.running {
            self.games[game.index()].turn.forget(seat);
        }
        self.seats[seat.index()].removed = team.is_none();
        if let Some(team) = team {
            self.seats[seat.index()].team = team;
            let members = &mut self.teams[team.index()].members;
            members.insert(members.partition_point(|&member| member < seat), seat);
        }
    }
}
