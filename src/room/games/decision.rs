//! What students say that they would do. All analysis is over these.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    nim::{Judgement, Move, Position, Solver},
    room::{Millis, TeamId, games::events::Decided},
};

/// What a turn asks for: who starts, and after that a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Choice {
    /// Whether the choosing side goes first.
    First(bool),
    Take(Move),
}

impl Choice {
    pub fn take(self) -> Option<Move> {
        if let Self::Take(take) = self { Some(take) } else { None }
    }

    pub fn judge(self, solver: &Solver, position: &Position) -> Judgement {
        match self {
            Self::First(first) => solver.judge_order(first),
            Self::Take(take) => solver.judge(position, take),
        }
    }
}

/// Each choice with its votes, the most popular first.
pub(crate) fn count_choices(choices: impl Iterator<Item = Choice>) -> Vec<(Choice, usize)> {
    let mut votes: HashMap<Choice, usize> = HashMap::new();
    for choice in choices {
        *votes.entry(choice).or_default() += 1;
    }
    let mut tally: Vec<_> = votes.into_iter().collect();
    tally.sort_by_key(|&(choice, votes)| (std::cmp::Reverse(votes), choice));
    tally
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DecisionKind {
    Move,
    #[serde(rename = "proposal")]
    Suggestion,
    /// A student who was watching said what they would play.
    Answer,
    /// An answer to a question about this game, after it was played.
    Debrief,
}

impl DecisionKind {
    /// Whether it comes from a student whose side is to act.
    pub(super) fn is_for_a_side(self) -> bool {
        matches!(self, Self::Move | Self::Suggestion)
    }
}

serde_plain::derive_display_from_serialize!(DecisionKind);

/// "At this position I would choose this", with what the student had been told by then.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Decision {
    pub made: Decided,
    pub at: Millis,
    pub team: TeamId,
    pub position: Position,
    pub after_announcement: bool,
    pub after_reveal: bool,
    pub undone: bool,
    /// Another of the student's decisions is the one that counts for this turn.
    pub duplicate: bool,
}

impl Decision {
    /// Only a first answer shows what a student thinks by themselves.
    pub fn counts(&self) -> bool {
        self.made.first && !self.undone && !self.duplicate
    }

    /// Whether a score can count it. A debrief asks about a move that the class has seen played.
    pub fn is_evidence(&self) -> bool {
        self.counts() && self.made.kind != DecisionKind::Debrief
    }
}
