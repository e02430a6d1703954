//! Seats that move as one.

use super::emblem::Emblem;
use crate::{
    room::{SeatId, TeamId},
    text::Language,
};

pub(crate) const DEFAULT_TEAMS: usize = 5;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Team {
    pub id: TeamId,
    pub name: String,
    pub emblem: Emblem,
    /// Its students, in the order of their seat numbers.
    pub members: Vec<SeatId>,
    pub(super) last_captain: Option<SeatId>,
}

impl Team {
    pub(super) fn new(id: TeamId) -> Self {
        Self {
            id,
            name: String::new(),
            emblem: Emblem::default(),
            members: Vec::new(),
            last_captain: None,
        }
    }

    pub(super) fn add(&mut self, seat: SeatId) {
        let index = self.members.partition_point(|&member| member < seat);
        self.members.insert(index, seat);
    }

    pub(super) fn remove(&mut self, seat: SeatId) {
        self.members.retain(|&member| member != seat);
    }
}

/// The names that teams have until the teacher changes them, for as many teams as a room can have.
pub(in crate::room) fn default_names(t: &Language) -> Vec<String> {
    t.team_names().entries()
}
