//! The teacher's review of a room. All of it is secret from the class.

mod class;
mod students;

pub(crate) use class::{ClassReview, Period, TeamLine};
pub(crate) use students::{StudentLine, StudentReview};

use crate::{
    insight::{Evidence, SolverSet},
    nim::Setup,
    room::{Code, Millis, Room, Scope},
    view::FinalResult,
};

#[derive(Debug)]
pub(crate) struct Review {
    pub code: Code,
    pub title: String,
    pub opened_at: Millis,
    pub simulated: bool,
    pub students: usize,
    pub result: Option<FinalResult>,
    pub can_debrief: bool,
    pub secrets: Vec<Secrecy>,
    /// One for each set of rules that was played.
    pub rule_sets: Vec<ClassReview>,
}

/// An activity or part, and whether the class has been told its strategy.
#[derive(Debug)]
pub(crate) struct Secrecy {
    pub scope: Scope,
    pub setups: Vec<Setup>,
    pub revealed: bool,
    pub played: bool,
}

impl Review {
    /// What a debrief would be about, if one can be held now.
    pub fn latest_secret(&self) -> Option<&Secrecy> {
        self.secrets.iter().rfind(|secret| secret.played && self.can_debrief)
    }

    pub fn of(room: &Room, solvers: &SolverSet) -> Self {
        let secret = |scope| Secrecy {
            scope,
            setups: room.setups_in(scope),
            revealed: room.is_revealed(scope),
            played: room.games_in(scope).next().is_some(),
        };
        let evidence = Evidence::gather(room, solvers);
        Self {
            code: room.code,
            title: room.title.clone(),
            opened_at: room.opened_at,
            simulated: room.options.simulated,
            students: room.recorded_seats().count(),
            result: room
                .activities()
                .iter()
                .rev()
                .find_map(|activity| FinalResult::of(room, activity)),
            can_debrief: room.can_debrief(),
            secrets: room.scopes().map(secret).collect(),
            rule_sets: evidence
                .iter()
                .map(|evidence| ClassReview::of(room, evidence, solvers))
                .collect(),
        }
    }
}
