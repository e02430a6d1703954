//! How far each of a room's students has got on the path.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    path::{Entry, Learner},
    room::{Activity, ActivityId, Millis, Room, SeatId},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct RecordedLearner {
    /// It is shared, since every view of it takes a copy.
    pub learner: Arc<Learner>,
    pub began_at: Millis,
    pub changed_at: Millis,
    /// When each level got its first star, by its id.
    passed_at: BTreeMap<String, Millis>,
    pub(super) acts: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::room) struct Learners(BTreeMap<(ActivityId, SeatId), RecordedLearner>);

/// Changing, which only applying a saved change may do.
impl Learners {
    /// Says whether it is the student's first act in this activity.
    pub(super) fn enter(
        &mut self,
        activity: ActivityId,
        seat: SeatId,
        entry: &Entry,
        at: Millis,
    ) -> bool {
        let new = RecordedLearner { began_at: at, ..RecordedLearner::default() };
        let recorded = self.0.entry((activity, seat)).or_insert(new);
        Arc::make_mut(&mut recorded.learner).enter(entry);
        for level in entry.levels_passed() {
            recorded.passed_at.entry(level.clone()).or_insert(at);
        }
        recorded.changed_at = at;
        recorded.acts += 1;
        recorded.acts == 1
    }

    /// Gives one seat's stars to another.
    pub fn credit(&mut self, from: SeatId, to: SeatId) {
        let given: Vec<_> = self.0.extract_if(.., |&(_, seat), _| seat == from).collect();
        for ((activity, _), other) in given {
            let own = self.0.entry((activity, to)).or_insert(other.clone());
            Arc::make_mut(&mut own.learner).stars.merge(&other.learner.stars);
            for (level, at) in other.passed_at {
                own.passed_at.entry(level).and_modify(|own| *own = at.min(*own)).or_insert(at);
            }
        }
    }
}

impl Room {
    pub fn learner(&self, activity: ActivityId, seat: SeatId) -> Option<&RecordedLearner> {
        self.learners.0.get(&(activity, seat))
    }

    pub fn learners(&self) -> impl Iterator<Item = (ActivityId, &RecordedLearner)> {
        self.learners.0.iter().map(|(&(activity, _), recorded)| (activity, recorded))
    }

    /// When the student had passed every level that they were set, if they have.
    pub fn passed_levels_at(&self, activity: &Activity, seat: SeatId) -> Option<Millis> {
        let passed_at = &self.learner(activity.id, seat)?.passed_at;
        let levels = activity.levels_set_for(seat);
        levels.iter().try_fold(0, |latest, level| Some(latest.max(*passed_at.get(&level.id)?)))
    }
}
