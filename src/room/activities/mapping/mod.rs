//! Students map games, alone or by team. An invention has a map too, in whichever activity it was made.

pub(in crate::room) mod events;
pub(in crate::room) mod maps;

use serde::{Deserialize, Serialize};

use self::{
    events::MapEvent,
    maps::{Maker, MapOf},
};
use super::{practice, rules::Rules};
use crate::{
    map::{Attempt, BlankMap, MapFault},
    nim::Setup,
    room::{
        Activity, ActivityKind, Capped, Change, Plan, Rejection, Room, SeatId, Topic,
        games::new_game::NewGame,
    },
};

/// It is enough for a team to change its mind many times on the biggest map, and keeps the log small.
const MAX_ENTRIES: usize = 2000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MapPlan {
    pub boards: Vec<Setup>,
    /// Each team has one map of each board, which all its members mark.
    pub by_team: bool,
}

impl MapPlan {
    pub(super) fn check(&self) -> Result<(), Rejection> {
        if !self.boards.iter().all(|setup| BlankMap::exists_for(&setup.board)) {
            return Err(Rejection::Map(MapFault::NoMap));
        }
        practice::check_board_count(&self.boards)
    }
}

impl Rules for MapPlan {
    fn plan(&self) -> Plan {
        Plan::Map(self.clone())
    }

    fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        let mut maps = room.activity().maps();
        maps.all(|of| room.own_map(of, seat).is_some_and(|map| map.sheet.is_finished()))
    }

    fn ready_games(&self, _: &Room) -> Vec<NewGame> {
        Vec::new()
    }
}

impl Activity {
    pub fn mapping(&self) -> Option<&MapPlan> {
        if let ActivityKind::Map(plan) = &self.kind { Some(plan) } else { None }
    }

    /// The boards that it asks students to map, in order.
    pub fn maps(&self) -> impl Iterator<Item = MapOf> {
        let boards = self.mapping().map_or(0, |plan| plan.boards.len());
        (0..boards).map(|board| MapOf::Board { activity: self.id, board })
    }
}

impl Room {
    /// It is `None` if there is no such board or invention.
    pub fn mapped_setup(&self, of: MapOf) -> Option<&Setup> {
        match of {
            MapOf::Board { activity, board } => {
                self.activities().get(activity.index())?.mapping()?.boards.get(board)
            }
            MapOf::Invention { writing } => match &self.writings().get(writing.index())?.topic {
                Topic::Invention { setup, .. } => Some(setup),
                _ => None,
            },
        }
    }

    /// Whose map of it this student would be marking now.
    pub fn maker_of(&self, of: MapOf, seat: SeatId) -> Maker {
        let is_by_team = |activity: &Activity| activity.mapping().is_some_and(|plan| plan.by_team);
        match of {
            MapOf::Board { activity, .. }
                if self.activities().get(activity.index()).is_some_and(is_by_team) =>
            {
                Maker::Team(self[seat].team)
            }
            _ => Maker::Seat(seat),
        }
    }

    /// The student's inventions in the current activity that have a map, oldest first.
    pub fn inventions_to_map(&self, seat: SeatId) -> impl Iterator<Item = MapOf> {
        let own = self.writings_of(seat).filter(|writing| writing.activity == self.activity().id);
        let maps = own.map(|writing| MapOf::Invention { writing: writing.id });
        maps.filter(|&of| {
            self.mapped_setup(of).is_some_and(|setup| BlankMap::exists_for(&setup.board))
        })
    }
}

/// `maker` is whose map the student saw, so that marks meant for one team never go to another.
pub(in crate::room) fn work(
    room: &Room,
    seat: SeatId,
    (of, maker): (MapOf, Maker),
    attempts: Vec<Attempt>,
) -> Result<Change, Rejection> {
    let activity = room.running_activity()?;
    room.time.check_not_paused()?;
    if !activity.begun {
        return Err(Rejection::NotBegun);
    }
    if !activity.maps().chain(room.inventions_to_map(seat)).any(|open| open == of) {
        return Err(Rejection::NotInThisActivity);
    }
    if maker != room.maker_of(of, seat) {
        return Err(Rejection::AnotherTeamsMap);
    }
    let blank = room.mapped_setup(of).and_then(BlankMap::of).ok_or(MapFault::NoMap)?;
    let so_far = room.own_map(of, seat);
    let mut sheet = so_far.map(|map| (*map.sheet).clone()).unwrap_or_default();
    let mut change = Change::default();
    for attempt in attempts {
        let entry = sheet.attempt(&blank, attempt)?;
        change.extend(entry.map(|entry| MapEvent::MapWorked { of, maker, seat, entry }));
    }
    if !change.is_empty() && so_far.is_some_and(|map| map.entries >= MAX_ENTRIES) {
        return Err(Rejection::TooMany { of: Capped::MapEntries, most: MAX_ENTRIES });
    }
    Ok(change)
}
