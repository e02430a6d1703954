//! The words for the path's worlds, levels and hints.

use super::{board::size, board_name, map::place};
use crate::{
    path::{Goal, Hint, Level, World},
    text::{Language, Text},
};

const MOST_PILES_LISTED: usize = 4;

pub(crate) fn world(t: &Language, world: &World) -> Text {
    match world {
        World::Coins => t.world_coins(),
        World::Rules => t.world_rules(),
        World::Mirrors => t.world_mirrors(),
        World::Queen => t.world_queen(),
        World::Piles => t.world_piles(),
    }
}

pub(crate) fn beaten(t: &Language, world: World) -> Text {
    match world {
        World::Coins => t.path_beat_tortoise(),
        World::Rules => t.path_beat_fox(),
        World::Mirrors => t.path_beat_butterfly(),
        World::Queen => t.path_beat_dragon(),
        World::Piles => t.path_beat_robot(),
    }
}

/// "7 coins". It has the rules too, in the one world where they differ from level to level.
pub(crate) fn name(t: &Language, level: &Level) -> Text {
    let setup = level.setup();
    let is_long = setup.board.piles().len() > MOST_PILES_LISTED;
    let board = if level.series().world == World::Rules || is_long {
        board_name(t, setup)
    } else {
        size(t, setup)
    };
    match level.goal {
        Goal::Win | Goal::WinGoingFirst => board,
        Goal::Puzzles => t.path_puzzles(),
        Goal::Map => t.path_map_of(board),
    }
}

/// What is written on its stone: "7", "3·5" or "7×3".
pub(crate) fn label(level: &Level) -> Text {
    let piles = level.setup().board.piles();
    Text::formula(match level.goal {
        Goal::Puzzles => "?".to_owned(),
        Goal::Map => "🗺\u{fe0f}".to_owned(),
        _ if piles.len() > MOST_PILES_LISTED => format!("{}×{}", piles.len(), piles[0]),
        _ => piles.iter().map(u16::to_string).collect::<Vec<_>>().join("·"),
    })
}

/// `may_choose` is whether the learner chooses who starts.
pub(crate) fn hint(t: &Language, hint: &Hint, may_choose: bool) -> Text {
    match hint {
        Hint::WinAtOnce => t.path_hint_at_once(),
        Hint::TooLate => t.path_hint_too_late(),
        Hint::CanWin if may_choose => t.path_hint_can_win_choosing(),
        Hint::CanWin => t.path_hint_can_win(),
        Hint::Leave { piles, has_met: true } => t.path_hint_lost_at(place(t, piles)),
        Hint::Leave { piles, has_met: false } => t.path_hint_leave(place(t, piles)),
        Hint::Smaller(level) => t.path_hint_smaller(name(t, level)),
        Hint::Gold(gold) => t.path_hint_gold(t.all_of(gold.iter().map(|piles| place(t, piles)))),
        Hint::Picture => t.path_hint_picture(),
    }
}
