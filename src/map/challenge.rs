//! Where a map contradicts itself.

use serde::{Deserialize, Serialize};

use super::{BlankMap, Marks, Piles};
use crate::nim::Move;

/// What keeps a map from being sound, and the position `at` which that shows.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Challenge {
    /// No move is left, and the mark names the wrong winner.
    Ending { at: Piles },
    /// It is marked gold, and this move leaves another gold position.
    BothGold { at: Piles, take: Move },
    /// It is marked as won, and no move leaves a gold position.
    NoWayToGold { at: Piles },
    /// Its mark depends on what this move leaves, which has no mark.
    Unsupported { at: Piles, take: Move },
    /// Every mark fits, and this is the smallest position that has none.
    Unfinished { at: Piles },
}

impl Challenge {
    pub fn at(&self) -> &Piles {
        match self {
            Self::Ending { at }
            | Self::BothGold { at, .. }
            | Self::NoWayToGold { at }
            | Self::Unsupported { at, .. }
            | Self::Unfinished { at } => at,
        }
    }

    /// Whether a mark has to change, and not only be added.
    pub fn is_misfit(&self) -> bool {
        !matches!(self, Self::Unsupported { .. } | Self::Unfinished { .. })
    }
}

impl BlankMap {
    /// The misfit with the fewest coins, or else what is missing. It is `None` for a sound map.
    pub fn challenge(&self, marks: &Marks) -> Option<Challenge> {
        let mark_of = |piles: &Piles| marks.get(piles).copied();
        let mut unsupported = None;
        for challenge in self.positions.iter().filter_map(|at| self.challenge_at(at, mark_of)) {
            if challenge.is_misfit() {
                return Some(challenge);
            }
            unsupported.get_or_insert(challenge);
        }
        unsupported
            .or_else(|| Some(Challenge::Unfinished { at: self.first_unmarked(marks)?.clone() }))
    }

    /// Whether a challenge that was made earlier is still true of these marks.
    pub fn still_stands(&self, challenge: &Challenge, marks: &Marks) -> bool {
        match challenge {
            Challenge::Unfinished { .. } => self.challenge(marks).as_ref() == Some(challenge),
            _ => {
                let now = self.challenge_at(challenge.at(), |piles| marks.get(piles).copied());
                now.as_ref() == Some(challenge)
            }
        }
    }

    /// It is `None` if the position has no mark, or one that fits the marks that it can reach.
    pub(super) fn challenge_at(
        &self,
        piles: &Piles,
        mark_of: impl Fn(&Piles) -> Option<bool>,
    ) -> Option<Challenge> {
        let is_gold = mark_of(piles)?;
        let at = || piles.clone();
        let moves = self.moves_from(piles);
        if moves.is_empty() {
            return (is_gold == self.board().last_loses()).then(|| Challenge::Ending { at: at() });
        }
        if let Some(&(take, _)) = moves.iter().find(|(_, left)| mark_of(left) == Some(true)) {
            return is_gold.then(|| Challenge::BothGold { at: at(), take });
        }
        let unmarked = moves.iter().filter(|(_, left)| mark_of(left).is_none());
        match unmarked.min_by_key(|(_, left)| self.place_of(left)) {
            Some(&(take, _)) => Some(Challenge::Unsupported { at: at(), take }),
            None => (!is_gold).then(|| Challenge::NoWayToGold { at: at() }),
        }
    }
}
