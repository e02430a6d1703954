//! A student's own maps, or their team's.

use std::sync::Arc;

use crate::{
    map::Worksheet,
    nim::Setup,
    room::{Maker, MapOf, Room, SeatId, Topic},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnMap {
    pub of: MapOf,
    pub maker: Maker,
    pub setup: Setup,
    pub sheet: Arc<Worksheet>,
    /// For an invention, whether the student said that the first player wins.
    pub prediction: Option<bool>,
}

impl OwnMap {
    /// Those that the student can work on now, in order.
    pub(in crate::view) fn all(room: &Room, seat: SeatId) -> Vec<Self> {
        let activity = room.activity();
        let open = activity.maps().chain(room.inventions_to_map(seat));
        open.filter(|_| activity.is_under_way()).filter_map(|of| Self::of(room, of, seat)).collect()
    }

    fn of(room: &Room, of: MapOf, seat: SeatId) -> Option<Self> {
        let prediction = match of {
            MapOf::Invention { writing } => match room.find_writing(writing).ok()?.topic {
                Topic::Invention { first_wins, .. } => Some(first_wins),
                _ => None,
            },
            MapOf::Board { .. } => None,
        };
        Some(Self {
            of,
            maker: room.maker_of(of, seat),
            setup: room.mapped_setup(of)?.clone(),
            sheet: room.own_map(of, seat).map(|map| Arc::clone(&map.sheet)).unwrap_or_default(),
            prediction,
        })
    }
}
