//! Who was on each side of a game, and for which turns.
//!
//! It follows the teams only while the game runs, so no later shuffle, move or join rewrites it.

use std::collections::BTreeSet;

use crate::room::{SeatId, Side};

/// One student's unbroken time on one side.
///
/// Turns are numbered as moves are, and the choice of order is turn 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Spell {
    pub seat: SeatId,
    pub side: Side,
    pub first_turn: u32,
    /// The turn during which they left. `None` if they stayed.
    pub left_in_turn: Option<u32>,
    /// They came after the game had started.
    pub late: bool,
}

/// Who played for each side, in the order in which their spells began.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct LineUps(Vec<Spell>);

impl LineUps {
    pub fn spells(&self) -> &[Spell] {
        &self.0
    }

    /// For a student who changed sides, the later one.
    pub fn side_of(&self, seat: SeatId) -> Option<Side> {
        self.0.iter().rfind(|spell| spell.seat == seat).map(|spell| spell.side)
    }

    /// Everyone who was ever on this side.
    pub fn seats(&self, side: Side) -> BTreeSet<SeatId> {
        self.0.iter().filter(|spell| spell.side == side).map(|spell| spell.seat).collect()
    }

    /// Those who have been on this side from the start, and still are.
    pub(in crate::room) fn starters(&self, side: Side) -> BTreeSet<SeatId> {
        self.staying(side).filter(|spell| !spell.late).map(|spell| spell.seat).collect()
    }

    fn staying(&self, side: Side) -> impl Iterator<Item = &Spell> {
        self.0.iter().filter(move |spell| spell.side == side && spell.left_in_turn.is_none())
    }

    pub(super) fn start_with(&mut self, side: Side, members: &[SeatId]) {
        let spell = |&seat| Spell { seat, side, first_turn: 0, left_in_turn: None, late: false };
        self.0.extend(members.iter().map(spell));
    }

    /// Makes `members`, which are in order, the ones who are on this side from this turn on.
    pub(super) fn follow(&mut self, side: Side, members: &[SeatId], turn: u32) {
        let so_far: BTreeSet<SeatId> = self.staying(side).map(|spell| spell.seat).collect();
        for spell in self.0.iter_mut().filter(|spell| spell.side == side) {
            if spell.left_in_turn.is_none() && members.binary_search(&spell.seat).is_err() {
                spell.left_in_turn = Some(turn);
            }
        }
        for &seat in members.iter().filter(|seat| !so_far.contains(seat)) {
            self.0.push(Spell { seat, side, first_turn: turn, left_in_turn: None, late: true });
        }
    }

    /// After an undo, no spell begins or ends later than the turn that is open again.
    pub(super) fn rewind_to(&mut self, turn: u32) {
        for spell in &mut self.0 {
            spell.first_turn = spell.first_turn.min(turn);
            spell.left_in_turn = spell.left_in_turn.map(|left| left.min(turn));
        }
    }

    /// A second seat that happened to land among the opponents does not give a student their result.
    pub(super) fn credit(&mut self, from: SeatId, to: SeatId) {
        if let Some(own_side) = self.side_of(to) {
            self.0.retain(|spell| spell.seat != from || spell.side == own_side);
        }
        for spell in self.0.iter_mut().filter(|spell| spell.seat == from) {
            spell.seat = to;
        }
    }

    /// Somebody who came and went within one turn, and said nothing in it, did not play.
    pub(super) fn drop_passers_by(&mut self, spoke: impl Fn(SeatId, u32) -> bool) {
        self.0.retain(|spell| {
            spell.left_in_turn != Some(spell.first_turn) || spoke(spell.seat, spell.first_turn)
        });
    }

    /// Nor did somebody who came only for the last turn, and said nothing.
    pub(super) fn drop_last_comers(&mut self, last_turn: u32, spoke: impl Fn(SeatId, u32) -> bool) {
        self.0.retain(|spell| {
            !spell.late || spell.first_turn < last_turn || spoke(spell.seat, spell.first_turn)
        });
    }
}
