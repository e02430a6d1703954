//! The class's maps laid over each other. It has counts alone, with no names and no verdicts.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    map::{BlankMap, Piles},
    nim::Setup,
    room::{Maker, MapOf, RecordedMap, Room},
};

const MOST_DISPUTES_NAMED: usize = 3;
/// The class disagrees where the smaller camp has at least one in this many of the marks.
const SMALLEST_CAMP: usize = 5;
/// Of the class. The last quarter is not waited for, since one idle phone would keep the wall blank.
const QUARTERS_AWAITED: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct MapWall {
    /// The board as the teacher chose it.
    pub setup: Setup,
    pub blank: BlankMap,
    pub tallies: BTreeMap<Piles, MarkTally>,
    /// The smallest positions on which the maps are divided.
    pub disputed: Vec<Piles>,
    /// How many maps of this board have been begun.
    pub maps: usize,
    /// The tallies are only of positions that most of the class has marked.
    pub waits_for_most: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct MarkTally {
    pub gold: usize,
    /// Out of how many.
    pub marked: usize,
}

impl MapWall {
    /// It shows the board that most of the class last worked on.
    pub(in crate::view) fn of(room: &Room) -> Option<Self> {
        let activity = room.activity();
        let is_present = |map: &&RecordedMap| {
            matches!(map.of, MapOf::Board { activity: own, .. } if own == activity.id)
                && !matches!(map.maker, Maker::Seat(seat) if room[seat].removed)
        };
        let mut latest: BTreeMap<Maker, &RecordedMap> = BTreeMap::new();
        for map in room.maps().filter(is_present) {
            let known = latest.entry(map.maker).or_insert(map);
            if map.changed_at >= known.changed_at {
                *known = map;
            }
        }
        let makers_on = |&of: &MapOf| Reverse(latest.values().filter(|map| map.of == of).count());
        let busiest = activity.maps().min_by_key(makers_on)?;
        let setup = room.mapped_setup(busiest)?.clone();
        let blank = BlankMap::of(&setup)?;

        let maps: Vec<&RecordedMap> =
            room.maps().filter(is_present).filter(|map| map.of == busiest).collect();
        let mut tallies: BTreeMap<&Piles, MarkTally> = BTreeMap::new();
        for (piles, &is_gold) in maps.iter().flat_map(|map| &map.sheet.marks) {
            let tally = tallies.entry(piles).or_default();
            tally.gold += usize::from(is_gold);
            tally.marked += 1;
        }
        let is_disputed =
            |piles: &&Piles| tallies.get(piles).is_some_and(|tally| tally.is_divided());
        let disputed =
            blank.positions.iter().filter(is_disputed).take(MOST_DISPUTES_NAMED).cloned().collect();
        // While the class works, the wall keeps behind most of it, so that there is little to copy.
        let waits_for_most = activity.is_under_way();
        if waits_for_most {
            tallies.retain(|_, tally| 4 * tally.marked >= QUARTERS_AWAITED * makers(room));
        }
        // Otherwise the quickest student's marks would look like the whole class's.
        let of_all_maps = |tally| MarkTally { marked: maps.len(), ..tally };
        let tallies =
            tallies.into_iter().map(|(piles, tally)| (piles.clone(), of_all_maps(tally))).collect();
        Some(Self { setup, blank, tallies, disputed, maps: maps.len(), waits_for_most })
    }
}

/// How many students or teams have a map to make, whether or not they have begun it.
fn makers(room: &Room) -> usize {
    if room.activity().mapping().is_some_and(|plan| plan.by_team) {
        room.teams().iter().filter(|team| !team.members.is_empty()).count()
    } else {
        room.seat_count()
    }
}

impl MarkTally {
    fn is_divided(self) -> bool {
        SMALLEST_CAMP * self.gold.min(self.marked - self.gold) >= self.marked
    }
}
