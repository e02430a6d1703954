//! Who played on each side of a recorded game.

use super::RecordedName;
use crate::{
    room::{Game, Room, Side, Spell},
    view::Badge,
};

#[derive(Debug)]
pub(crate) struct LineUp {
    pub side: Badge,
    pub members: Vec<LineUpMember>,
}

#[derive(Debug)]
pub(crate) struct LineUpMember {
    pub name: RecordedName,
    /// The number of a move, for somebody who missed the beginning.
    pub joined_at: Option<u32>,
    /// The number of a move, for somebody who missed the end.
    pub left_at: Option<u32>,
}

impl LineUp {
    /// The sides whose badges do not already say who played.
    pub fn of_game(room: &Room, game: &Game) -> Vec<Self> {
        let line_ups = Side::BOTH.into_iter().map(|side| Self::of(room, game, side));
        line_ups.filter(Self::adds_to_badge).collect()
    }

    fn of(room: &Room, game: &Game, side: Side) -> Self {
        let spells = game.line_ups.spells().iter().filter(|spell| spell.side == side);
        Self {
            side: Badge::in_game(room, game, side),
            members: spells.map(|spell| LineUpMember::of(room, spell)).collect(),
        }
    }

    fn adds_to_badge(&self) -> bool {
        self.side.is_team() || self.members.iter().any(|member| member.name.removed)
    }
}

impl LineUpMember {
    fn of(room: &Room, spell: &Spell) -> Self {
        Self {
            name: RecordedName::of(room, spell.seat),
            joined_at: (spell.first_turn > 0).then_some(spell.first_turn),
            // Whoever left during the choice of order was gone by the first move.
            left_at: spell.left_in_turn.map(|turn| turn.max(1)),
        }
    }
}
