//! A student's way from a blank map to a proof: marks, a challenge, a pattern, replies, and a last question.
//!
//! As in a room, judging an [`Attempt`] gives an [`Entry`], and only an entry changes the worksheet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BlankMap, Challenge, MAX_DIVISOR, Marks, Opening, Pattern, Piles, Shape};
use crate::nim::Move;

/// A map with fewer positions than this can be got right by luck.
pub(crate) const FEWEST_TELLING_POSITIONS: usize = 8;

/// How far a map has got. Each milestone includes those before it.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Milestone {
    #[default]
    Begun,
    /// A challenge has found every position marked, and every mark fitting.
    Sound,
    /// The student has stated a pattern that is true at every size.
    Pattern,
    Proof,
}

serde_plain::derive_display_from_serialize!(Milestone);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Attempt {
    /// `None` takes a mark away.
    Mark(Vec<(Piles, Option<bool>)>),
    /// Marks every position that has no mark as not gold.
    MarkTheRest,
    Challenge,
    Claim(Pattern),
    /// A move for each of the pattern's cases.
    Prove(Vec<Move>),
    Answer(Opening),
}

/// An attempt with its outcome. These are stored, so add to them and never change them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    Marked(Vec<(Piles, Option<bool>)>),
    Challenged(Challenge),
    FoundSound { has_rule: bool },
    Claimed { pattern: Pattern, holds: bool },
    Replied { replies: Vec<Move>, are_right: bool },
    Answered { opening: Opening, is_right: bool },
}

/// Why an attempt cannot be judged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum MapFault {
    /// The board has chance or doubling.
    NoMap,
    NotOnMap(Piles),
    /// The step before it has not been done, or the board has no such step.
    TooSoon,
    Divisor,
    NoRemainders,
    Remainder {
        remainder: u16,
        divisor: u16,
    },
    /// A pattern cannot start beyond this size, since the sizes before it need their marks.
    Start {
        latest: usize,
    },
    MissingReply,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Worksheet {
    pub marks: Marks,
    pub milestone: Milestone,
    /// The latest, which the marks may since have answered.
    pub challenge: Option<Challenge>,
    /// How many times a challenge has shown a misfit.
    pub corrections: usize,
    pub pattern: Option<Pattern>,
    pub replies: Vec<Move>,
    /// The latest answer to the last question, and whether it is right.
    pub answer: Option<(Opening, bool)>,
    /// The board has a pattern to prove. That is known once the map is sound.
    has_rule: bool,
}

impl Worksheet {
    /// Whether all has been done that this board allows.
    pub fn is_finished(&self) -> bool {
        let has_no_proof_to_make = self.milestone == Milestone::Sound && !self.has_rule;
        has_no_proof_to_make || matches!(self.answer, Some((_, true)))
    }

    /// Whether it has so many marks that getting them all right shows something.
    pub fn is_telling(&self) -> bool {
        self.marks.len() >= FEWEST_TELLING_POSITIONS
    }

    /// Judges an attempt and enters it. Nothing is entered for one that is repeated, or whose step is over.
    pub fn attempt(
        &mut self,
        blank: &BlankMap,
        attempt: Attempt,
    ) -> Result<Option<Entry>, MapFault> {
        let entry = self.judge(blank, attempt)?;
        if let Some(entry) = &entry {
            self.enter(entry);
        }
        Ok(entry)
    }

    fn judge(&self, blank: &BlankMap, attempt: Attempt) -> Result<Option<Entry>, MapFault> {
        let needed = match attempt {
            Attempt::Mark(_) | Attempt::MarkTheRest | Attempt::Challenge => Milestone::Begun,
            Attempt::Claim(_) => Milestone::Sound,
            Attempt::Prove(_) => Milestone::Pattern,
            Attempt::Answer(_) => Milestone::Proof,
        };
        if self.milestone < needed {
            return Err(MapFault::TooSoon);
        }
        if self.milestone > needed {
            return Ok(None);
        }
        let pattern = || self.pattern.as_ref().ok_or(MapFault::TooSoon);
        Ok(match attempt {
            Attempt::Mark(marks) => self.judge_marks(blank, marks)?,
            Attempt::MarkTheRest => {
                let unmarked =
                    blank.positions.iter().filter(|piles| !self.marks.contains_key(*piles));
                self.judge_marks(
                    blank,
                    unmarked.map(|piles| (piles.clone(), Some(false))).collect(),
                )?
            }
            Attempt::Challenge => match blank.challenge(&self.marks) {
                None => Some(Entry::FoundSound { has_rule: blank.has_provable_rule() }),
                same if same == self.challenge => None,
                challenge => challenge.map(Entry::Challenged),
            },
            Attempt::Claim(pattern) => {
                check_pattern(blank, &pattern)?;
                let is_new = self.pattern.as_ref() != Some(&pattern);
                is_new
                    .then(|| Entry::Claimed { holds: blank.holds(&pattern, &self.marks), pattern })
            }
            Attempt::Prove(replies) => {
                let (pattern, cases) = (pattern()?, blank.cases(pattern()?));
                if replies.len() != cases.len() {
                    return Err(MapFault::MissingReply);
                }
                let mut pairs = cases.iter().zip(&replies);
                let are_right =
                    pairs.all(|(case, &reply)| blank.reaches_gold(pattern, case, reply));
                (replies != self.replies).then_some(Entry::Replied { replies, are_right })
            }
            Attempt::Answer(opening) => {
                let is_right = blank.wins_far_position(pattern()?, opening);
                let is_new =
                    self.answer.is_none_or(|(said, was_right)| !was_right && said != opening);
                is_new.then_some(Entry::Answered { opening, is_right })
            }
        })
    }

    /// Of two marks for one position, the later stands.
    fn judge_marks(
        &self,
        blank: &BlankMap,
        marks: Vec<(Piles, Option<bool>)>,
    ) -> Result<Option<Entry>, MapFault> {
        let mut changes = BTreeMap::new();
        for (piles, mark) in marks {
            changes.insert(blank.find(&piles).ok_or(MapFault::NotOnMap(piles))?, mark);
        }
        changes.retain(|piles, mark| self.marks.get(piles) != mark.as_ref());
        Ok((!changes.is_empty()).then(|| Entry::Marked(changes.into_iter().collect())))
    }

    pub fn enter(&mut self, entry: &Entry) {
        match entry {
            Entry::Marked(changes) => {
                for (piles, mark) in changes {
                    match *mark {
                        Some(is_gold) => self.marks.insert(piles.clone(), is_gold),
                        None => self.marks.remove(piles),
                    };
                }
            }
            Entry::Challenged(challenge) => {
                self.corrections += usize::from(challenge.is_misfit());
                self.challenge = Some(challenge.clone());
            }
            Entry::FoundSound { has_rule } => {
                (self.milestone, self.has_rule, self.challenge) =
                    (Milestone::Sound, *has_rule, None);
            }
            Entry::Claimed { pattern, holds } => {
                self.pattern = Some(pattern.clone());
                self.milestone = if *holds { Milestone::Pattern } else { Milestone::Sound };
            }
            Entry::Replied { replies, are_right } => {
                self.replies.clone_from(replies);
                self.milestone = if *are_right { Milestone::Proof } else { Milestone::Pattern };
            }
            Entry::Answered { opening, is_right } => self.answer = Some((*opening, *is_right)),
        }
    }
}

fn check_pattern(blank: &BlankMap, pattern: &Pattern) -> Result<(), MapFault> {
    let is_for_one_pile = matches!(pattern, Pattern::Remainders { .. });
    if !blank.takes_patterns() || is_for_one_pile != (blank.shape == Shape::Strip) {
        return Err(MapFault::TooSoon);
    }
    match *pattern {
        Pattern::Remainders { divisor, .. } | Pattern::EqualRemainders { divisor }
            if !(2..=MAX_DIVISOR).contains(&divisor) =>
        {
            Err(MapFault::Divisor)
        }
        Pattern::Remainders { from, .. } if usize::from(from) > blank.positions.len() => {
            Err(MapFault::Start { latest: blank.positions.len() })
        }
        Pattern::Remainders { divisor, ref gold, .. } => match gold.last() {
            None => Err(MapFault::NoRemainders),
            Some(&remainder) if remainder >= divisor => {
                Err(MapFault::Remainder { remainder, divisor })
            }
            Some(_) => Ok(()),
        },
        _ => Ok(()),
    }
}
