use serde_json::json;

use super::{board, take};
use crate::nim::{Judgement, Solver, Verdict};

fn solver(coins: u16) -> Solver {
    Solver::new(&board(json!({"piles": [coins], "take": "1-3"})))
}

#[test]
fn a_move_is_judged_with_its_cost_and_the_odds_of_guessing_it() {
    for (coins, amount, verdict, right, cost) in [
        (21, 1, Verdict::Best, 1, 0.0),
        (21, 2, Verdict::Mistake, 1, 1.0),
        (20, 2, Verdict::NoChoice, 3, 0.0),
    ] {
        let solver = solver(coins);
        let start = solver.board().start();
        let judged = solver.judge(&start, take(&[amount]));
        assert_eq!(judged, Judgement { verdict, legal: 3, right, cost });
        assert_eq!(
            (judged.is_informative(), judged.guess_rate()),
            (right == 1, right as f64 / 3.0)
        );
        assert_eq!(solver.right_moves(&start).len(), right);
        assert_eq!(json!(verdict), verdict.to_string());
    }
}

#[test]
fn the_choice_of_order_is_judged_like_a_move() {
    for (coins, first_wins) in [(21, true), (20, false)] {
        let [right, wrong] =
            [first_wins, !first_wins].map(|first| solver(coins).judge_order(first));
        assert_eq!(right, Judgement { verdict: Verdict::Best, legal: 2, right: 1, cost: 0.0 });
        assert_eq!(wrong, Judgement { verdict: Verdict::Mistake, legal: 2, right: 1, cost: 1.0 });
    }
}
