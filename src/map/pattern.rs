//! A rule for which positions are gold, and the finite check that proves it at every size.
//!
//! Say that a pattern repeats every m from t on, and that the biggest take is k. From t + k on, a
//! position and the one m coins above it have the same moves, which reach the same marks. So if the
//! marks fit at every size below t + m + k, they fit at all sizes. On two piles, the same holds of
//! each pile.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{BlankMap, Challenge, Marks, Piles, Shape, blank::squares};
use crate::nim::{Move, Take};

/// A proof has a line for each remainder and a button for each take, so both are kept small.
pub(crate) const MAX_DIVISOR: u16 = 60;
const MAX_TAKE_ON_ONE_PILE: u16 = 60;
const MAX_TAKE_ON_TWO_PILES: u16 = 15;
/// How far the true marks of one pile are worked out, in looking for their pattern.
const SIZES_SEARCHED: u16 = 320;
/// The last question is about a pile that no map reaches.
const FAR_PILE: u16 = 1000;
/// Where any amount may be taken, only these are asked about.
const SAMPLE_TAKES: [u16; 3] = [1, 2, 4];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pattern {
    /// On one pile. Below `from`, the map's own marks stand.
    Remainders {
        from: u16,
        divisor: u16,
        gold: BTreeSet<u16>,
    },
    EqualPiles,
    EqualRemainders {
        divisor: u16,
    },
    /// The student sees another pattern, which cannot be put to the test.
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PatternFlaw {
    /// The student's own map says otherwise about this position.
    DiffersFromMap { at: Piles },
    /// It agrees with the map, and goes wrong beyond it.
    Misfit(Challenge),
}

/// How somebody who may choose the order would begin.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opening {
    GoSecond,
    Take(Move),
}

impl Pattern {
    /// It is `None` where the pattern says nothing.
    pub fn says(&self, piles: &[u16]) -> Option<bool> {
        match (self, piles) {
            (Self::Remainders { from, divisor, gold }, [size]) if size >= from => {
                Some(gold.contains(&(size % divisor)))
            }
            (Self::EqualPiles, [one, other]) => Some(one == other),
            (Self::EqualRemainders { divisor }, [one, other]) => {
                Some(one % divisor == other % divisor)
            }
            _ => None,
        }
    }
}

/// Testing a student's pattern.
impl BlankMap {
    /// Whether a sound map of this board leads on to a pattern.
    pub fn takes_patterns(&self) -> bool {
        let take = self.board().take();
        match self.shape {
            Shape::Strip => take.most() <= MAX_TAKE_ON_ONE_PILE,
            Shape::Grid { .. } => *take == Take::Any || take.most() <= MAX_TAKE_ON_TWO_PILES,
            Shape::List => false,
        }
    }

    /// The smallest place at which a pattern fails. `marks` are those of a sound map.
    pub fn flaw_in(&self, pattern: &Pattern, marks: &Marks) -> Option<PatternFlaw> {
        let differs =
            |at: &&Piles| pattern.says(at).is_some_and(|said| Some(&said) != marks.get(*at));
        if let Some(at) = self.positions.iter().find(differs) {
            return Some(PatternFlaw::DiffersFromMap { at: at.clone() });
        }
        let mark_of = |piles: &Piles| pattern.says(piles).or_else(|| marks.get(piles).copied());
        let deciding = self.positions_that_decide(pattern);
        deciding.iter().find_map(|at| self.challenge_at(at, mark_of)).map(PatternFlaw::Misfit)
    }

    /// Whether it is true at every size.
    pub fn holds(&self, pattern: &Pattern, marks: &Marks) -> bool {
        *pattern != Pattern::Other && self.flaw_in(pattern, marks).is_none()
    }

    /// A pattern that fits at all of these fits everywhere.
    fn positions_that_decide(&self, pattern: &Pattern) -> Vec<Piles> {
        // With any take, equal remainders fail at (0, m). Equal piles are true by copying, unless
        // the last move loses or a move takes from both, and each of those fails by (1, 1).
        let biggest_take =
            if *self.board().take() == Take::Any { 1 } else { self.board().take().most() };
        match *pattern {
            Pattern::Remainders { from, divisor, .. } => {
                (0..from + divisor + biggest_take).map(|size| vec![size]).collect()
            }
            // With a biggest take, equal piles fail by (0, k + 1).
            Pattern::EqualPiles => squares(biggest_take + 1, biggest_take + 1),
            Pattern::EqualRemainders { divisor } => {
                squares(divisor + biggest_take, divisor + biggest_take)
            }
            Pattern::Other => Vec::new(),
        }
    }

    /// The positions from which a proof has to show a move to gold.
    ///
    /// One pile has one for each remainder that is not gold. Two piles have one for each move that
    /// spoils a pair of equal piles.
    pub fn cases(&self, pattern: &Pattern) -> Vec<Piles> {
        let take = self.board().take();
        if let Pattern::Remainders { gold, divisor, .. } = pattern {
            let others = (0..*divisor).filter(|remainder| !gold.contains(remainder));
            return others.map(|remainder| self.example_of(pattern, remainder)).collect();
        }
        let amounts: Vec<u16> = match take {
            Take::Any => SAMPLE_TAKES.to_vec(),
            _ => take.amounts(take.most(), None).collect(),
        };
        let equal = amounts.last().map_or(0, |biggest| 2 * biggest);
        amounts.iter().map(|amount| vec![equal - amount, equal]).collect()
    }

    /// A pile with this remainder, so big that every move from it stays within the pattern.
    pub fn example_of(&self, pattern: &Pattern, remainder: u16) -> Piles {
        let Pattern::Remainders { from, divisor, .. } = *pattern else { return Vec::new() };
        let least = from + self.board().take().most();
        vec![least.saturating_sub(remainder).next_multiple_of(divisor) + remainder]
    }

    pub fn reaches_gold(&self, pattern: &Pattern, from: &[u16], take: Move) -> bool {
        self.after(from, take).and_then(|left| pattern.says(&left)) == Some(true)
    }

    /// A position that only a pattern can answer for.
    pub fn far_position(&self) -> Piles {
        if self.shape == Shape::Strip { vec![FAR_PILE] } else { vec![FAR_PILE - 2, FAR_PILE] }
    }

    /// The answers to choose from there.
    pub fn far_openings(&self) -> Vec<Opening> {
        let board = self.board();
        let position = board.position_of(&self.far_position());
        let is_offered =
            |take: &Move| *board.take() != Take::Any || SAMPLE_TAKES.contains(&take.amount());
        let takes = board.legal_moves(&position).filter(is_offered).map(Opening::Take);
        takes.chain([Opening::GoSecond]).collect()
    }

    pub fn wins_far_position(&self, pattern: &Pattern, opening: Opening) -> bool {
        match opening {
            Opening::GoSecond => pattern.says(&self.far_position()) == Some(true),
            Opening::Take(take) => self.reaches_gold(pattern, &self.far_position(), take),
        }
    }
}

/// The board's true pattern, which is the secret.
impl BlankMap {
    /// The simplest pattern that is true at every size, if there is one that a student could state.
    pub fn rule(&self) -> Option<Pattern> {
        if !self.takes_patterns() {
            return None;
        }
        if self.shape == Shape::Strip {
            return self.rule_of_one_pile();
        }
        let marks = self.answer();
        let by_remainders =
            (2..=MAX_TAKE_ON_TWO_PILES + 1).map(|divisor| Pattern::EqualRemainders { divisor });
        [Pattern::EqualPiles]
            .into_iter()
            .chain(by_remainders)
            .find(|pattern| self.holds(pattern, &marks))
    }

    /// Whether there is a rule, and the map goes far enough to prove it from.
    pub fn has_provable_rule(&self) -> bool {
        match self.rule() {
            Some(Pattern::Remainders { from, .. }) => usize::from(from) <= self.positions.len(),
            other => other.is_some(),
        }
    }

    /// Once k marks in a row have come round again, all the later ones do.
    fn rule_of_one_pile(&self) -> Option<Pattern> {
        let amounts: Vec<u16> = self.board().take().amounts(SIZES_SEARCHED, None).collect();
        let mut is_gold: Vec<bool> = Vec::new();
        for size in 0..SIZES_SEARCHED {
            let mut left = amounts.iter().filter_map(|&amount| size.checked_sub(amount)).peekable();
            is_gold.push(match left.peek() {
                None => !self.board().last_loses(),
                Some(_) => left.all(|left| !is_gold[usize::from(left)]),
            });
        }
        let mark = |size: u16| is_gold[usize::from(size)];
        (1..=MAX_DIVISOR).find_map(|divisor| {
            let last_odd =
                (0..SIZES_SEARCHED - divisor).rfind(|&size| mark(size) != mark(size + divisor));
            let from = last_odd.map_or(0, |size| size + 1);
            let has_come_round = from + divisor + self.board().take().most() <= SIZES_SEARCHED;
            let gold = (from..from + divisor).filter(|&size| mark(size)).map(|size| size % divisor);
            has_come_round.then(|| Pattern::Remainders { from, divisor, gold: gold.collect() })
        })
    }
}
