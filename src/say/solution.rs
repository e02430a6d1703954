//! Who wins a position and how, for the teacher and the command line.

use super::{
    explanation::{nim_sum_advice, sum_of},
    positions, takes,
};
use crate::{
    nim::{Look, Method, Setup, Take},
    text::{Language, Text},
    view::Solution,
};

pub(crate) fn outlook(t: &Language, solution: &Solution) -> Text {
    let Setup { board, look } = &solution.setup;
    if board.is_over(&solution.position) {
        return if solution.chance > 0.5 { t.outlook_over_won() } else { t.outlook_over_lost() };
    }
    let moves = takes(t, &solution.setup, &solution.best);
    if board.has_chance() {
        let share = t.fine_percent(&solution.chance);
        let chance = if moves.is_empty() {
            t.outlook_chance(share)
        } else {
            t.outlook_chance_with_moves(share, moves)
        };
        t.paragraph([chance, t.outlook_chance_can_lose()])
    } else if moves.is_empty() {
        t.outlook_lost()
    } else if solution.more_best == 0 {
        t.outlook_won(look, moves)
    } else {
        t.outlook_won_many_ways(look, moves, solution.more_best)
    }
}

/// It is empty if no position is lost, since there is then nothing to steer for.
pub(crate) fn strategy(t: &Language, solution: &Solution) -> Text {
    let Setup { board, look } = &solution.setup;
    let lost = t.series(positions(t, *look, &solution.lost));
    match solution.method {
        Method::Grundy if board.piles().len() > 1 => nim_sum(t, solution),
        Method::Fibonacci => fibonacci(t, solution),
        Method::Jokers | Method::Tiles => t.strategy_chances(look),
        Method::Grundy | Method::Wythoff | Method::Table if solution.lost.is_empty() => {
            Text::default()
        }
        Method::Grundy => {
            let advice = if solution.lost.len() == Solution::LOST_LISTED {
                t.strategy_first_losing_numbers(lost)
            } else {
                t.strategy_losing_numbers(lost)
            };
            let counting = (*look == Look::Counting).then(|| t.strategy_counting());
            let period = solution.rule.as_ref().map(|rule| super::map::pattern(t, rule));
            t.paragraph([advice].into_iter().chain(period).chain(counting))
        }
        Method::Wythoff | Method::Table if *board.take() == Take::Double => {
            t.strategy_nearest_doubling(lost)
        }
        Method::Wythoff | Method::Table => t.strategy_nearest(lost),
    }
}

fn nim_sum(t: &Language, solution: &Solution) -> Text {
    let board = &solution.setup.board;
    let sum = if *board.take() == Take::Any {
        t.strategy_nim_sum(solution.nim_sum())
    } else {
        t.strategy_grundy(t.series(&solution.values), solution.nim_sum())
    };
    t.paragraph([sum, nim_sum_advice(t, board)])
}

fn fibonacci(t: &Language, solution: &Solution) -> Text {
    let method = match (solution.setup.board.last_loses(), &solution.fibonacci[..]) {
        (false, []) => t.strategy_fibonacci_no_sum(),
        (true, []) => t.strategy_fibonacci_last_loses_no_sum(),
        (false, terms) => t.strategy_fibonacci(sum_of(terms)),
        (true, terms) => t.strategy_fibonacci_last_loses(sum_of(terms)),
    };
    t.paragraph([method, t.strategy_fibonacci_advice()])
}
