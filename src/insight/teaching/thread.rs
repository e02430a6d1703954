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

/// One turn at each distance from the end, going backwards from the last at which the class was
/// mostly right. It is empty if the students never had a real choice.
pub(super) fn walk_back<'a>(games: &[&'a Game], solvers: &SolverSet) -> Vec<(Turn<'a>, WhyAsked)> {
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
    let mut walk = Vec::new();
    for (index, turns) in by_distance.into_values().enumerate().skip(sure.saturating_sub(1)) {
        let why_asked = match index.checked_sub(sure) {
            None => WhyAsked::MostlyRight,
            Some(0) => WhyAsked::LostTheThread,
            Some(_) => WhyAsked::FurtherBack,
        };
        let most_missed = turns.into_iter().max_by_key(|turn| turn.right.of - turn.right.yes);
        walk.extend(most_missed.map(|turn| (turn, why_asked)));
    }
    walk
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
