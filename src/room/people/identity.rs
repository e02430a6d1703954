//! "This is really…": saying whose a seat is. Its answers go along, and renaming never does this.

use super::{access, seating};
use crate::room::{
    Change, Context, Field, PeopleEvent, PrivateRecord, Proof, Rejection, Room, Seat, SeatId,
    TextSlot, clean_text,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Identity {
    /// The student with this place on the class list, which no other seat holds.
    Listed(usize),
    /// Somebody of this name who is not on the list. The name that they had tapped is free again.
    Unlisted(String),
    /// The student who now has this other seat.
    SameAs(SeatId),
    /// The student whose name this other seat has, and who tapped this seat's name in turn.
    Swapped(SeatId),
}

pub(in crate::room) fn identify(
    room: &Room,
    seat: SeatId,
    identity: &Identity,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let seat = room.find_recorded_seat(seat)?;
    let (place, name) = match identity {
        Identity::Listed(place) => {
            let listed = room.places().get(*place).filter(|listed| !listed.is_erased());
            let listed = listed.ok_or(Rejection::NoSuchSeat)?;
            if room.seats().any(|other| other.id != seat.id && other.place == Some(*place)) {
                return Err(Rejection::NameTaken);
            }
            (Some(*place), listed.name.clone())
        }
        Identity::Unlisted(name) => (None, clean_text(Field::Name, name)?),
        Identity::SameAs(other) => return merge(room, seat, room.find_seat(*other)?, context),
        Identity::Swapped(other) => return swap(room, seat, room.find_seat(*other)?, context),
    };
    if room.people.seat_named(&name).is_some_and(|namesake| namesake.id != seat.id) {
        return Err(Rejection::NameTaken);
    }
    Ok(link(room, seat, place, name, context))
}

fn link(
    room: &Room,
    seat: &Seat,
    place: Option<usize>,
    name: String,
    context: &mut Context<'_>,
) -> Change {
    if seat.place == place && seat.name == name {
        return Change::default();
    }
    let mut change =
        access::revoke(seat, |_, proof| is_by_anothers_card(seat, proof, place), context);
    change.push(PeopleEvent::SeatLinked { seat: seat.id, place });
    change.set_text(TextSlot::SeatName(seat.id), name);
    // The name brought its team along. Once a game has started, the student is settled where they are.
    let is_free_to_move =
        room.games().is_empty() && !seat.removed && room.device_mates(seat.id).is_empty();
    if let Some(team) = place.and_then(|place| room.places()[place].team)
        && is_free_to_move
        && room.activity().is_open_to(team)
    {
        change.append(seating::move_with_mates(room, seat.id, team));
    }
    change
}

/// Whether a card let the device in, and is not the card of the student in this place. Replacing that
/// card could then no longer sign the device out.
fn is_by_anothers_card(seat: &Seat, proof: Proof, place: Option<usize>) -> bool {
    let has_used_card = seat.devices.values().any(|&proof| proof == Proof::Card);
    has_used_card && proof.could_come_from_a_card() && seat.place != place
}

fn swap(
    room: &Room,
    one: &Seat,
    other: &Seat,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    room.find_seat(one.id)?;
    if one.erased || other.erased {
        return Err(Rejection::NoSuchSeat);
    }
    let mut change = link(room, one, other.place, other.name.clone(), context);
    change.append(link(room, other, one.place, one.name.clone(), context));
    Ok(change)
}

/// The emptied seat is removed, and keeps no name that erasing the student could miss.
fn merge(
    room: &Room,
    seat: &Seat,
    into: &Seat,
    context: &Context<'_>,
) -> Result<Change, Rejection> {
    // Under an erased seat, a student's words could no longer be found by their name and erased.
    if into.erased && !seat.erased {
        return Err(Rejection::NoSuchSeat);
    }
    let have_met = room.solo_games(seat.id).any(|game| game.line_ups.side_of(into.id).is_some());
    if seat.id == into.id || have_met {
        return Err(Rejection::DifferentStudents);
    }
    let mut change =
        if seat.removed { Change::default() } else { seating::remove_seat(room, seat.id)? };
    change.push(PeopleEvent::SeatsMerged { seat: seat.id, into: into.id });
    change.records.push(PrivateRecord::SignedOut(seat.id));
    // Its phone may be the only one of theirs that still works.
    for (&device, &proof) in seat.devices.iter().filter(|_| !seat.removed) {
        let mut others = room.people.own_seats_of(device).filter(|other| other.id != seat.id);
        let stays_out = proof == Proof::Borrowed || is_by_anothers_card(seat, proof, into.place);
        if !stays_out && others.all(|other| other.team == into.team) {
            change.records.push(PrivateRecord::Admitted(into.id, device, proof));
        }
    }
    change.set_text(
        TextSlot::SeatName(seat.id),
        context.language.anonymous_student(seat.id.0).plain(),
    );
    Ok(change)
}
