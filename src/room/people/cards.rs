//! A sign-in card gives a listed student their own seat, on as many devices as they use.

use super::joining;
use crate::room::{
    Change, Code, Context, PrivateRecord, Rejection, Room, Seat, SeatId, TextSlot, TokenHash,
};

impl Room {
    pub fn seat_of_pupil(&self, pupil: i64) -> Option<SeatId> {
        Some(self.people.holder_of(self.people.place_of(pupil)?)?.id)
    }

    /// Whether this student has a seat here, or could take one.
    pub fn has_place_for(&self, pupil: i64) -> bool {
        let place = self.people.place_of(pupil);
        self.seat_of_pupil(pupil).is_some()
            || place.is_some_and(|place| self.places()[place].is_on_offer())
    }
}

pub(in crate::room) fn open_seat(
    room: &Room,
    pupil: i64,
    token: TokenHash,
    devices: &[TokenHash],
    may_join: bool,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let place = room.people.place_of(pupil).ok_or(Rejection::NoSuchSeat)?;
    let Some(seat) = room.people.holder_of(place) else {
        if !may_join {
            return Err(Rejection::NoSuchSeat);
        }
        return joining::join_as_listed(room, place, token, context);
    };
    let mut change = revoke(seat, |other| !devices.contains(other), context);
    change.seat = Some(seat.id);
    if !room.opens(token, seat.id) {
        change.records.push(PrivateRecord::Token(seat.id, token));
    }
    Ok(change)
}

pub(in crate::room) fn sign_out(
    room: &Room,
    pupil: i64,
    devices: &[TokenHash],
    context: &mut Context<'_>,
) -> Change {
    let place = room.people.place_of(pupil);
    let mut change = Change::default();
    for seat in room.people.seats.iter().filter(|seat| place.is_some() && seat.place == place) {
        change.append(revoke(seat, |token| devices.contains(token), context));
    }
    change
}

fn revoke(seat: &Seat, goes: impl Fn(&TokenHash) -> bool, context: &mut Context<'_>) -> Change {
    let mut change = Change::default();
    let going = seat.tokens.iter().filter(|token| goes(token));
    change.records.extend(going.map(|&token| PrivateRecord::Revoked(seat.id, token)));
    if !change.is_empty() {
        // Those devices have been shown the seat's code.
        change.set_text(TextSlot::SeatCode(seat.id), Code::random(context.rng).to_string());
    }
    change
}
