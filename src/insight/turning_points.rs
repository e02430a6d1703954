//! Which mistakes are most worth putting to the class.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{SolverSet, deciding_turn, moves::wrong_turns};
use crate::{
    nim::{Position, Setup, Solver, Verdict},
    room::{DebriefPlan, Game, Mover, Question, Rejection, Room, Scope, Stage},
};

const QUESTIONS: usize = 3;
/// A mistake that decided a game weighs as much as this many wrong answers.
const DECIDING_WEIGHT: usize = 5;
/// Everyone watched the final.
const DECIDING_WEIGHT_IN_FINAL: usize = 2 * DECIDING_WEIGHT;

/// A mistake that a side of students made, in a move or in choosing who starts.
#[derive(Debug)]
pub(crate) struct TurningPoint<'a> {
    pub game: &'a Game,
    /// Of the move. The choice of order is number 0.
    pub number: u32,
    position: &'a Position,
    decided_the_game: bool,
}

impl TurningPoint<'_> {
    fn is_order(&self) -> bool {
        self.number == 0
    }

    fn own_weight(&self) -> usize {
        match (self.decided_the_game, self.game.stage) {
            (false, _) => 0,
            (true, Stage::Final) => DECIDING_WEIGHT_IN_FINAL,
            (true, _) => DECIDING_WEIGHT,
        }
    }

    fn distance_from_end(&self, solvers: &SolverSet) -> u32 {
        let depth = solvers.of(self.game.board()).depth(self.position);
        depth.map_or(self.position.coins(), u32::from)
    }
}

/// Mistakes that decided games or that many students would have made, the weightiest first.
/// No two moves on one board are equally far from the end.
pub(crate) fn turning_points<'a>(games: &[&'a Game], solvers: &SolverSet) -> Vec<TurningPoint<'a>> {
    let mut points = Vec::new();
    for game in games {
        points.extend(students_mistakes(game, solvers.of(game.board())));
    }

    let wrong_answers = count_wrong_answers(games, solvers);
    points.sort_by_key(|point| {
        let wrong_here = wrong_answers.get(&(&point.game.setup, point.position, point.is_order()));
        Reverse(point.own_weight() + wrong_here.unwrap_or(&0))
    });

    let mut seen = HashSet::new();
    points.retain(|point| {
        seen.insert((point.game.board(), point.distance_from_end(solvers), point.is_order()))
    });
    points
}

/// The latest first.
fn students_mistakes<'a>(game: &'a Game, solver: &Solver) -> Vec<TurningPoint<'a>> {
    let mut points = Vec::new();
    let deciding = deciding_turn(game, solver);
    for turn in wrong_turns(game, solver).into_iter().rev() {
        if game.players[turn.side].is_students() && turn.by != Mover::Clock {
            points.push(TurningPoint {
                game,
                number: turn.number,
                position: turn.position,
                decided_the_game: deciding == Some(turn.number),
            });
        }
    }
    points
}

/// How many students chose wrongly at each position of each board. The flag marks choices of order.
fn count_wrong_answers<'a>(
    games: &[&'a Game],
    solvers: &SolverSet,
) -> HashMap<(&'a Setup, &'a Position, bool), usize> {
    let mut counts = HashMap::new();
    for game in games {
        let solver = solvers.of(game.board());
        for decision in &game.decisions {
            if !decision.counts() {
                continue;
            }
            if decision.made.choice.judge(solver, &decision.position).verdict == Verdict::Mistake {
                let is_order = decision.made.number == 0;
                *counts.entry((&game.setup, &decision.position, is_order)).or_default() += 1;
            }
        }
    }
    counts
}

/// `None` if the game has no move with this number.
fn question_at(game: &Game, number: usize, solver: &Solver) -> Option<Question> {
    let Some(index) = number.checked_sub(1) else { return question_of_order(game, solver) };
    let played = game.moves.get(index)?;
    Some(Question {
        game: game.id,
        ply: played.made.ply,
        number: played.made.number,
        right: solver.right_moves(&played.before),
    })
}

/// `None` where neither choice is wrong.
fn question_of_order(game: &Game, solver: &Solver) -> Option<Question> {
    let going_first = solver.judge_order(true);
    if !going_first.is_informative() {
        return None;
    }
    let right = match going_first.verdict {
        Verdict::Mistake => Vec::new(),
        Verdict::Best | Verdict::NoChoice => solver.right_moves(game.position_after(0)),
    };
    Some(Question { game: game.id, ply: 0, number: 0, right })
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
    points.sort_by_key(|point| (point.position.coins(), point.is_order()));
    let questions = points
        .iter()
        .filter_map(|point| {
            question_at(point.game, point.number as usize, solvers.of(point.game.board()))
        })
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
        let question = question_at(game, number, solvers.of(game.board()));
        questions.push(question.ok_or(Rejection::Stale)?);
    }
    Ok(DebriefPlan { scope: game.scope(), questions, setup: game.setup.clone() })
}
