//! What a browser finds at a seat's address, which need not be its own.

use super::seat::SeatView;
use crate::room::{GameId, Rejection, Room, SeatId, TokenHash};

#[derive(Debug, Hash)]
pub(crate) enum Access {
    Granted(Box<SeatView>),
    /// It has asked the teacher for the seat, and the teacher is shown the same number.
    Waiting {
        check_number: u8,
    },
    /// The teacher has refused it the seat.
    Declined,
    /// The seat has gone to another device. Those that it left are not remembered, so any browser
    /// that does not hold it is told this.
    SignedOut,
    /// The teacher has given the seat's work to the student's other seat.
    Merged,
    Removed,
    /// The teacher has set the seat's work aside, so that the student can begin again.
    FreshStart,
    NeedsCard,
    Denied,
}

impl Access {
    pub fn of(room: &Room, seat: SeatId, token: TokenHash, watch: Option<GameId>) -> Self {
        let holds_seat = room.opens(token, seat);
        match room.find_seat(seat) {
            Ok(_) if holds_seat => {
                Self::Granted(Box::new(SeatView::for_phone(room, seat, token, watch)))
            }
            Err(_) if holds_seat && room[seat].set_aside => Self::FreshStart,
            Err(_) if holds_seat => Self::Removed,
            Ok(wanted) if wanted.claim == Some(token) => {
                Self::Waiting { check_number: token.check_number() }
            }
            Ok(wanted) if wanted.declined == Some(token) => Self::Declined,
            Ok(wanted) if wanted.erased => Self::Removed,
            Ok(_) if room.needs_cards() => Self::NeedsCard,
            Ok(wanted) if wanted.handed_over => Self::SignedOut,
            Err(Rejection::SeatRemoved) if room[seat].merged => Self::Merged,
            Err(Rejection::SeatRemoved) => Self::Removed,
            Ok(_) | Err(_) => Self::Denied,
        }
    }

    pub fn view(&self) -> Option<&SeatView> {
        match self {
            Self::Granted(view) => Some(view),
            _ => None,
        }
    }

    pub fn is_in_huddle(&self) -> bool {
        self.view().is_some_and(|view| view.huddle().is_some())
    }

    /// Whether there is nothing to do but wait for the page to change.
    pub fn is_idle(&self) -> bool {
        match self {
            Self::Granted(view) => !view.is_asked() && !view.is_finding_partner(),
            Self::Waiting { .. } => true,
            Self::Declined
            | Self::SignedOut
            | Self::Merged
            | Self::Removed
            | Self::FreshStart
            | Self::NeedsCard
            | Self::Denied => false,
        }
    }
}

/// Who is asking for a seat's page. It is cheap to find out, so a poll can ask before it waits.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Visitor {
    /// The browser holds the seat, and perhaps the partner's seat too.
    Holder { phone_mate: Option<SeatId> },
    /// The seat is somebody else's.
    Stranger,
    /// There is no such seat.
    Lost,
}

impl Visitor {
    pub fn of(room: &Room, seat: SeatId, token: TokenHash) -> Self {
        if room.opens(token, seat) {
            Self::Holder { phone_mate: room.phone_mate(seat, token) }
        } else if room.find_seat(seat).is_ok() {
            Self::Stranger
        } else {
            Self::Lost
        }
    }
}
