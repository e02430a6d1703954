//! What a student's maps show of them, under one set of rules.

use crate::{
    map::{Milestone, Piles},
    nim::RuleSet,
    room::{Maker, MapOf, Millis, RecordedMap, Room, SeatId},
};

/// With more corrections than this, a sound map may be no more than the challenges' own work.
const MOST_CORRECTIONS_OF_A_SLIP: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mapped {
    /// That of the map which got furthest.
    pub milestone: Milestone,
    /// Where that map first goes wrong or stops, if it is not sound.
    pub stopped_at: Option<Piles>,
    /// How often challenges corrected that map.
    pub corrections: usize,
    /// That map was a team's, so it does not say who understood.
    pub is_by_team: bool,
    /// A map of their own showed it before the reveal, with no correction and no team's help until then.
    pub is_unaided: bool,
    /// When a map of their own last showed that they have the strategy.
    pub shown_at: Option<Millis>,
}

impl Mapped {
    /// It is `None` if the student has worked on no map that the teacher set.
    pub(super) fn of(room: &Room, seat: SeatId, rules: &RuleSet) -> Option<Self> {
        let is_relevant = |map: &&RecordedMap| {
            matches!(map.of, MapOf::Board { .. })
                && map.workers.contains(&seat)
                && room.mapped_setup(map.of).is_some_and(|setup| setup.board.rule_set() == *rules)
        };
        let maps: Vec<&RecordedMap> = room.maps().filter(is_relevant).collect();
        let is_own = |map: &RecordedMap| map.maker == Maker::Seat(seat);
        let best = *maps.iter().max_by_key(|map| (room.milestone_reached(map), is_own(map)))?;
        let mut showing = maps.iter().filter(|map| is_own(map) && shows_strategy(room, map));
        let shown_at = showing.clone().map(|map| map.advanced_at.unwrap_or(map.changed_at)).max();
        let has_had_help = |map: &RecordedMap| {
            let mut so_far = maps.iter().filter(|other| other.began_at <= map.began_at);
            map.is_after_reveal || so_far.any(|other| !is_own(other) || other.sheet.corrections > 0)
        };
        Some(Self {
            milestone: room.milestone_reached(best),
            stopped_at: room.place_reached(best.of, &best.sheet),
            corrections: best.sheet.corrections,
            is_by_team: !is_own(best),
            is_unaided: showing.any(|map| !has_had_help(map)),
            shown_at,
        })
    }
}

fn shows_strategy(room: &Room, map: &RecordedMap) -> bool {
    let (sheet, milestone) = (&map.sheet, room.milestone_reached(map));
    let is_mostly_own = sheet.is_telling() && sheet.corrections <= MOST_CORRECTIONS_OF_A_SLIP;
    milestone == Milestone::Proof || (milestone >= Milestone::Sound && is_mostly_own)
}
