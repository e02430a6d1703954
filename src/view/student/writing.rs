//! What a student is asked to put into words, and what they have written so far.

use crate::room::{Rejection, Room, Scope, SeatId, Topic};

#[derive(Debug)]
pub(crate) struct OwnWriting {
    pub name: String,
    pub scope: Scope,
    pub topic: Topic,
    pub saved: Option<String>,
}

impl OwnWriting {
    pub fn of(room: &Room, seat: SeatId, scope: Scope) -> Result<Self, Rejection> {
        Ok(Self {
            name: room[seat].name.clone(),
            scope,
            topic: room.topic(scope)?,
            saved: room.written(seat, scope).map(|writing| writing.text.clone()),
        })
    }
}
