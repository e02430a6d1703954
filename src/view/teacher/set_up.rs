//! What the teacher needs to know about a room to set up its next activity.

use super::answers::Answer;
use crate::{
    nim::Setup,
    room::{ActivityId, Code, Room, Topic, WritingId},
};

#[derive(Debug)]
pub(crate) struct RoomSoFar {
    pub code: Code,
    pub latest_activity: ActivityId,
    pub teams: usize,
    pub students: usize,
    pub has_running_games: bool,
    /// The students' games, with those of the latest activity first.
    pub inventions: Vec<Invention>,
}

/// A board that a student made up.
#[derive(Debug)]
pub(crate) struct Invention {
    pub id: WritingId,
    pub setup: Setup,
}

impl RoomSoFar {
    pub fn of(room: &Room) -> Self {
        let mut inventions = Vec::new();
        for answer in Answer::all(room) {
            if let Topic::Invention { setup, .. } = answer.topic {
                inventions.push(Invention { id: answer.id, setup });
            }
        }
        Self {
            code: room.code,
            latest_activity: room.activity().id,
            teams: room.teams().len(),
            students: room.seat_count(),
            has_running_games: room.running_games().next().is_some(),
            inventions,
        }
    }
}
