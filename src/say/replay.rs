//! One step of a recorded game, and the verdict on it.

use super::{choice, takes};
use crate::{
    nim::{Judgement, Move, Setup, Verdict},
    room::Choice,
    text::{Language, Text},
    view::ScreeningView,
};

const MOST_BETTER_MOVES: usize = 5;

/// "Move 6 of 11"
pub(crate) fn step_of_game(t: &Language, step: &usize, moves: &usize) -> Text {
    match step {
        0 => t.replay_step_order(),
        _ if step > moves => t.replay_step_end(),
        _ => t.replay_step_move(step, moves),
    }
}

/// "Foxes took 1."
pub(crate) fn recorded_step(t: &Language, slide: &ScreeningView) -> Text {
    let game = &slide.game;
    match (slide.chosen, game.winner()) {
        (Some((side, chosen)), _) => {
            t.replay_chose(&game.sides[side], choice(t, &game.table.setup, &chosen))
        }
        (None, _) if slide.at.step == 0 => t.replay_nobody_chose(),
        (None, Some(winner)) if game.is_awarded() => t.projector_awarded(winner),
        (None, Some(winner)) => t.replay_won(winner),
        (None, None) => t.replay_unfinished(),
    }
}

/// `better` has the best moves, if the choice was a wrong move.
pub(crate) fn verdict(
    t: &Language,
    setup: &Setup,
    choice: &Choice,
    judgement: &Judgement,
    better: &[Move],
) -> Text {
    let is_order = choice.take().is_none();
    let has_chance = setup.board.has_chance();
    let listed = better.len().min(MOST_BETTER_MOVES);
    let better = match better.len() - listed {
        0 => takes(t, setup, better),
        more => t.replay_moves_and_more(takes(t, setup, &better[..listed]), more),
    };
    match judgement.verdict {
        Verdict::Best if is_order => t.replay_right_order(),
        Verdict::Best if has_chance => t.replay_best_move(),
        Verdict::Best => t.replay_winning_move(),
        Verdict::NoChoice if judgement.legal == 1 => t.replay_only_move(),
        Verdict::NoChoice => t.replay_no_better_choice(),
        Verdict::Mistake if is_order && has_chance => t.replay_wrong_order(),
        Verdict::Mistake if *choice == Choice::First(true) => t.replay_second_was_right(),
        Verdict::Mistake if is_order => t.replay_first_was_right(),
        Verdict::Mistake if has_chance => {
            t.replay_gave_up_chance(t.percent(&judgement.cost), better)
        }
        Verdict::Mistake => t.replay_mistake(better, setup.look),
    }
}
