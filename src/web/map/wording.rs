//! What a map says at each of its steps.

use super::part::{MOST_PLACES_LISTED, MapPart};
use crate::{
    map::{Opening, Pattern, Piles},
    nim::Move,
    room::Choice,
    say::{self, map::place},
    text::Text,
};

impl MapPart {
    /// Where the moves lead, and what the student has said about those places. map.js words it the same way.
    pub(super) fn hint(&self, at: &Piles) -> Text {
        let (t, marks) = (self.t, &self.sheet.marks);
        let left: Vec<Piles> =
            self.blank.different_moves_from(at).into_iter().map(|(_, left)| left).collect();
        if left.is_empty() {
            return t.map_hint_no_move();
        }
        let moves = if left.len() <= MOST_PLACES_LISTED {
            t.map_hint_moves(t.one_of(left.iter().map(|piles| place(t, piles))))
        } else {
            t.map_hint_many_moves()
        };
        let marked = match left.iter().find(|piles| marks.get(*piles) == Some(&true)) {
            Some(gold) => t.map_hint_gold(place(t, gold)),
            None if left.iter().all(|piles| marks.contains_key(piles)) => t.map_hint_no_gold(),
            None => t.map_hint_unmarked(),
        };
        t.paragraph([moves, marked])
    }

    /// What a sound map says about the game's start, and so about a prediction.
    pub(super) fn outcome(&self) -> Text {
        let t = self.t;
        let Some(&is_gold) = self.blank.start().and_then(|start| self.sheet.marks.get(&start))
        else {
            return t.map_start_is_beyond();
        };
        let winner = if is_gold { t.map_second_wins() } else { t.map_first_wins() };
        let prediction = self.prediction.map(|first_wins| {
            if first_wins == is_gold { t.map_prediction_wrong() } else { t.map_prediction_right() }
        });
        t.paragraph([winner].into_iter().chain(prediction))
    }

    /// Why the latest pattern has not led on to a proof.
    pub(super) fn pattern_news(&self) -> Option<Text> {
        let marks = &self.sheet.marks;
        Some(match self.blank.flaw_in(self.sheet.pattern.as_ref()?, marks) {
            Some(flaw) => say::map::pattern_flaw(self.t, &self.blank, &flaw, marks),
            None => self.t.map_other_is_not_proved(),
        })
    }

    /// The working of the proof's first step.
    pub(super) fn moves_from_gold(&self, pattern: &Pattern) -> Text {
        let t = self.t;
        let Pattern::Remainders { divisor, gold, .. } = pattern else {
            return t.map_one_pile_changes();
        };
        t.paragraph(gold.iter().map(|&remainder| {
            let moves = self.blank.moves_from(&self.blank.example_of(pattern, remainder));
            let mut reached: Vec<u16> = moves.iter().map(|(_, left)| left[0] % divisor).collect();
            reached.sort_unstable();
            reached.dedup();
            t.map_from_gold_remainder(remainder, t.one_of(reached))
        }))
    }

    pub(super) fn case_label(&self, pattern: &Pattern, case: &Piles) -> Text {
        match (pattern, &case[..]) {
            (Pattern::Remainders { divisor, .. }, [size]) => {
                self.t.map_case_remainder(size % divisor, size)
            }
            (_, &[less, equal]) => self.t.map_case_after_move(equal, equal - less, less),
            _ => Text::default(),
        }
    }

    pub(super) fn replies_to(&self, case: &Piles) -> Vec<Move> {
        self.blank.moves_from(case).into_iter().map(|(take, _)| take).collect()
    }

    /// Plays out the first of the student's replies that misses gold.
    pub(super) fn wrong_reply(&self, pattern: &Pattern) -> Option<Text> {
        let cases = self.blank.cases(pattern);
        let mut replies = cases.iter().zip(self.sheet.replies.iter().copied());
        let (case, reply) =
            replies.find(|&(case, reply)| !self.blank.reaches_gold(pattern, case, reply))?;
        Some(self.misses_gold(case, reply))
    }

    fn misses_gold(&self, from: &Piles, take: Move) -> Text {
        let t = self.t;
        let left = self.blank.after(from, take).unwrap_or_else(|| from.clone());
        t.map_misses_gold(place(t, from), place(t, &left))
    }

    pub(super) fn opening_label(&self, opening: &Opening) -> Text {
        let choice = match *opening {
            Opening::GoSecond => Choice::First(false),
            Opening::Take(take) => Choice::Take(take),
        };
        say::move_label(self.t, &self.blank.setup, &choice)
    }

    /// Why the answer about the far position is right, or wrong.
    pub(super) fn far_news(&self) -> Option<Text> {
        let (t, far) = (self.t, self.blank.far_position());
        Some(match self.sheet.answer? {
            (Opening::GoSecond, true) => t.map_far_is_gold(place(t, &far)),
            (Opening::GoSecond, false) => t.map_far_is_not_gold(place(t, &far)),
            (Opening::Take(take), true) => {
                t.map_far_leaves_gold(place(t, &self.blank.after(&far, take)?))
            }
            (Opening::Take(take), false) => self.misses_gold(&far, take),
        })
    }
}
