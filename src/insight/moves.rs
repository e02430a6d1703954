//! The moves that were played in a game, judged.

use super::Score;
use crate::{
    nim::{Judgement, Position, Solver, Verdict},
    room::{Ending, Game, Mover, Played, Side},
};

pub(crate) fn judge_move(played: &Played, solver: &Solver) -> Judgement {
    solver.judge(&played.before, played.made.take)
}

/// The game's mistakes, in order.
pub(crate) fn mistakes<'a>(
    game: &'a Game,
    solver: &Solver,
) -> impl DoubleEndedIterator<Item = &'a Played> {
    game.moves.iter().filter(|played| judge_move(played, solver).verdict == Verdict::Mistake)
}

/// `None` until somebody has chosen who starts, and for partners who take it in turns.
pub(crate) fn judge_order(game: &Game, solver: &Solver) -> Option<Judgement> {
    let (first, by) = game.order?;
    (by != Mover::Rota).then(|| solver.judge_order(first == game.chooser))
}

/// A mistake, or a wrong choice of order.
pub(super) struct WrongTurn<'a> {
    /// The choice of order is number 0.
    pub number: u32,
    pub side: Side,
    pub by: Mover,
    pub position: &'a Position,
}

/// The game's wrong choices, in order.
pub(super) fn wrong_turns<'a>(game: &'a Game, solver: &Solver) -> Vec<WrongTurn<'a>> {
    let mut turns = Vec::new();
    if let Some((_, by)) = game.order
        && judge_order(game, solver).is_some_and(|order| order.verdict == Verdict::Mistake)
    {
        turns.push(WrongTurn {
            number: 0,
            side: game.chooser,
            by,
            position: game.position_after(0),
        });
    }
    for Played { made, before, .. } in mistakes(game, solver) {
        turns.push(WrongTurn {
            number: made.number,
            side: made.side,
            by: made.by,
            position: before,
        });
    }
    turns
}

/// The number of the loser's last wrong turn, in a game that was played to its end.
pub(crate) fn deciding_turn(game: &Game, solver: &Solver) -> Option<u32> {
    let Some((winner, Ending::Played)) = game.result else { return None };
    let turns = wrong_turns(game, solver);
    turns.iter().rfind(|turn| turn.side != winner).map(|turn| turn.number)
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
