//! The secret is the teacher's to reveal, for one activity or one part of it at a time.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use serde::{Deserialize, Serialize};

use crate::{
    nim::{Board, RuleSet, Setup},
    room::{
        Activity, ActivityId, Change, Game, MapOf, Rejection, Room, SeatId, Stage, TeachingEvent,
    },
};

/// An activity, or one part of an activity that has several.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Scope {
    pub activity: ActivityId,
    pub part: usize,
}

/// What the class has been told.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::room) struct Reveals {
    /// The class has been told that a winning strategy exists.
    announced: bool,
    /// Each with the number of games that the room had started by then.
    scopes: BTreeMap<Scope, usize>,
    rules: HashSet<RuleSet>,
    /// Those of the scopes whose strategy was explained, and not only let out by a replay's verdicts.
    taught: HashSet<Scope>,
    /// What the path has told single students.
    told: HashSet<(SeatId, RuleSet)>,
}

impl Reveals {
    pub fn is_announced(&self) -> bool {
        self.announced
    }

    /// Whether the strategy for this board's rules is out, in whichever activity.
    pub fn covers(&self, board: &Board) -> bool {
        self.rules.contains(&board.rule_set())
    }

    /// Whether this student has been told the strategy, with the class or by the path.
    pub fn covers_for(&self, seat: SeatId, board: &Board) -> bool {
        self.covers(board) || self.told.contains(&(seat, board.rule_set()))
    }

    pub fn tell(&mut self, seat: SeatId, board: &Board) {
        self.told.insert((seat, board.rule_set()));
    }

    /// What one seat was told, the student in the other knows too.
    pub fn credit(&mut self, from: SeatId, to: SeatId) {
        let known = self.told.iter().filter(|(seat, _)| *seat == from);
        let known: Vec<_> = known.map(|(_, rules)| (to, rules.clone())).collect();
        self.told.extend(known);
    }

    pub fn announce(&mut self) {
        self.announced = true;
    }

    pub fn note_taught(&mut self, scope: Scope) {
        self.taught.insert(scope);
    }

    pub fn reveal(&mut self, scope: Scope, setups: &[Setup], games_so_far: usize) {
        self.scopes.entry(scope).or_insert(games_so_far);
        self.rules.extend(setups.iter().map(|setup| setup.board.rule_set()));
    }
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
        self.games().iter().filter(move |game| game.scope() == scope)
    }

    /// The boards that a scope was set up with.
    pub fn setups_in(&self, scope: Scope) -> Vec<Setup> {
        self[scope.activity].plan().setups(scope.part).into_iter().cloned().collect()
    }

    /// The same boards, with the one that had the most moves or marks first.
    pub fn setups_by_play(&self, scope: Scope) -> Vec<Setup> {
        let mut setups = self.setups_in(scope);
        // A tournament's rounds may each have their own piles, and its first board stands for all.
        if self[scope.activity].tournament().is_none() {
            setups.sort_by_cached_key(|setup| {
                let games = self.games_in(scope).filter(|game| game.setup == *setup);
                let is_here =
                    |of| matches!(of, MapOf::Board { activity, .. } if activity == scope.activity);
                let maps = self
                    .maps()
                    .filter(|map| is_here(map.of) && self.mapped_setup(map.of) == Some(setup));
                let marks = maps.map(|map| map.sheet.marks.len());
                Reverse(games.map(|game| game.moves.len()).chain(marks).sum::<usize>())
            });
        }
        setups
    }

    /// The latest part of the current activity that anybody has reached.
    pub fn latest_scope(&self) -> Scope {
        let activity = self.activity();
        let reached = activity.scopes().rfind(|&scope| self.games_in(scope).next().is_some());
        reached.unwrap_or(Scope { activity: activity.id, part: 0 })
    }

    pub fn is_revealed(&self, scope: Scope) -> bool {
        self.reveals.scopes.contains_key(&scope)
    }

    pub fn is_taught(&self, scope: Scope) -> bool {
        self.reveals.taught.contains(&scope)
    }

    /// Whether the class had already been shown its strategy when this game started.
    pub fn started_after_reveal(&self, game: &Game) -> bool {
        self.reveals.scopes.get(&game.scope()).is_some_and(|&earlier| game.id.index() >= earlier)
    }

    /// Whether the strategy for this board's rules is out, in whichever activity.
    pub fn has_revealed(&self, board: &Board) -> bool {
        self.reveals.covers(board)
    }

    pub fn has_revealed_anything(&self) -> bool {
        !self.reveals.scopes.is_empty()
    }
}

pub(in crate::room) fn reveal(room: &Room, scope: Scope) -> Result<Change, Rejection> {
    room.check_scope(scope)?;
    Ok(Change::unless(room.is_taught(scope), TeachingEvent::Revealed { scope }))
}

/// Lets the secret out without teaching it, so the debrief is still to come.
pub(in crate::room) fn show_verdicts(room: &Room, scope: Scope) -> Result<Change, Rejection> {
    room.check_scope(scope)?;
    Ok(Change::unless(room.is_revealed(scope), TeachingEvent::VerdictsShown { scope }))
}
