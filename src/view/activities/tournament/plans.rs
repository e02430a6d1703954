//! How each team's plan changed, for the teacher.

use std::collections::BTreeMap;

use crate::{
    room::{Activity, Room, TeamId, Writing, WritingId},
    view::{Badge, Round},
};

/// One team's plans in one tournament.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TeamPlans {
    pub team: TeamId,
    pub badge: Badge,
    /// The last wording from each huddle in which the team wrote one. There is at least one.
    pub steps: Vec<PlanStep>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PlanStep {
    /// The round that it was written for. It is `None` before the draw.
    pub before: Option<Round>,
    pub text: String,
    pub writing: WritingId,
    pub on_projector: bool,
}

impl TeamPlans {
    /// The latest activity's come first.
    pub(in crate::view) fn of_room(room: &Room) -> Vec<Self> {
        let latest_first = room.activities().iter().rev();
        latest_first.flat_map(|activity| Self::of_activity(room, activity)).collect()
    }

    pub(in crate::view) fn of_activity(room: &Room, activity: &Activity) -> Vec<Self> {
        let of_team = |team: TeamId| {
            let latest: BTreeMap<usize, &Writing> = room.plans_of(activity.id, team).collect();
            let steps: Vec<PlanStep> =
                latest.into_iter().map(|(round, plan)| PlanStep::of(room, round, plan)).collect();
            (!steps.is_empty()).then(|| Self { team, badge: Badge::team(room, team), steps })
        };
        room.teams().iter().filter_map(|team| of_team(team.id)).collect()
    }

    /// The first plan, if the team has changed it since.
    pub fn first(&self) -> Option<&PlanStep> {
        self.steps.first().filter(|_| self.steps.len() > 1)
    }

    pub fn latest(&self) -> &PlanStep {
        &self.steps[self.steps.len() - 1]
    }
}

impl PlanStep {
    fn of(room: &Room, round: usize, plan: &Writing) -> Self {
        let activity = &room[plan.activity];
        let draw = activity.tournament().and_then(|tournament| tournament.draw.as_ref());
        let before = draw.filter(|_| round > 0).map(|draw| {
            if round < draw.schedule.rounds() {
                Round::in_schedule(&draw.schedule, round)
            } else {
                Round::last(activity.is_against_teacher(room))
            }
        });
        Self {
            before,
            text: plan.text.clone(),
            writing: plan.id,
            on_projector: room.spotlight() == Some(plan.id),
        }
    }
}
