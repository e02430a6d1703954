//! The secret is the teacher's to reveal, for one activity or one part of it at a time.

use serde::{Deserialize, Serialize};

use crate::{
    nim::Setup,
    room::{Activity, ActivityId, Event, Game, Rejection, Room, Stage},
};

/// An activity, or one part of an activity that has several.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Scope {
    pub activity: ActivityId,
    pub part: usize,
}

impl Game {
    pub fn scope(&self) -> Scope {
        let part = if let Stage::Pairs { part, .. } = self.stage { part } else { 0 };
        Scope { activity: self.activity, part }
    }
}

impl Activity {
    pub fn scopes(&self) -> impl DoubleEndedIterator<Item = Scope> {
        (0..self.plan().parts()).map(|part| Scope { activity: self.id, part })
    }
}

impl Room {
    /// Every scope so far, oldest first.
    pub fn scopes(&self) -> impl DoubleEndedIterator<Item = Scope> {
        self.activities.iter().flat_map(Activity::scopes)
    }

    pub fn check_scope(&self, scope: Scope) -> Result<Scope, Rejection> {
        self.scopes().find(|&known| known == scope).ok_or(Rejection::NotNow)
    }

    pub fn games_in(&self, scope: Scope) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.iter().filter(move |game| game.scope() == scope)
    }

    /// The boards that a scope was set up with.
    pub fn setups_in(&self, scope: Scope) -> Vec<Setup> {
        self[scope.activity].plan().setups(scope.part).into_iter().cloned().collect()
    }

    pub fn is_revealed(&self, scope: Scope) -> bool {
        self.revealed.contains(&scope)
    }

    pub fn has_revealed_anything(&self) -> bool {
        !self.revealed.is_empty()
    }

    pub(in crate::room) fn reveal(&self, scope: Scope) -> Result<Option<Event>, Rejection> {
        Ok((!self.is_revealed(self.check_scope(scope)?)).then_some(Event::Revealed { scope }))
    }

    pub(in crate::room) fn apply_reveal(&mut self, scope: Scope) {
        self.revealed.insert(scope);
        let setups = self.setups_in(scope);
        self.revealed_rules.extend(setups.iter().map(|setup| setup.board.rule_set()));
    }
}
