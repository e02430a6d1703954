//! One student in a room.

use std::collections::BTreeSet;

use crate::room::{SeatId, TeamId, TokenHash};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Seat {
    pub id: SeatId,
    pub name: String,
    pub team: TeamId,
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
    /// Those that open it.
    pub(super) tokens: BTreeSet<TokenHash>,
    /// Those of them that got it only by a tap on its name, and so have proved nothing.
    pub taken_back_by: BTreeSet<TokenHash>,
    pub(super) comparable_name: String,
}

impl Seat {
    pub(super) fn new(id: SeatId, team: TeamId) -> Self {
        Self {
            id,
            name: String::new(),
            team,
            code: String::new(),
            claim: None,
            declined: None,
            handed_over: false,
            removed: false,
            merged: false,
            set_aside: false,
            erased: false,
            place: None,
            tokens: BTreeSet::new(),
            taken_back_by: BTreeSet::new(),
            comparable_name: String::new(),
        }
    }
}
