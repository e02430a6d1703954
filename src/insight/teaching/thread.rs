//! Finds where a class lost the thread: how far from the end it stopped being mostly right.

use std::collections::BTreeMap;

use crate::{
    insight::{Proportion, SolverSet},
    nim::{Solver, Verdict},
    room::{Choice, DecisionKind, Game, Mover, Played, WhyAsked},
};

/// The share of right answers at which a class has not yet lost the thread.
pub(crate) const MOSTLY_RIGHT: f64 = 0.7;

/// A turn that had a right and a wrong move, and how the class did at it.
pub(super) struct Turn<'a> {
    pub game: &'a Game,
    pub played: &'a Played,
    right: Proportion,
}

/// The most missed turn at the first distance from the end at which the class was not mostly right,
/// or else at the furthest. It is `None` if the students never had a real choice.
pub(super) fn turn_to_ask_about<'a>(
    games: &[&'a Game],
    solvers: &SolverSet,
) -> Option<(Turn<'a>, WhyAsked)> {
    let mut by_distance: BTreeMap<u32, Vec<Turn<'a>>> = BTreeMap::new();
    for game in games {
        let solver = solvers.of(game.board());
        for played in &game.moves {
            if let Some(turn) = Turn::of(game, played, solver) {
                by_distance.entry(distance(game, played, solver)).or_default().push(turn);
            }
        }
    }
    let sure = by_distance.values().take_while(|turns| is_mostly_right(turns)).count();
    let why_asked =
        if sure < by_distance.len() { WhyAsked::LostTheThread } else { WhyAsked::MostlyRight };
    let turns = by_distance.into_values().take(sure + 1).next_back()?;
    Some((turns.into_iter().max_by_key(|turn| turn.right.of - turn.right.yes)?, why_asked))
}

/// How far a move is from the end, counted in the winner's own moves. Where that is not known, it is estimated from the biggest take.
fn distance(game: &Game, played: &Played, solver: &Solver) -> u32 {
    let biggest =
        game.board().legal_moves(&played.before).next_back().map_or(1, |take| take.coins());
    solver.depth(&played.before).map_or(played.before.coins().div_ceil(biggest), u32::from)
}

fn is_mostly_right(turns: &[Turn<'_>]) -> bool {
    let right: usize = turns.iter().map(|turn| turn.right.yes).sum();
    let asked: usize = turns.iter().map(|turn| turn.right.of).sum();
    right as f64 >= MOSTLY_RIGHT * asked as f64
}

impl<'a> Turn<'a> {
    fn of(game: &'a Game, played: &'a Played, solver: &Solver) -> Option<Self> {
        let made = &played.made;
        let is_by_students = game.players[made.side].is_students() && made.by != Mover::Clock;
        if !is_by_students || !solver.judge(&played.before, made.take).is_informative() {
            return None;
        }
        let answers = game.decisions.iter().filter(|decision| {
            let is_here = decision.made.number == made.number && decision.position == played.before;
            is_here && decision.counts() && decision.made.kind != DecisionKind::Debrief
        });
        let mut choices: Vec<Choice> = answers.map(|decision| decision.made.choice).collect();
        // At the whiteboard, the move itself is all that the class said.
        if choices.is_empty() {
            choices.push(Choice::Take(made.take));
        }
        let mut right = Proportion::default();
        for choice in choices {
            right.count(choice.judge(solver, &played.before).verdict == Verdict::Best);
        }
        Some(Self { game, played, right })
    }
}
