//! Holds the chance solvers to an enumeration of deals, played through the real rules.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::{SeedableRng, rngs::SmallRng};
use serde_json::json;

use super::{board, take};
use crate::nim::{Board, Cause, Colour, Deal, Face, Move, MoveOutcome, Position, Solver, Verdict};

fn every_deal(position: &Position) -> Vec<Deal> {
    let mut hidden = vec![Face::Joker; position.jokers().into()];
    hidden.extend(position.symbols().iter().map(Face::Symbol));
    let mut rows = vec![vec![Face::Plain; position.piles()[0].into()]];
    for face in hidden {
        let place = |row: Vec<Face>| {
            let free: Vec<usize> = (0..row.len()).filter(|&i| row[i] == Face::Plain).collect();
            free.into_iter().map(move |i| [&row[..i], &[face], &row[i + 1..]].concat())
        };
        rows = rows.into_iter().flat_map(place).collect();
    }
    rows.into_iter().map(Deal::from_faces).collect()
}

fn enumerated(
    board: &Board,
    position: &Position,
    take: Move,
    known: &mut HashMap<Position, f64>,
) -> f64 {
    let deals = every_deal(position);
    let mut total = 0.0;
    for deal in &deals {
        let turn = board.play(position, deal, take).unwrap();
        let next = turn.position();
        if turn.mover_won().is_none() && !known.contains_key(next) {
            let best = board
                .legal_moves(next)
                .map(|m| enumerated(board, next, m, known))
                .fold(0.0, f64::max);
            known.insert(next.clone(), best);
        }
        total += match turn.mover_won() {
            Some(won) => f64::from(won),
            None if turn.moves_again() => known[next],
            None => 1.0 - known[next],
        };
    }
    total / deals.len() as f64
}

fn matches_enumeration(board: &Board) {
    let (solver, mut known) = (Solver::new(board), HashMap::new());
    for (take, chance) in solver.chances(&board.start()) {
        let expected = enumerated(board, &board.start(), take, &mut known);
        assert!((chance - expected).abs() < 1e-9, "{board:?} {take:?}: {chance} is not {expected}");
    }
    for (position, expected) in known {
        assert!((solver.win_chance(&position) - expected).abs() < 1e-9, "{board:?} {position:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(40))]

    #[test]
    fn jokers_match_an_enumeration_of_deals(
        cards in 4_u16..9, jokers in 1..=4, take in "1-[1-4]|2-[2-5]", last in "wins|loses",
    ) {
        matches_enumeration(&board(json!({"piles": [cards], "jokers": jokers, "take": take, "last": last})));
    }

    #[test]
    fn tiles_match_an_enumeration_of_deals(
        row in "[RGBY]{3,8}|[RG]{3,8}", take in "1-[1-4]|2-[2-5]", last in "wins|loses",
    ) {
        matches_enumeration(&board(json!({"piles": [row.len()], "tiles": row, "take": take, "last": last})));
    }
}

fn tiles_turn(row: &str, faces: &str, count: u16) -> MoveOutcome {
    let board = board(json!({"piles": [row.len()], "tiles": row}));
    board.play(&board.start(), &Deal::from_letters(faces).unwrap(), take(&[count])).unwrap()
}

#[test]
fn sweep_acts_before_plus_two_and_swept_symbols_do_nothing() {
    let turn = tiles_turn("RGRBYGRB", "SPA.....", 2);
    let left_by = |cause| {
        turn.shown().iter().filter(|s| s.cause == cause).map(|s| s.slot).collect::<Vec<_>>()
    };
    assert_eq!(left_by(Cause::Swept), [2, 6]);
    assert_eq!(left_by(Cause::PlusTwo), [3, 4]);
    assert_eq!(Colour::letters(turn.position().tiles()), "GB");
    assert!(!turn.moves_again());
}

#[test]
fn symbols_taken_by_plus_two_do_act() {
    let turn = tiles_turn("RGBYGBRG", "PSA.....", 1);
    assert_eq!(Colour::letters(turn.position().tiles()), "YBR");
    assert!(turn.moves_again());
}

#[test]
fn emptying_the_row_by_any_means_is_the_last_move() {
    let turn = tiles_turn("RRRRR", "AS..P", 2);
    assert_eq!((turn.mover_won(), turn.moves_again()), (Some(true), false));
}

#[test]
fn a_joker_means_moving_again_unless_the_last_card_is_drawn() {
    let board = board(json!({"piles": [3], "jokers": 2}));
    let play = |count| {
        board.play(&board.start(), &Deal::from_letters("JJ.").unwrap(), take(&[count])).unwrap()
    };
    assert!(play(2).moves_again());
    assert_eq!((play(3).mover_won(), play(3).moves_again()), (Some(true), false));
}

#[test]
fn two_deals_with_the_same_public_history_get_the_same_computer_move() {
    let jokers = board(json!({"piles": [9], "jokers": 2}));
    let tiles = board(json!({"piles": [9], "tiles": "RGBYRGBYR"}));
    for (board, deals) in
        [(jokers, ["..JJ.....", ".......JJ"]), (tiles, ["..APS....", "......SPA"])]
    {
        let solver = Solver::new(&board);
        for seed in 0..20 {
            let [a, b] = deals.map(|deal| {
                let turn = board
                    .play(&board.start(), &Deal::from_letters(deal).unwrap(), take(&[2]))
                    .unwrap();
                (
                    turn.position().clone(),
                    solver.choose(turn.position(), &mut SmallRng::seed_from_u64(seed)),
                )
            });
            assert_eq!(a, b);
        }
    }
}

#[test]
fn a_shuffle_hides_each_symbol_once_and_survives_being_stored() {
    let board = board(json!({"piles": [6], "tiles": "RGBYRG"}));
    let deals: std::collections::HashSet<String> =
        (0..2000).map(|seed| board.deal(seed).to_letters()).collect();
    assert_eq!(deals.len(), 6 * 5 * 4);
    assert_eq!(Deal::from_letters(&board.deal(7).to_letters()), Some(board.deal(7)));
}

#[test]
fn giving_up_less_than_a_percentage_point_is_no_mistake() {
    let mut kinds = std::collections::HashSet::new();
    for cards in 4..=60 {
        let board = board(json!({"piles": [cards], "jokers": 2}));
        let (solver, start) = (Solver::new(&board), board.start());
        for (take, chance) in solver.chances(&start) {
            let cost = solver.win_chance(&start) - chance;
            let mistake = solver.judge(&start, take).verdict == Verdict::Mistake;
            assert_eq!(mistake, cost > 0.009_999, "{cards} cards");
            kinds.insert((cost > 1e-6, mistake));
        }
    }
    assert_eq!(kinds.len(), 3, "best moves, small slips and mistakes all occur");
}

#[test]
fn a_deal_from_another_position_is_refused() {
    let board = |json| serde_json::from_str::<Board>(json).unwrap();
    let (one, plain) = (Move::from_amounts(&[1]).unwrap(), board(r#"{"piles": [4]}"#).deal(0));
    let boards =
        [r#"{"piles": [4], "jokers": 4}"#, r#"{"piles": [4], "tiles": "RGBY"}"#].map(board);
    for (board, other) in [(&boards[0], &boards[1]), (&boards[1], &boards[0])] {
        let after = board.play(&board.start(), &board.deal(0), one).unwrap();
        for (position, deal) in [
            (after.position(), board.deal(0)),
            (&board.start(), plain.clone()),
            (&board.start(), other.deal(0)),
        ] {
            assert_eq!(board.play(position, &deal, one), Err(crate::nim::IllegalMove::WrongDeal));
        }
    }
}
