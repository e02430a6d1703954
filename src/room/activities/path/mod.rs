//! The path as an activity. A homework can set levels too, and they are recorded in the same way.

pub(in crate::room) mod events;
pub(in crate::room) mod learners;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use self::events::PathEvent;
use super::rules::Rules;
use crate::{
    nim::Setup,
    path::{Act, Learner, Level, PathFault, Series, World},
    room::{
        Activity, ActivityKind, Capped, Change, Check, CheckPlan, Plan, Rejection, Room, RoomEvent,
        SeatId, games::new_game::NewGame,
    },
};

/// It is many times what the longest world takes, and keeps the log small.
const MAX_ACTS: usize = 5000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PathPlan {
    /// By their ids, in order.
    pub levels: Vec<String>,
    /// One board for each set of rules, which is what a debrief or a check would be about.
    pub boards: Vec<Setup>,
    /// The students who are set it, each with their first level. If there are none, it is for the whole class.
    pub starts: Vec<(SeatId, String)>,
    /// What a student sits after their last level, and the number from which its id is made.
    pub check: Option<(Arc<CheckPlan>, Uuid)>,
}

impl PathPlan {
    pub fn through(world: World) -> Self {
        let series = Series::all().iter().filter(|series| series.world == world);
        // A board that the class knows by name stands for its rules, if there is one.
        let usual = |series: &Series| {
            let named = series.games().rfind(|level| level.setup().title().is_some());
            Some(named.or(series.games().next_back())?.setup().clone())
        };
        Self {
            levels: world.levels().map(|level| level.id.clone()).collect(),
            boards: series.filter_map(usual).collect(),
            starts: Vec::new(),
            check: None,
        }
    }

    /// For students who have not understood the board that `check` is about.
    pub fn for_some(
        series: &Series,
        starts: Vec<(SeatId, String)>,
        check: CheckPlan,
        id: Uuid,
    ) -> Self {
        Self {
            levels: series.levels.iter().map(|level| level.id.clone()).collect(),
            boards: vec![check.setup.clone()],
            starts,
            check: Some((Arc::new(check), id)),
        }
    }

    pub fn is_set_for(&self, seat: SeatId) -> bool {
        self.starts.is_empty() || self.first_level_of(seat).is_some()
    }

    fn first_level_of(&self, seat: SeatId) -> Option<&String> {
        self.starts.iter().find(|(own, _)| *own == seat).map(|(_, level)| level)
    }
}

impl Rules for PathPlan {
    fn plan(&self) -> Plan {
        Plan::Path(self.clone())
    }

    fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        let has_sat_check = room.path_check().is_none_or(|check| check.has_finished(seat));
        !self.is_set_for(seat)
            || (room.passed_levels_at(room.activity(), seat).is_some() && has_sat_check)
    }

    fn ready_games(&self, _: &Room) -> Vec<NewGame> {
        Vec::new()
    }

    fn credit(&mut self, from: SeatId, to: SeatId, _: &dyn Fn(SeatId) -> bool) {
        if let Some(level) = self.first_level_of(from).filter(|_| self.first_level_of(to).is_none())
        {
            self.starts.push((to, level.clone()));
        }
    }
}

impl Activity {
    pub fn path(&self) -> Option<&PathPlan> {
        if let ActivityKind::Path(plan) = &self.kind { Some(plan) } else { None }
    }

    /// The levels that can be played in it, in order.
    pub fn levels(&self) -> Vec<&'static Level> {
        let ids = self
            .path()
            .map(|plan| &plan.levels)
            .or(self.homework().map(|homework| &homework.plan.levels));
        ids.into_iter().flatten().filter_map(|id| Level::find(id)).collect()
    }

    /// Those of them that this student is asked to pass.
    pub fn levels_set_for(&self, seat: SeatId) -> Vec<&'static Level> {
        let mut levels = self.levels();
        let first = self.path().and_then(|plan| plan.first_level_of(seat));
        levels.split_off(levels.iter().position(|level| Some(&level.id) == first).unwrap_or(0))
    }
}

impl Room {
    /// The check that the current activity's path ends with. No other can come before it in that activity.
    pub fn path_check(&self) -> Option<&Check> {
        let activity = self.activity();
        activity.path()?.check.as_ref()?;
        self.checks().iter().find(|check| check.plan.scope.activity == activity.id)
    }
}

/// The events that follow the opening of the activity.
pub(super) fn opening(plan: &PathPlan) -> Change {
    let mut change = Change::unless(plan.check.is_none(), PathEvent::PathCheckSet);
    // These students are in the room already, so there is nobody to wait for.
    change.append(Change::unless(plan.starts.is_empty(), RoomEvent::Begun));
    change
}

fn check_under_way(room: &Room) -> Result<&Activity, Rejection> {
    let activity = room.running_activity()?;
    room.time.check_not_paused()?;
    if activity.begun { Ok(activity) } else { Err(Rejection::NotBegun) }
}

/// `step` is the one that the student saw.
pub(in crate::room) fn play(
    room: &Room,
    seat: SeatId,
    (level, step): (&'static Level, u32),
    act: Act,
) -> Result<Change, Rejection> {
    let activity = check_under_way(room)?;
    if !activity.levels().contains(&level) {
        return Err(Rejection::NotInThisActivity);
    }
    // A hint would give a question's answer away.
    if room.check_asking(seat).is_some() {
        return Err(Rejection::CheckFirst);
    }
    let so_far = room.learner(activity.id, seat);
    let newcomer = Learner::default();
    let learner = so_far.map_or(&newcomer, |recorded| &recorded.learner);
    let Some(entry) = learner.judge(level, step, act)? else { return Ok(Change::default()) };
    if so_far.is_some_and(|recorded| recorded.acts >= MAX_ACTS) {
        return Err(Rejection::TooMany { of: Capped::PathActs, most: MAX_ACTS });
    }
    let board = &level.setup().board;
    let explains = entry.run.hints > 0 || entry.levels_passed().next().is_some();
    let told = (explains && !room.reveals.covers_for(seat, board)).then(|| board.clone());
    Ok(PathEvent::LevelPlayed { seat, entry: Box::new(entry), told }.into())
}

pub(in crate::room) fn begin_check(room: &Room, seat: SeatId) -> Result<Change, Rejection> {
    let activity = check_under_way(room)?;
    let check = room.path_check().ok_or(Rejection::NotInThisActivity)?;
    room.passed_levels_at(activity, seat).ok_or(Rejection::EarlierBoardFirst)?;
    Ok(Change::unless(check.was_begun_by(seat), PathEvent::PathCheckBegun { seat }))
}

impl From<PathFault> for Rejection {
    fn from(fault: PathFault) -> Self {
        match fault {
            PathFault::Illegal(why) => Self::Illegal(why),
            PathFault::Map(why) => Self::Map(why),
        }
    }
}
