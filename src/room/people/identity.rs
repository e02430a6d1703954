//! "This is really…": saying whose a seat is. Its answers go along, and renaming never does this.

use super::seating;
use crate::{
    room::{
        Change, Event, Field, PrivateRecord, Rejection, Room, Seat, SeatId, TextSlot, clean_text,
    },
    text::Language,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Identity {
    /// The student with this place on the class list, which no other seat holds.
    Listed(usize),
    /// Somebody of this name who is not on the list. The name that they had tapped is free again.
    Unlisted(String),
    /// The student who now has this other seat.
    SameAs(SeatId),
}

pub(in crate::room) fn identify(
    room: &Room,
    seat: SeatId,
    identity: &Identity,
    t: &Language,
) -> Result<Change, Rejection> {
    let seat = room.find_recorded_seat(seat)?;
    match identity {
        Identity::Listed(place) => {
            let listed = room.places().get(*place).filter(|listed| !listed.is_erased());
            let listed = listed.ok_or(Rejection::NoSuchSeat)?;
            if room.seats().any(|other| other.id != seat.id && other.place == Some(*place)) {
                return Err(Rejection::NameTaken);
            }
            link(room, seat, Some(*place), listed.name.clone())
        }
        Identity::Unlisted(name) => link(room, seat, None, clean_text(Field::Name, name)?),
        Identity::SameAs(other) => merge(room, seat, *other, t),
    }
}

fn link(room: &Room, seat: &Seat, place: Option<usize>, name: String) -> Result<Change, Rejection> {
    if seat.place == place && seat.name == name {
        return Ok(Change::default());
    }
    if room.people.seat_named(&name).is_some_and(|namesake| namesake.id != seat.id) {
        return Err(Rejection::NameTaken);
    }
    let mut change = Change::from(Event::SeatLinked { seat: seat.id, place });
    change.set_text(TextSlot::SeatName(seat.id), name);
    Ok(change)
}

/// The emptied seat is removed, and keeps no name that erasing the student could miss.
fn merge(room: &Room, seat: &Seat, into: SeatId, t: &Language) -> Result<Change, Rejection> {
    room.find_seat(into)?;
    let have_met = room.solo_games(seat.id).any(|game| game.line_ups.side_of(into).is_some());
    if seat.id == into || have_met {
        return Err(Rejection::DifferentStudents);
    }
    let mut change =
        if seat.removed { Change::default() } else { seating::remove_seat(room, seat.id)? };
    change.events.push(Event::SeatsMerged { seat: seat.id, into });
    change.records.push(PrivateRecord::SignedOut(seat.id));
    if !seat.removed {
        // It may be the only phone of theirs that still works.
        change.records.extend(seat.tokens.iter().map(|&token| PrivateRecord::Token(into, token)));
    }
    change.set_text(TextSlot::SeatName(seat.id), t.anonymous_student(seat.id.0).plain());
    Ok(change)
}
