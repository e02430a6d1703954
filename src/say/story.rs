//! Why a recorded game is worth opening.

use super::{map::place_as_seen, move_label};
use crate::{
    room::Choice,
    text::{Language, Text},
    view::{ReviewedGame, Tabletop},
};

/// It is empty for a game that was not played to its end, or that luck had a hand in.
pub(crate) fn story(t: &Language, game: &ReviewedGame) -> Text {
    let Some(plot) = game.story.plot else { return Text::default() };
    let sides = &game.line.sides;
    let what_happened = match (&game.deciding_table, plot.deciding) {
        (None, _) => t.story_no_slip(&sides[plot.winner]),
        (_, Some(0)) => t.story_lost_by_order(&sides[plot.winner.other()]),
        (Some(table), _) => {
            let at = place_as_seen(t, &table.setup, table.position.piles());
            match plot.changes {
                1 => t.story_one_slip(at),
                changes => t.story_changed_hands(changes, at),
            }
        }
    };
    let missed = (plot.answered > 1).then(|| t.story_missed(plot.missed, plot.answered));
    t.paragraph([what_happened, missed.unwrap_or_default()])
}

/// What was done at a starred moment. It is empty before anything has been chosen.
pub(crate) fn moment(t: &Language, table: &Tabletop, made: &Option<Choice>) -> Text {
    let at = place_as_seen(t, &table.setup, table.position.piles());
    made.map(|made| t.moment_played(at, move_label(t, &table.setup, &made))).unwrap_or_default()
}
