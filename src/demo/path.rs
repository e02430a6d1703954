//! How a simulated student goes along the path. Those who guess need a few tries, and hints.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::student::Mind;
use crate::{
    map::Attempt,
    path::{Act, Stage},
    room::SeatCommand,
    view::{OwnPath, PathEnding},
};

/// The chance that a student who guesses does so at one move, until they have had a hint.
const GUESSING: f64 = 0.4;

pub(super) fn go_on(path: &OwnPath, mind: Mind, rng: &mut impl Rng) -> Option<SeatCommand> {
    let Some(level) = path.next() else {
        return (path.ending == PathEnding::CheckToCome)
            .then_some(SeatCommand::BeginCheck { tried: 0 });
    };
    let play = path.learner.at(level);
    let position = play.position();
    let best = play.solver.best_moves(&position).pop();
    let guesses = mind == Mind::Guesses && play.run.hints == 0 && rng.random_bool(GUESSING);
    let act = match play.stage() {
        Stage::ChoosingOrder => Act::Order(best.is_some() != guesses),
        Stage::Playing => Act::Take(
            best.filter(|_| !guesses).or(play.setup.board.legal_moves(&position).choose(rng))?,
        ),
        Stage::Mapping => {
            let marks = play
                .blank_map()?
                .answer()
                .into_iter()
                .map(|(piles, is_gold)| (piles, Some(is_gold)));
            Act::Map(vec![Attempt::Mark(marks.collect()), Attempt::Challenge])
        }
        Stage::Lost if play.run.losses > 1 && play.run.hints == 0 => Act::Hint,
        Stage::Lost | Stage::Passed => Act::Again,
        Stage::RoundWon => Act::Next,
    };
    Some(SeatCommand::PlayLevel { level, step: play.run.step, act })
}
