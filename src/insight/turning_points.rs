//! Which mistakes are most worth putting to the class.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{SolverSet, mistakes};
use crate::{
    nim::{Position, Setup, Solver, Verdict},
    room::{DebriefPlan, Game, Mover, Played, Question, Rejection, Room, Scope, Stage},
};

const QUESTIONS: usize = 3;
/// A mistake that decided a game weighs as much as this many wrong answers.
const DECIDING_WEIGHT: usize = 5;
/// Everyone watched the final.
const DECIDING_WEIGHT_IN_FINAL: usize = 2 * DECIDING_WEIGHT;

/// A mistake that a side of students made.
#[derive(Debug)]
pub(crate) struct TurningPoint<'a> {
    pub game: &'a Game,
    pub played: &'a Played,
    decided_the_game: bool,
}

impl TurningPoint<'_> {
    fn own_weight(&self) -> usize {
        match (self.decided_the_game, self.game.stage) {
            (false, _) => 0,
            (true, Stage::Final) => DECIDING_WEIGHT_IN_FINAL,
            (true, _) => DECIDING_WEIGHT,
        }
    }

    fn distance_from_end(&self, solvers: &SolverSet) -> u32 {
        let position = &self.played.before;
        let depth = solvers.of(self.game.board()).depth(position);
        depth.map_or(position.coins(), u32::from)
    }
}

/// Mistakes that decided games or that many students would have made, the weightiest first.
/// No two on one board are equally far from the end.
pub(crate) fn turning_points<'a>(games: &[&'a Game], solvers: &SolverSet) -> Vec<TurningPoint<'a>> {
    let mut points = Vec::new();
    for game in games {
        points.extend(students_mistakes(game, solvers.of(game.board())));
    }

    let wrong_answers = count_wrong_answers(games, solvers);
    points.sort_by_key(|point| {
        let wrong_here = wrong_answers.get(&(&point.game.setup, &point.played.before));
        Reverse(point.own_weight() + wrong_here.unwrap_or(&0))
    });

    let mut seen = HashSet::new();
    points.retain(|point| seen.insert((point.game.board(), point.distance_from_end(solvers))));
    points
}

/// The latest first.
fn students_mistakes<'a>(game: &'a Game, solver: &Solver) -> Vec<TurningPoint<'a>> {
    let mut points = Vec::new();
    for (from_last, played) in mistakes(game, solver).rev().enumerate() {
        if game.players[played.made.side].is_students() && played.made.by != Mover::Clock {
            let decided_the_game = from_last == 0 && game.result.is_some();
            points.push(TurningPoint { game, played, decided_the_game });
        }
    }
    points
}

/// How many students chose a wrong move at each position of each board.
fn count_wrong_answers<'a>(
    games: &[&'a Game],
    solvers: &SolverSet,
) -> HashMap<(&'a Setup, &'a Position), usize> {
    let mut counts = HashMap::new();
    for game in games {
        let solver = solvers.of(game.board());
        for decision in &game.decisions {
            if !decision.counts() || decision.made.number == 0 {
                continue;
            }
            if decision.made.choice.judge(solver, &decision.position).verdict == Verdict::Mistake {
                *counts.entry((&game.setup, &decision.position)).or_default() += 1;
            }
        }
    }
    counts
}

fn question_at(game: &Game, played: &Played, solver: &Solver) -> Question {
    Question {
        game: game.id,
        ply: played.made.ply,
        number: played.made.number,
        right: solver.right_moves(&played.before),
    }
}

/// The questions go from the end of the game backwards, which is how people learn these games.
/// The board to explain is that of the weightiest mistake, among those that the teacher planned.
pub(crate) fn plan_debrief(room: &Room, scope: Scope, solvers: &SolverSet) -> DebriefPlan {
    let games: Vec<&Game> = room.games_in(scope).collect();
    let mut points = turning_points(&games, solvers);

    let planned = room.setups_in(scope);
    let weightiest = points.iter().find(|point| planned.contains(&point.game.setup));
    let setup = weightiest.map_or(&planned[0], |point| &point.game.setup).clone();

    points.truncate(QUESTIONS);
    points.sort_by_key(|point| point.played.before.coins());
    let questions = points
        .iter()
        .map(|point| question_at(point.game, point.played, solvers.of(point.game.board())))
        .collect();
    DebriefPlan { scope, questions, setup }
}

/// Explains the game's board, after a question about the move with this number if one is given.
pub(crate) fn plan_debrief_of_game(
    game: &Game,
    move_number: Option<usize>,
    solvers: &SolverSet,
) -> Result<DebriefPlan, Rejection> {
    let mut questions = Vec::new();
    if let Some(number) = move_number {
        let index = number.checked_sub(1).ok_or(Rejection::Stale)?;
        let played = game.moves.get(index).ok_or(Rejection::Stale)?;
        questions.push(question_at(game, played, solvers.of(game.board())));
    }
    Ok(DebriefPlan { scope: game.scope(), questions, setup: game.setup.clone() })
}
