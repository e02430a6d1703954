//! Getting a seat back on another device, by its code or by asking the teacher.

use crate::room::{Change, Code, Event, PrivateRecord, Rejection, Room, SeatId, TokenHash};

impl Room {
    pub(in crate::room) fn recover(
        &self,
        name: &str,
        code: &str,
        token: TokenHash,
    ) -> Result<Change, Rejection> {
        let seat = self.seat_named(name).ok_or(Rejection::NoSuchSeat)?;
        if !code.parse::<Code>().is_ok_and(|code| code.to_string() == seat.code) {
            return Err(Rejection::WrongSeatCode);
        }
        Ok(self.hand_over(seat.id, token))
    }

    pub(in crate::room) fn claim(&self, name: &str, token: TokenHash) -> Result<Change, Rejection> {
        let seat = self.seat_named(name).ok_or(Rejection::NoSuchSeat)?;
        let is_new = seat.claim != Some(token) && !self.opens(token, seat.id);
        let records =
            is_new.then_some(PrivateRecord::Claim(seat.id, Some(token))).into_iter().collect();
        Ok(Change { records, seat: Some(seat.id), ..Change::default() })
    }

    /// The check number makes sure that the teacher answers the request that they were shown.
    pub(in crate::room) fn answer_claim(
        &self,
        seat: SeatId,
        check_number: u8,
        approve: bool,
    ) -> Result<Change, Rejection> {
        let claim = self.find_seat(seat)?.claim;
        let token =
            claim.filter(|token| token.check_number() == check_number).ok_or(Rejection::NotNow)?;
        let mut change = if approve { self.hand_over(seat, token) } else { Change::default() };
        change.records.push(PrivateRecord::Claim(seat, None));
        Ok(change)
    }

    fn hand_over(&self, seat: SeatId, token: TokenHash) -> Change {
        let mut change = Change { seat: Some(seat), ..Change::default() };
        if !self.opens(token, seat) {
            change.events.push(Event::SeatRecovered { seat });
            change.records.push(PrivateRecord::Token(seat, token));
        }
        change
    }
}
