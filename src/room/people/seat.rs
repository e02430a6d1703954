//! One student in a room.

use std::collections::BTreeMap;

use crate::room::Millis;
use crate::room::{Proof, SeatId, TeamId, TokenHash};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Seat {
    pub id: SeatId,
    pub name: String,
    pub team: TeamId,
    pub(super) taken_at: Millis,
    /// Typed with the name, it gets the seat back on another device.
    pub code: String,
    /// The browser that has asked the teacher for this seat.
    pub claim: Option<TokenHash>,
    /// The last one that the teacher refused.
    pub declined: Option<TokenHash>,
    /// It has changed devices, which signed the earlier ones out.
    pub handed_over: bool,
    pub removed: bool,
    /// It was removed, and all its work has gone to another seat.
    pub merged: bool,
    /// It was removed so that its student could start afresh, and its work no longer counts.
    pub set_aside: bool,
    /// Its name and words have been erased.
    pub erased: bool,
    /// Its place on the class list. Removing the seat frees that name again.
    pub place: Option<usize>,
    /// The team that the student picked, if it could no longer play.
    pub missed_team: Option<TeamId>,
    /// The devices that open it, each with what let it in.
    pub devices: BTreeMap<TokenHash, Proof>,
    pub(super) comparable_name: String,
}

impl Seat {
    pub(super) fn new(id: SeatId, team: TeamId, taken_at: Millis) -> Self {
        Self {
            id,
            name: String::new(),
            team,
            taken_at,
            code: String::new(),
            claim: None,
            declined: None,
            handed_over: false,
            removed: false,
            merged: false,
            set_aside: false,
            erased: false,
            place: None,
            missed_team: None,
            devices: BTreeMap::new(),
            comparable_name: String::new(),
        }
    }
}
