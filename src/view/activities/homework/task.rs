//! A homework, as one student sees it between their games.

use crate::{
    nim::Setup,
    path::World,
    room::{CHECK_TRIES, CheckScore, Goal, Homework, HomeworkState, Millis, Room, SeatId, Topic},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct HomeworkTask {
    pub title: String,
    pub instructions: String,
    pub due: Millis,
    pub state: HomeworkState,
    /// Each with whether it has been met.
    pub goals: Vec<(Goal, bool)>,
    pub boards: Vec<Setup>,
    pub check: Option<HomeCheck>,
    pub robot_setup: Option<Setup>,
    /// Of the path's levels that it sets.
    pub world: Option<World>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct HomeCheck {
    pub setup: Setup,
    pub tried: usize,
    pub tries_left: usize,
    pub latest: Option<CheckScore>,
    /// They have played no game since.
    pub is_news: bool,
}

impl HomeworkTask {
    pub(in crate::view) fn of(room: &Room, homework: &Homework, seat: SeatId) -> Self {
        let with_state = |&goal: &Goal| (goal, homework.met_at(goal, room, seat).is_some());
        Self {
            title: room.title.clone(),
            instructions: homework.instructions.clone(),
            due: homework.plan.due,
            state: homework.state(room, seat),
            goals: homework.goals.iter().map(with_state).collect(),
            boards: homework.plan.boards.clone(),
            check: HomeCheck::of(room, homework, seat),
            robot_setup: homework.plan.robot_setup().cloned(),
            world: room.activity().levels().first().map(|level| level.series().world),
        }
    }

    /// The first that is still to do, and that can be done.
    pub fn next_goal(&self) -> Option<Goal> {
        let is_spent = self.check.as_ref().is_some_and(|check| check.tries_left == 0);
        let mut to_do = self.goals.iter().filter(|(_, is_met)| !is_met).map(|(goal, _)| *goal);
        to_do.find(|&goal| goal != Goal::PassCheck || !is_spent)
    }

    /// Whether the boards are only there to practise on.
    pub fn has_spare_boards(&self) -> bool {
        !self.goals.iter().any(|(goal, _)| matches!(goal, Goal::Beat(_)))
    }
}

impl HomeCheck {
    fn of(room: &Room, homework: &Homework, seat: SeatId) -> Option<Self> {
        let (plan, _) = homework.plan.check.as_ref()?;
        let tried = homework.tries_of(seat).count();
        let latest = homework.tries_of(seat).next_back();
        let answered_at = latest.and_then(|check| Some(check.answers(seat).last()?.1.at));
        let played_at = room.own_games(seat).next_back().map(|game| game.started_at);
        Some(Self {
            setup: plan.setup.clone(),
            tried,
            tries_left: CHECK_TRIES - tried,
            latest: latest.map(|check| check.score(seat)),
            is_news: answered_at > played_at,
        })
    }
}

/// What the teacher has said about one of the student's inventions.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Feedback {
    pub setup: Setup,
    pub sound: Option<bool>,
    pub reply: String,
}

impl Feedback {
    pub(in crate::view) fn all(room: &Room, seat: SeatId) -> Vec<Self> {
        let mut all = Vec::new();
        for writing in room.writings_of(seat) {
            let has_feedback = writing.sound.is_some() || !writing.reply.is_empty();
            if has_feedback && let Topic::Invention { setup, .. } = &writing.topic {
                let reply = writing.reply.clone();
                all.push(Self { setup: setup.clone(), sound: writing.sound, reply });
            }
        }
        all
    }
}
