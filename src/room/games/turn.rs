//! The turn in progress, and the rules for how a team takes it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::room::{
    Choice, DecisionKind, Rejection, SeatId, TurnRef, count_choices,
    games::events::Decided,
    time::{Moment, check_seconds},
};

/// How a team settles on its move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TeamPolicy {
    /// Each member suggests in private, and then a captain plays.
    #[default]
    Captain,
    Anyone,
    /// Each member votes in private, and the commonest choice is played.
    Vote,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TurnClock {
    pub seconds: u16,
    /// A strict clock plays when it runs out. Any other only nudges.
    #[serde(default)]
    pub strict: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct TurnRules {
    pub decide: TeamPolicy,
    pub clock: Option<TurnClock>,
}

impl TurnRules {
    pub(in crate::room) fn check(self) -> Result<(), Rejection> {
        self.clock.map_or(Ok(()), |clock| check_seconds(clock.seconds))
    }
}

/// Who in a team may play its move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Gate {
    /// Suggestions are still coming in.
    Closed,
    Captain(SeatId),
    Open,
}

/// Names one vote.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ballot {
    pub turn: TurnRef,
    /// The choice of order shares its ply with the first move.
    pub is_about_order: bool,
}

/// How a side voted at one turn.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ClosedVote {
    /// The piles as they stood then.
    pub piles: Vec<u16>,
    /// The most popular comes first.
    pub tally: Vec<(Choice, usize)>,
    /// What the votes decided. It is `None` if the teacher made the move instead.
    pub carried: Option<Choice>,
}

/// The turn in progress.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Turn {
    pub(in crate::room) began: Moment,
    pub(in crate::room) first_suggestion: Option<Moment>,
    pub(in crate::room) captain_since: Option<Moment>,
    pub gate: Gate,
    /// Each member's latest suggestion.
    pub suggestions: HashMap<SeatId, Choice>,
    pub answers: HashMap<SeatId, Choice>,
    /// How often each seat has spoken.
    spoken: HashMap<SeatId, u8>,
}

impl Turn {
    pub(super) fn new(began: Moment) -> Self {
        Self {
            began,
            first_suggestion: None,
            captain_since: None,
            gate: Gate::Closed,
            suggestions: HashMap::new(),
            answers: HashMap::new(),
            spoken: HashMap::new(),
        }
    }

    pub(super) fn times_spoken(&self, seat: SeatId) -> u8 {
        self.spoken.get(&seat).copied().unwrap_or(0)
    }

    pub(super) fn add_decision(&mut self, made: &Decided, moment: Moment) {
        *self.spoken.entry(made.seat).or_default() += 1;
        match made.kind {
            DecisionKind::Suggestion => {
                self.first_suggestion.get_or_insert(moment);
                self.suggestions.insert(made.seat, made.choice);
            }
            DecisionKind::Answer => {
                self.answers.insert(made.seat, made.choice);
            }
            DecisionKind::Move | DecisionKind::Debrief => {}
        }
    }

    pub(in crate::room) fn name_captain(&mut self, seat: SeatId, moment: Moment) {
        self.gate = Gate::Captain(seat);
        self.captain_since = Some(moment);
    }

    pub(in crate::room) fn throw_open(&mut self) {
        self.gate = Gate::Open;
    }

    /// Forgets a seat that has left its team.
    pub(super) fn forget(&mut self, seat: SeatId) {
        self.suggestions.remove(&seat);
        self.answers.remove(&seat);
        if self.gate == Gate::Captain(seat) {
            self.gate = Gate::Closed;
        }
        if self.suggestions.is_empty() {
            self.first_suggestion = None;
        }
    }

    /// The suggestions with their votes, the most popular first.
    pub fn tally(&self) -> Vec<(Choice, usize)> {
        count_choices(self.suggestions.values().copied())
    }
}
