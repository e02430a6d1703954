//! Enough of a seat to link to it.

use crate::room::{Room, SeatId, TokenHash};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct NamedSeat {
    pub id: SeatId,
    pub name: String,
}

impl NamedSeat {
    pub(in crate::view) fn of(room: &Room, id: SeatId) -> Self {
        Self { id, name: room[id].name.clone() }
    }

    /// The seats that one browser holds, except for the one that it is `showing`.
    pub(in crate::view) fn held_by(
        room: &Room,
        token: TokenHash,
        showing: Option<SeatId>,
    ) -> Vec<Self> {
        room.seats_of(token)
            .filter(|seat| !seat.removed && Some(seat.id) != showing)
            .map(|seat| Self::of(room, seat.id))
            .collect()
    }
}
