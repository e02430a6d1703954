//! How far one map has got, for the teacher.

use crate::{
    map::{Milestone, Piles},
    room::{MapOf, Millis, Room, SeatId},
};

/// A student who has added nothing to an unfinished map for this long is stuck.
const QUIET_FOR: Millis = 120_000;
/// So is one who has been corrected this often, and has not yet mended the latest.
const CORRECTIONS_WHEN_STUCK: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct MapProgress {
    pub milestone: Milestone,
    /// Where the map first goes wrong or stops, if it is not sound.
    pub at: Option<Piles>,
    pub corrections: usize,
    pub is_stuck: bool,
}

impl MapProgress {
    /// It is `None` until the map has been begun. With no time `now`, nobody is called stuck.
    pub(in crate::view) fn of(
        room: &Room,
        of: MapOf,
        seat: SeatId,
        now: Option<Millis>,
    ) -> Option<Self> {
        let map = room.own_map(of, seat)?;
        let sheet = &map.sheet;
        let at = room.place_reached(of, sheet);
        let challenged = sheet.challenge.as_ref().filter(|challenge| challenge.is_misfit());
        let is_unmended = challenged.is_some_and(|challenge| Some(challenge.at()) == at.as_ref());
        let is_stuck = now.is_some_and(|now| {
            now - map.changed_at >= QUIET_FOR
                || (is_unmended && sheet.corrections >= CORRECTIONS_WHEN_STUCK)
        });
        Some(Self {
            milestone: room.milestone_reached(map),
            corrections: sheet.corrections,
            is_stuck: is_stuck && !sheet.is_finished(),
            at,
        })
    }
}
