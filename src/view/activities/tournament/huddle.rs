//! A huddle, as a student and the wall may each see it. A plan goes to its own team alone.

use crate::{
    nim::Setup,
    room::{Countdown, HuddleRef, Rejection, Room, SeatId, TeamId},
    view::Badge,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnHuddle {
    pub id: HuddleRef,
    /// The board of the round to come.
    pub setup: Setup,
    /// It is `None` once every team is ready.
    pub clock: Option<Countdown>,
    /// It is `None` for a student who has no team to plan with.
    pub team: Option<TeamInHuddle>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TeamInHuddle {
    pub plan: Option<String>,
    /// The team has a plan, even if this student may not read it.
    pub has_earlier_plan: bool,
    pub is_ready: bool,
}

impl OwnHuddle {
    pub(in crate::view) fn of(room: &Room, seat: SeatId) -> Option<Self> {
        let tournament = room.running_tournament().ok()?;
        let huddle = tournament.open_huddle(room)?;
        let id = HuddleRef { activity: room.activity().id, round: huddle.round };
        let team = room[seat].team;
        let setup =
            tournament.draw.as_ref().map_or(&tournament.plan.setup, |draw| draw.setup(id.round));
        let has_team = tournament.has_teams() && tournament.is_open_to(team);
        Some(Self {
            id,
            setup: setup.clone(),
            clock: room.activity().countdown(room),
            team: has_team.then(|| TeamInHuddle {
                plan: readable_plan(room, id, seat),
                has_earlier_plan: room.plan_before(id, team).is_some(),
                is_ready: huddle.ready.contains(&team),
            }),
        })
    }
}

/// Anybody can join any team under a new name, so a newcomer is not shown what it wrote before.
fn readable_plan(room: &Room, huddle: HuddleRef, seat: SeatId) -> Option<String> {
    let plan = room.plan_before(huddle, room[seat].team)?;
    (!plan.is_older_than(seat)).then(|| plan.text.clone())
}

/// The plan that a student is about to change.
#[derive(Debug)]
pub(crate) struct OwnPlan {
    pub team: TeamId,
    pub badge: Badge,
    pub text: String,
}

impl OwnPlan {
    pub(in crate::view) fn of(
        room: &Room,
        seat: SeatId,
        huddle: HuddleRef,
    ) -> Result<Self, Rejection> {
        room.check_huddle(huddle)?;
        let team = room[seat].team;
        let text = readable_plan(room, huddle, seat);
        Ok(Self { team, badge: Badge::team(room, team), text: text.unwrap_or_default() })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HuddleProgress {
    /// It is `None` once every team is ready.
    pub clock: Option<Countdown>,
    pub ready: usize,
    /// The teams that can say that they are ready.
    pub teams: usize,
}

impl HuddleProgress {
    pub(in crate::view) fn of(room: &Room) -> Option<Self> {
        let tournament = room.running_tournament().ok()?;
        let huddle = tournament.open_huddle(room)?;
        let teams = tournament.huddling_teams(room);
        Some(Self {
            clock: room.activity().countdown(room),
            ready: teams.iter().filter(|team| huddle.ready.contains(team)).count(),
            teams: teams.len(),
        })
    }
}
