//! Getting a seat back on another device, by its code or by asking the teacher.

use super::access;
use crate::room::{
    Change, Code, Context, PeopleEvent, PrivateRecord, Proof, Rejection, Room, SeatId, TokenHash,
};

pub(in crate::room) fn by_code(
    room: &Room,
    name: &str,
    typed_code: &str,
    token: TokenHash,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let people = &room.people;
    room.check_names_are_enough()?;
    let seat = people.seat_named(name).ok_or(Rejection::NoSuchSeat)?;
    // The form has been sent again, and its code has changed since it worked.
    if room.proof(token, seat.id) == Some(Proof::SeatCode) {
        return Ok(Change::giving(seat.id));
    }
    if !typed_code.parse::<Code>().is_ok_and(|code| code.to_string() == seat.code) {
        return Err(Rejection::WrongSeatCode);
    }
    Ok(hand_over(room, seat.id, token, Proof::SeatCode, context))
}

/// Asks the teacher for a seat.
pub(in crate::room) fn claim(
    room: &Room,
    name: &str,
    token: TokenHash,
) -> Result<Change, Rejection> {
    let people = &room.people;
    room.check_names_are_enough()?;
    let seat = people.seat_named(name).filter(|seat| !seat.erased).ok_or(Rejection::NoSuchSeat)?;
    let mut change = Change::giving(seat.id);
    if seat.claim != Some(token) && !people.opens(token, seat.id) {
        change.records.push(PrivateRecord::Claim(seat.id, Some(token)));
    }
    Ok(change)
}

/// The check number makes sure that the teacher answers the request that they were shown.
pub(in crate::room) fn answer_claim(
    room: &Room,
    seat: SeatId,
    check_number: u8,
    approve: bool,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let token = room.find_seat(seat)?.claim.ok_or(Rejection::NotNow)?;
    if token.check_number() != check_number {
        return Err(Rejection::NotNow);
    }
    let mut change = Change::default();
    if approve {
        change = hand_over(room, seat, token, Proof::Teacher, context);
    } else {
        change.records.push(PrivateRecord::Declined(seat, token));
    }
    change.records.push(PrivateRecord::Claim(seat, None));
    Ok(change)
}

fn hand_over(
    room: &Room,
    seat: SeatId,
    token: TokenHash,
    proof: Proof,
    context: &mut Context<'_>,
) -> Change {
    if room.proof(token, seat).is_some_and(Proof::shows_seat_code) {
        return Change::giving(seat);
    }
    let mut change = access::grant_and_move(room, seat, token, proof, context);
    change.push(PeopleEvent::SeatRecovered { seat });
    // An earlier refusal is old news once the seat has changed hands.
    change.records.insert(0, PrivateRecord::SignedOut(seat));
    change
}
