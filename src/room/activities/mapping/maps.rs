//! The maps that a room's students have made.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use crate::{
    map::{BlankMap, Entry, Milestone, Piles, Worksheet},
    room::{ActivityId, Millis, Room, SeatId, TeamId, WritingId},
};

/// What a map is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MapOf {
    /// The board with this place in the activity's plan.
    Board {
        activity: ActivityId,
        board: usize,
    },
    Invention {
        writing: WritingId,
    },
}

/// Whose a map is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Maker {
    Seat(SeatId),
    Team(TeamId),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RecordedMap {
    pub of: MapOf,
    pub maker: Maker,
    /// It is shared, since every view of it takes a copy.
    pub sheet: Arc<Worksheet>,
    /// Those who have worked on it, wherever they are now.
    pub workers: BTreeSet<SeatId>,
    pub began_at: Millis,
    pub changed_at: Millis,
    /// When it last got a milestone further.
    pub advanced_at: Option<Millis>,
    pub finished_at: Option<Millis>,
    /// The strategy for its rules was out before it was found sound.
    pub is_after_reveal: bool,
    pub(super) entries: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::room) struct Maps(BTreeMap<(MapOf, Maker), RecordedMap>);

/// Changing, which only applying a saved change may do.
impl Maps {
    pub(super) fn get_or_begin(&mut self, of: MapOf, maker: Maker, at: Millis) -> &mut RecordedMap {
        let blank = || RecordedMap {
            of,
            maker,
            sheet: Arc::default(),
            workers: BTreeSet::new(),
            began_at: at,
            changed_at: at,
            advanced_at: None,
            finished_at: None,
            is_after_reveal: false,
            entries: 0,
        };
        self.0.entry((of, maker)).or_insert_with(blank)
    }

    /// Gives one seat's maps to another. Where both have one, the one that got further stands.
    pub fn credit(&mut self, from: SeatId, to: SeatId) {
        for map in self.0.values_mut() {
            if map.workers.remove(&from) {
                map.workers.insert(to);
            }
        }
        let given: Vec<_> =
            self.0.extract_if(.., |&(_, maker), _| maker == Maker::Seat(from)).collect();
        let progress = |map: &RecordedMap| {
            (map.sheet.is_finished(), map.sheet.milestone, map.sheet.marks.len())
        };
        for ((of, _), map) in given {
            let own = self.0.get(&(of, Maker::Seat(to)));
            if own.is_none_or(|own| progress(own) < progress(&map)) {
                self.0.insert((of, Maker::Seat(to)), RecordedMap { maker: Maker::Seat(to), ..map });
            }
        }
    }
}

impl RecordedMap {
    pub(super) fn enter(&mut self, entry: &Entry, at: Millis, is_revealed: bool) {
        let before = self.sheet.milestone;
        Arc::make_mut(&mut self.sheet).enter(entry);
        self.entries += 1;
        self.changed_at = at;
        self.is_after_reveal |= is_revealed && before == Milestone::Begun;
        if self.sheet.milestone > before {
            self.advanced_at = Some(at);
        }
        if self.sheet.is_finished() {
            self.finished_at.get_or_insert(at);
        }
    }
}

impl Room {
    pub fn maps(&self) -> impl Iterator<Item = &RecordedMap> {
        self.maps.0.values()
    }

    /// Where a map first goes wrong or stops. It is `None` if the map is sound.
    pub fn place_reached(&self, of: MapOf, sheet: &Worksheet) -> Option<Piles> {
        let blank =
            BlankMap::of(self.mapped_setup(of).filter(|_| sheet.milestone == Milestone::Begun)?)?;
        Some(blank.challenge(&sheet.marks)?.at().clone())
    }

    /// A full map whose marks all fit is sound, even if nobody has pressed Challenge.
    pub fn milestone_reached(&self, map: &RecordedMap) -> Milestone {
        match self.place_reached(map.of, &map.sheet) {
            Some(_) => Milestone::Begun,
            None => map.sheet.milestone.max(Milestone::Sound),
        }
    }

    /// The map that this student would be marking now, once it has been begun.
    pub fn own_map(&self, of: MapOf, seat: SeatId) -> Option<&RecordedMap> {
        self.maps.0.get(&(of, self.maker_of(of, seat)))
    }
}
