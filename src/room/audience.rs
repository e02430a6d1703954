//! Whose phones a change can concern, so that a move does not wake the whole room.

use super::{Change, GameId, PrivateRecord, Room, SeatId, TextSlot};

/// Too many is only wasteful. Too few would leave a phone behind, which a test rules out.
#[derive(Debug, Default)]
pub(crate) struct Audience {
    pub everyone: bool,
    pub seats: Vec<SeatId>,
    /// Only their team's tally has changed, so they can wait a moment for more of it.
    pub tally_readers: Vec<SeatId>,
    /// Whoever is playing or watching these.
    pub games: Vec<GameId>,
}

impl Audience {
    /// `room` is as it stands before the change is applied.
    pub fn of(room: &Room, change: &Change) -> Self {
        let mut audience = Self::default();
        for event in &change.events {
            event.owned().wake(room, &mut audience);
        }
        for record in &change.records {
            match record {
                PrivateRecord::Claim(seat, _)
                | PrivateRecord::Revoked(seat, _)
                | PrivateRecord::Text(TextSlot::SeatCode(seat), _) => audience.seats.push(*seat),
                // A name that changes without an event may be on any phone.
                PrivateRecord::Text(TextSlot::BoardName(..) | TextSlot::SeatName(_), _)
                    if change.events.is_empty() =>
                {
                    audience.everyone = true
                }
                _ => {}
            }
        }
        audience
    }

    pub(super) fn add_with_partner(&mut self, room: &Room, seat: SeatId) {
        self.seats.push(seat);
        self.seats.extend(room.partner(seat));
    }
}
