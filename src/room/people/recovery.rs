//! Getting a seat back on another device, by its code or by asking the teacher.

use super::People;
use crate::room::{Change, Code, Event, PrivateRecord, Rejection, SeatId, TokenHash};

pub(in crate::room) fn by_code(
    people: &People,
    name: &str,
    typed_code: &str,
    token: TokenHash,
) -> Result<Change, Rejection> {
    people.check_names_are_enough()?;
    let seat = people.seat_named(name).ok_or(Rejection::NoSuchSeat)?;
    if !typed_code.parse::<Code>().is_ok_and(|code| code.to_string() == seat.code) {
        return Err(Rejection::WrongSeatCode);
    }
    Ok(hand_over(people, seat.id, token))
}

/// Asks the teacher for a seat.
pub(in crate::room) fn claim(
    people: &People,
    name: &str,
    token: TokenHash,
) -> Result<Change, Rejection> {
    people.check_names_are_enough()?;
    let seat = people.seat_named(name).filter(|seat| !seat.erased).ok_or(Rejection::NoSuchSeat)?;
    let mut change = Change::giving(seat.id);
    if seat.claim != Some(token) && !people.opens(token, seat.id) {
        change.records.push(PrivateRecord::Claim(seat.id, Some(token)));
    }
    Ok(change)
}

/// The check number makes sure that the teacher answers the request that they were shown.
pub(in crate::room) fn answer_claim(
    people: &People,
    seat: SeatId,
    check_number: u8,
    approve: bool,
) -> Result<Change, Rejection> {
    let token = people.find_seat(seat)?.claim.ok_or(Rejection::NotNow)?;
    if token.check_number() != check_number {
        return Err(Rejection::NotNow);
    }
    let mut change = Change::default();
    if approve {
        change = hand_over(people, seat, token);
    } else {
        change.records.push(PrivateRecord::Declined(seat, token));
    }
    change.records.push(PrivateRecord::Claim(seat, None));
    Ok(change)
}

/// The phone that was lost is signed out, so that whoever finds it cannot play for the student.
fn hand_over(people: &People, seat: SeatId, token: TokenHash) -> Change {
    let mut change = Change::giving(seat);
    if !people.opens(token, seat) {
        change.events.push(Event::SeatRecovered { seat });
        change.records.push(PrivateRecord::SignedOut(seat));
        change.records.push(PrivateRecord::Token(seat, token));
    }
    change
}
