//! Taking a seat.

use super::nickname;
use crate::room::{
    Change, Code, Context, Event, Field, PrivateRecord, Rejection, Room, SeatId, Team, TeamId,
    TextSlot, TokenHash, clean_text, comparable,
};

/// Removed seats count, so that a room's memory is bounded.
pub(crate) const MAX_SEATS: usize = 1000;

/// Enough for a teacher's trial tabs or a shared tablet.
const MAX_SEATS_IN_A_BROWSER: usize = 40;

impl Room {
    /// The teams that a newcomer is offered.
    pub fn open_teams(&self) -> impl Iterator<Item = &Team> {
        self.teams.iter().filter(|team| self.activity().is_open_to(team.id))
    }

    pub(in crate::room) fn join(
        &self,
        name: &str,
        team: Option<TeamId>,
        token: TokenHash,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        let name = if self.options.nicknames {
            let is_free =
                |name: &String| self.seat_named(name).is_none_or(|seat| self.opens(token, seat.id));
            nickname::offered(token, name).into_iter().find(is_free).ok_or(Rejection::RoomFull)?
        } else {
            clean_text(Field::Name, name)?
        };
        let wanted = comparable(&name);
        let listed = self.free_places().find(|(_, place)| comparable(&place.name) == wanted);
        self.take_seat(
            listed.map_or(name, |(_, place)| place.name.clone()),
            listed.map(|(place, _)| place),
            team,
            token,
            context,
        )
    }

    pub(in crate::room) fn join_as_listed(
        &self,
        place: usize,
        token: TokenHash,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        // Whoever holds it may have been renamed since.
        let holder = self.seats().find(|seat| seat.place == Some(place)).map(|seat| &seat.name);
        self.take_seat(
            holder.unwrap_or(&self.find_place(place)?.name).clone(),
            Some(place),
            None,
            token,
            context,
        )
    }

    fn take_seat(
        &self,
        name: String,
        place: Option<usize>,
        team: Option<TeamId>,
        token: TokenHash,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        // Seats are kept for the rest of the list, so that made-up names cannot crowd them out.
        let kept = if place.is_some() { 0 } else { self.free_places().count() };
        match self.seat_named(&name) {
            // The first reply was lost on the way, and the student has tapped again.
            Some(seat) if self.opens(token, seat.id) => {
                return Ok(Change { seat: Some(seat.id), ..Change::default() });
            }
            Some(_) => return Err(Rejection::NameTaken),
            None if self.locked => return Err(Rejection::RoomLocked),
            None if self.seats.len() + kept >= MAX_SEATS => return Err(Rejection::RoomFull),
            None if self.seats_of(token).count() >= MAX_SEATS_IN_A_BROWSER => {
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
        Ok(Change { events, records: vec![PrivateRecord::Token(seat, token)], seat: Some(seat) }
            .with_text(TextSlot::SeatName(seat), name)
            .with_text(TextSlot::SeatCode(seat), Code::random(context.rng).to_string()))
    }
}
