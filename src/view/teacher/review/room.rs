//! The review of a whole room.

use super::class::ClassReview;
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
    /// Of the latest final.
    pub result: Option<FinalResult>,
    pub can_debrief: bool,
    /// A debrief is on the projector now.
    pub in_debrief: bool,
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
    pub fn of(room: &Room, solvers: &SolverSet) -> Self {
        let mut latest_first = room.activities().iter().rev();
        let review = |evidence| ClassReview::of(room, &evidence, solvers);
        Self {
            code: room.code,
            title: room.title.clone(),
            opened_at: room.opened_at,
            simulated: room.options.simulated,
            students: room.seat_count(),
            result: latest_first.find_map(|activity| FinalResult::of(room, activity)),
            can_debrief: room.can_debrief(),
            in_debrief: room.debrief.is_some(),
            secrets: room.scopes().map(|scope| Secrecy::of(room, scope)).collect(),
            rule_sets: Evidence::gather(room, solvers).into_iter().map(review).collect(),
        }
    }

    /// What a debrief would be about, if one can be held now.
    pub fn debrief_scope(&self) -> Option<Scope> {
        if !self.can_debrief {
            return None;
        }
        self.secrets.iter().rfind(|secret| secret.played).map(|secret| secret.scope)
    }

    /// Whether this needs a debrief button of its own, beside the one for [`Self::debrief_scope`].
    pub fn offers_debrief_of(&self, secret: &Secrecy) -> bool {
        self.can_debrief && self.secrets.len() > 1 && secret.played
    }

    /// The place of the rule set that was asked for, or else of the first with the most games.
    pub fn rule_set_to_show(&self, asked: Option<usize>) -> usize {
        match asked {
            Some(place) if place < self.rule_sets.len() => place,
            _ => {
                let most_games = self.rule_sets.iter().map(|class| class.games).max();
                self.rule_sets.iter().position(|class| Some(class.games) == most_games).unwrap_or(0)
            }
        }
    }
}

impl Secrecy {
    fn of(room: &Room, scope: Scope) -> Self {
        Self {
            scope,
            setups: room.setups_in(scope),
            revealed: room.is_revealed(scope),
            played: room.games_in(scope).next().is_some(),
        }
    }
}
