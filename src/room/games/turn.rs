//! The turn in progress, and the rules for how a team takes it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::room::{
    Choice, Rejection, SeatId, count_choices,
    time::{Moment, check_seconds},
};

/// How a team settles on its move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TeamPolicy {
    /// Each member proposes in private, and then a captain plays.
    #[default]
    Captain,
    Anyone,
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
    pub(in crate::room) fn check(self) -> Result<Self, Rejection> {
        self.clock.map_or(Ok(()), |clock| check_seconds(clock.seconds)).map(|()| self)
    }
}

/// Who in a team may play its move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Gate {
    /// Proposals are still coming in.
    Closed,
    Captain(SeatId),
    Open,
}

/// The turn in progress.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Turn {
    pub(in crate::room) began: Moment,
    pub(in crate::room) first_proposal: Option<Moment>,
    pub(in crate::room) captain_since: Option<Moment>,
    pub gate: Gate,
    /// Each member's latest proposal.
    pub proposals: HashMap<SeatId, Choice>,
    pub answers: HashMap<SeatId, Choice>,
    /// How often each seat has spoken.
    pub(in crate::room) spoken: HashMap<SeatId, u8>,
}

impl Turn {
    pub(in crate::room) fn new(began: Moment) -> Self {
        Self {
            began,
            first_proposal: None,
            captain_since: None,
            gate: Gate::Closed,
            proposals: HashMap::new(),
            answers: HashMap::new(),
            spoken: HashMap::new(),
        }
    }

    /// Forgets a seat that has left its team.
    pub(in crate::room) fn forget(&mut self, seat: SeatId) {
        self.proposals.remove(&seat);
        self.answers.remove(&seat);
        if self.gate == Gate::Captain(seat) {
            self.gate = Gate::Closed;
        }
        if self.proposals.is_empty() {
            self.first_proposal = None;
        }
    }

    /// The proposals with their votes, the most popular first.
    pub fn tally(&self) -> Vec<(Choice, usize)> {
        count_choices(self.proposals.values().copied())
    }
}
