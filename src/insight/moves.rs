//! The moves that were played in a game, judged.

use super::Score;
use crate::{
    nim::{Judgement, Solver, Verdict},
    room::{Game, Played, Side},
};

pub(crate) fn judge_move(played: &Played, solver: &Solver) -> Judgement {
    solver.judge(&played.before, played.made.take)
}

/// In order. The last one decided the game.
pub(crate) fn mistakes<'a>(
    game: &'a Game,
    solver: &Solver,
) -> impl DoubleEndedIterator<Item = &'a Played> {
    game.moves.iter().filter(|played| judge_move(played, solver).verdict == Verdict::Mistake)
}

/// A side's moves, without those that the teacher or the clock made for it.
pub(super) fn moves_by_students(game: &Game, side: Side) -> impl Iterator<Item = &Played> {
    let moves = game.moves.iter();
    moves.filter(move |played| played.made.side == side && played.made.by.seat().is_some())
}

/// Whether a side's own moves included a real choice, and no mistake.
pub(super) fn is_perfect(game: &Game, side: Side, solver: &Solver) -> bool {
    let score: Score =
        moves_by_students(game, side).map(|played| judge_move(played, solver)).collect();
    score.asked > 0 && score.right == score.asked
}
