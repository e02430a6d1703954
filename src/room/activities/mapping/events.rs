//! What students do to their maps.

use serde::{Deserialize, Serialize};

use super::maps::{Maker, MapOf};
use crate::{
    map::Entry,
    room::{Audience, Millis, Room, SeatId, event::OwnedEvent, time::Moment},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum MapEvent {
    MapWorked { of: MapOf, maker: Maker, seat: SeatId, entry: Entry },
}

impl OwnedEvent for MapEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        let Self::MapWorked { of, maker, seat, ref entry } = *self;
        let is_revealed =
            room.mapped_setup(of).is_some_and(|setup| room.reveals.covers_for(seat, &setup.board));
        let map = room.maps.get_or_begin(of, maker, at);
        map.enter(entry, at, is_revealed);
        // A map counts as one answer, however many taps it takes.
        let is_first = map.workers.insert(seat);
        room.taking_part.note_answer(seat, is_first, now);
        room.activity_mut().last_move_at = Some(at);
    }

    fn wake(&self, room: &Room, audience: &mut Audience) {
        let Self::MapWorked { maker, .. } = *self;
        match maker {
            Maker::Seat(seat) => audience.seats.push(seat),
            Maker::Team(team) => audience.seats.extend(&room[team].members),
        }
    }
}
