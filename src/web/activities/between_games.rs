//! What a student is told of their last game, in the activities that go at their own pace.

use crate::{
    say,
    text::{Language, Text},
    view::{BetweenGames, LastGame},
};

pub(in crate::web) fn result(t: &Language, last: &LastGame) -> Text {
    match (last.awarded, last.won) {
        (true, true) => t.seat_awarded_to_you(),
        (true, false) => t.seat_awarded_to_opponent(&last.opponent),
        (false, true) => t.seat_you_won(&last.opponent),
        (false, false) => t.seat_winner(&last.opponent),
    }
}

/// The move that ended the last game, which the student may not have had time to see.
pub(super) fn ending(t: &Language, between: &BetweenGames) -> Option<Text> {
    if between.ended {
        return None;
    }
    let game = between.last.as_ref().filter(|game| !game.awarded)?;
    let table = &game.final_table;
    let last = table.last.as_ref()?;
    let player = if last.by_clock { t.player_clock() } else { t.show(&game.last_mover) };
    Some(t.seat_last_move(player, say::take(t, &table.setup, &last.take), table.count()))
}

/// What the last game says about the student's prediction, if they invented it.
pub(in crate::web) fn prediction(t: &Language, between: &BetweenGames) -> Option<Text> {
    if let Some(was_right) = between.mapped_prediction() {
        return Some(if was_right {
            t.map_bears_prediction_out()
        } else {
            t.map_refutes_prediction()
        });
    }
    let last = between.last.as_ref()?;
    Some(match (last.won, last.backed_prediction?) {
        _ if last.awarded => t.seat_prediction_awarded(),
        (true, true) => t.seat_prediction_right(),
        (true, false) => t.seat_prediction_wrong(),
        (false, true) => t.seat_prediction_in_doubt(),
        (false, false) => t.seat_prediction_untested(),
    })
}
