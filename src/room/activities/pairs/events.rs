//! What happens in the pairs lesson, besides its games.

use serde::{Deserialize, Serialize};

use crate::room::{
    ActivityKind, Audience, Millis, Overlay, Room, SeatId, event::OwnedEvent, time::Moment,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum PairsEvent {
    Paired {
        seats: [SeatId; 2],
    },
    /// A student who is away has no partner, and is given none.
    AwaySet {
        seat: SeatId,
        away: bool,
    },
    HoldSet {
        held: bool,
    },
}

impl OwnedEvent for PairsEvent {
    fn apply(&self, room: &mut Room, _: Millis, now: Moment) {
        let ActivityKind::Pairs(pairs) = &mut room.activity_mut().kind else { return };
        match *self {
            Self::Paired { seats } => pairs.pair(seats),
            Self::AwaySet { seat, away } => pairs.set_away(seat, away),
            Self::HoldSet { held } => {
                pairs.held = held;
                // The class has gone back to its games, so the projector has to show the next board.
                room.close_overlay_if(|open| !held && matches!(open, Overlay::Spotlight(_)), now);
            }
        }
    }

    fn wake(&self, room: &Room, audience: &mut Audience) {
        match *self {
            Self::Paired { seats } => audience.seats.extend(seats),
            Self::AwaySet { seat, .. } => audience.add_with_partner(room, seat),
            Self::HoldSet { .. } => audience.everyone = true,
        }
    }
}
