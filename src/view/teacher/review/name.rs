//! The name that goes beside past work.

use crate::{
    room::{Player, Room, SeatId},
    view::Badge,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct RecordedName {
    pub name: String,
    /// The seat was removed, and counts as no student. It may have tapped another child's name.
    pub removed: bool,
}

impl RecordedName {
    pub fn of(room: &Room, seat: SeatId) -> Self {
        Self {
            name: room[seat].name.clone(),
            removed: room[seat].removed && !room.is_student(seat),
        }
    }

    pub fn of_player(room: &Room, player: Player) -> Self {
        match player.seat() {
            Some(seat) => Self::of(room, seat),
            None => Self { name: Badge::of(room, player).name, removed: false },
        }
    }
}
