//! The mistakes in games, and which of them are most worth putting to the class.

use std::{cmp::Reverse, collections::HashMap};

use super::{Score, SolverSet};
use crate::{
    nim::{Position, Setup, Solver, Verdict},
    room::{DebriefPlan, Game, Mover, Played, Question, Room, Scope, Side, Stage},
};

const QUESTIONS: usize = 3;
/// A mistake that decided a game weighs as much as this many wrong answers, and twice that in
/// the final, which everyone watched.
const DECIDING_WEIGHT: usize = 5;

/// In order. The last one decided the game.
pub(crate) fn mistakes<'a>(
    game: &'a Game,
    solver: &Solver,
) -> impl DoubleEndedIterator<Item = &'a Played> {
    game.moves
        .iter()
        .filter(|played| solver.judge(&played.before, played.made.take).verdict == Verdict::Mistake)
}

/// Whether a side's own moves included a real choice, and no mistake.
pub(crate) fn is_perfect(game: &Game, side: Side, solver: &Solver) -> bool {
    let own = game
        .moves
        .iter()
        .filter(|played| played.made.side == side && played.made.by.seat().is_some());
    let score: Score = own.map(|played| solver.judge(&played.before, played.made.take)).collect();
    score.asked > 0 && score.right == score.asked
}

/// Mistakes that decided games or that many students would have made, the most telling first.
/// No two on one board are equally far from the end.
pub(crate) fn turning_points<'a>(
    games: impl Iterator<Item = &'a Game>,
    solvers: &SolverSet,
) -> Vec<(&'a Game, &'a Played)> {
    let mut wrong_answers: HashMap<(&Setup, &Position), usize> = HashMap::new();
    let mut candidates = Vec::new();
    for game in games {
        let solver = solvers.of(game.board());
        for decision in game.decisions.iter().filter(|d| d.counts() && d.made.number > 0) {
            let wrong =
                decision.made.choice.judge(solver, &decision.position).verdict == Verdict::Mistake;
            *wrong_answers.entry((&game.setup, &decision.position)).or_default() +=
                usize::from(wrong);
        }
        for (from_last, played) in mistakes(game, solver).rev().enumerate() {
            let decided = from_last == 0 && game.result.is_some();
            let weight = usize::from(decided)
                * DECIDING_WEIGHT
                * (1 + usize::from(game.stage == Stage::Final));
            if game.players[played.made.side].is_students() && played.made.by != Mover::Clock {
                candidates.push((game, played, weight));
            }
        }
    }
    candidates.sort_by_key(|&(game, played, weight)| {
        Reverse(weight + wrong_answers.get(&(&game.setup, &played.before)).unwrap_or(&0))
    });
    let mut seen = std::collections::HashSet::new();
    candidates.retain(|&(game, played, _)| {
        let depth = solvers.of(game.board()).depth(&played.before);
        seen.insert((game.board(), depth.map_or(played.before.coins(), u32::from)))
    });
    candidates.into_iter().map(|(game, played, _)| (game, played)).collect()
}

pub(crate) fn question_at(game: &Game, played: &Played, solver: &Solver) -> Question {
    let (ply, number) = (played.made.ply, played.made.number);
    Question { game: game.id, ply, number, right: solver.right_moves(&played.before) }
}

/// Questions from the end backwards, as people learn these games, and then the board on which
/// the most telling one was played.
pub(crate) fn plan_debrief(room: &Room, scope: Scope, solvers: &SolverSet) -> DebriefPlan {
    let mut points = turning_points(room.games_in(scope), solvers);
    let planned = room.setups_in(scope);
    let telling = points.iter().map(|(game, _)| &game.setup).find(|setup| planned.contains(setup));
    let setup = telling.unwrap_or(&planned[0]).clone();
    points.truncate(QUESTIONS);
    points.sort_by_key(|(_, played)| played.before.coins());
    let ask =
        |(game, played): (&Game, &Played)| question_at(game, played, solvers.of(game.board()));
    DebriefPlan { scope, questions: points.into_iter().map(ask).collect(), setup }
}
