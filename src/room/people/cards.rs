//! A sign-in card gives a listed student their own seat, on as many devices as they use.

use super::{access, joining};
use crate::room::{Change, Context, Proof, Rejection, Room, SeatId, TokenHash};

impl Room {
    /// Whether a seat is opened only by its student's card.
    pub fn needs_cards(&self) -> bool {
        self.homework().is_some_and(|homework| homework.plan.needs_cards)
    }

    /// Refuses a way in that rests on a name, in a room that needs cards.
    pub(super) fn check_names_are_enough(&self) -> Result<(), Rejection> {
        if self.needs_cards() { Err(Rejection::CardNeeded) } else { Ok(()) }
    }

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

/// Opens a listed student's seat to a device that their card has signed in.
pub(in crate::room) fn open_seat(
    room: &Room,
    pupil: i64,
    token: TokenHash,
    may_join: bool,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let place = room.people.place_of(pupil).ok_or(Rejection::NoSuchSeat)?;
    match room.people.holder_of(place) {
        Some(seat) => Ok(access::grant_and_move(room, seat.id, token, Proof::Card, context)),
        None if may_join => joining::join_as_listed(room, place, token, Proof::Card, context),
        None => Err(Rejection::NoSuchSeat),
    }
}

/// Closes a listed student's seats to one device, or with `None` to all that their card let in.
pub(in crate::room) fn sign_out(
    room: &Room,
    pupil: i64,
    device: Option<TokenHash>,
    context: &mut Context<'_>,
) -> Change {
    let goes = |token, proof: Proof| match device {
        Some(device) => token == device,
        None => proof.could_come_from_a_card(),
    };
    let place = room.people.place_of(pupil);
    let mut change = Change::default();
    for seat in room.people.seats.iter().filter(|seat| place.is_some() && seat.place == place) {
        change.append(access::revoke(seat, goes, context));
    }
    change
}
