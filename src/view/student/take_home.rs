//! What a student takes home about one game: their before and after, the strategy, and their
//! hardest moves. There is one only for rules whose strategy has been revealed.

use std::cmp::Reverse;

use super::own_review::{AnswerId, may_be_reviewed, own_decisions};
use crate::{
    insight::{Group, Results, Score, SolverSet},
    nim::{Lens, Mirror, Move, Position, RuleSet, Setup, Solver},
    room::{CheckScore, Choice, Game, Puzzle, Room, SeatId, Stage},
    view::{Explanation, Tabletop},
};

const HARDEST_MOVES: usize = 3;

#[derive(Debug)]
pub(crate) struct TakeHome {
    pub group: Group,
    pub before: Score,
    pub check: Option<CheckScore>,
    pub later_play: Score,
    pub strategy: Explanation,
    pub hardest: Vec<HardMove>,
}

/// A puzzle that the student met in a game, and got wrong.
#[derive(Debug)]
pub(crate) struct HardMove {
    pub id: AnswerId,
    puzzle: Puzzle,
    pub table: Tabletop,
    pub said: Choice,
    pub answer: ModelAnswer,
}

/// A right choice, and why it is right.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ModelAnswer {
    pub choice: Choice,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    EndsTheGame,
    /// It leaves this many on the one pile.
    GoldNumber(u16),
    Twins,
    EvenColumns,
    SafeSquare,
    /// It leaves a lost position that has no plainer name.
    NoWayOut,
    BestChance,
    StarterWins,
    StarterLoses,
}

impl TakeHome {
    /// One for each set of rules that has been revealed and played, mapped or checked, the latest first.
    pub(super) fn all(room: &Room, seat: SeatId, solvers: &SolverSet) -> Vec<Self> {
        let mut seen: Vec<RuleSet> = Vec::new();
        let mut pages = Vec::new();
        for scope in room.scopes().rev().filter(|&scope| room.is_revealed(scope)) {
            for setup in room.setups_by_play(scope) {
                let rules = setup.board.rule_set();
                if !seen.contains(&rules) {
                    pages.extend(Self::of(room, seat, &setup, solvers));
                    seen.push(rules);
                }
            }
        }
        pages
    }

    fn of(room: &Room, seat: SeatId, setup: &Setup, solvers: &SolverSet) -> Option<Self> {
        let results = Results::on(room, setup, solvers);
        let result = results.of_seat(seat)?;
        let games = results.evidence.iter().flat_map(|evidence| evidence.games.iter().copied());
        let games: Vec<&Game> = games.filter(|game| may_be_reviewed(room, game)).collect();
        if games.is_empty() && result.check.is_none() && result.map.is_none() {
            return None;
        }
        Some(Self {
            group: result.group(),
            before: result.unaided.score,
            check: result.check,
            later_play: result.later_play,
            strategy: Explanation::of(
                setup,
                setup.board.plainest_chapter(),
                solvers.of(&setup.board),
            ),
            hardest: hardest(games.into_iter(), seat, solvers),
        })
    }
}

/// The positions that the student missed most often, and of those the ones nearest the end.
fn hardest<'a>(
    games: impl Iterator<Item = &'a Game>,
    seat: SeatId,
    solvers: &SolverSet,
) -> Vec<HardMove> {
    let mut missed: Vec<(HardMove, usize)> = Vec::new();
    for game in games.filter(|game| !matches!(game.stage, Stage::Invention { .. })) {
        let solver = solvers.of(game.board());
        for (index, decision) in own_decisions(game, seat).enumerate() {
            let said = decision.made.choice;
            let puzzle = Puzzle::met_in(game, decision, solver);
            let Some(puzzle) = puzzle.filter(|puzzle| !puzzle.is_right(said)) else { continue };
            let is_same = |hard: &HardMove| {
                hard.puzzle.position == puzzle.position && hard.puzzle.right == puzzle.right
            };
            if let Some((_, times)) = missed.iter_mut().find(|(hard, _)| is_same(hard)) {
                *times += 1;
            } else if let Some(answer) = ModelAnswer::to(&puzzle, solver) {
                let (id, table) = (AnswerId { game: game.id, index }, Tabletop::at(game, decision));
                missed.push((HardMove { id, puzzle, table, said, answer }, 1));
            }
        }
    }
    missed.sort_by_key(|(hard, times)| (Reverse(*times), hard.table.position.coins()));
    missed.into_iter().take(HARDEST_MOVES).map(|(hard, _)| hard).collect()
}

impl ModelAnswer {
    /// Of several right choices, it is one that the picture explains. `None` where every move loses.
    pub(super) fn to(puzzle: &Puzzle, solver: &Solver) -> Option<Self> {
        let answers =
            puzzle.right.iter().map(|&choice| Self::explaining(choice, &puzzle.position, solver));
        answers.min_by_key(|answer| answer.reason == Reason::NoWayOut)
    }

    pub(in crate::view) fn explaining(
        choice: Choice,
        position: &Position,
        solver: &Solver,
    ) -> Self {
        let reason = match choice {
            _ if solver.board().has_chance() => Reason::BestChance,
            Choice::First(true) => Reason::StarterWins,
            Choice::First(false) => Reason::StarterLoses,
            Choice::Take(take) => reason_for(take, position, solver),
        };
        Self { choice, reason }
    }
}

fn reason_for(take: Move, position: &Position, solver: &Solver) -> Reason {
    let board = solver.board();
    let left = board.after(position, take);
    match board.lenses()[0] {
        _ if board.is_over(&left) => Reason::EndsTheGame,
        Lens::NumberLine => Reason::GoldNumber(left.piles()[0]),
        Lens::Mirror if Mirror::of(&left).is_whole() => Reason::Twins,
        Lens::Columns if !board.last_loses() => Reason::EvenColumns,
        Lens::Squares => Reason::SafeSquare,
        _ => Reason::NoWayOut,
    }
}
