//! Getting a seat back on another device, by its code or by asking the teacher.

use crate::room::{Change, Code, Event, KeyHash, Note, Rejection, Room, SeatId};

impl Room {
    pub(in crate::room) fn recover(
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

    pub(in crate::room) fn claim(&self, name: &str, key: KeyHash) -> Result<Change, Rejection> {
        let seat = self.seat_named(name).ok_or(Rejection::NoSuchSeat)?;
        let is_new = seat.claim != Some(key) && !self.opens(key, seat.id);
        let notes = is_new.then_some(Note::Claim(seat.id, Some(key))).into_iter().collect();
        Ok(Change { notes, seat: Some(seat.id), ..Change::default() })
    }

    /// The check number makes sure that the teacher answers the request that they were shown.
    pub(in crate::room) fn answer_claim(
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
}
