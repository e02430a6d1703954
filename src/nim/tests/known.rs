//! Published values, and the result of every named board.

use serde_json::json;

use super::{board, opening, take};
use crate::nim::{Board, Solver, Verdict, named::NamedBoard, named_boards};

fn named(id: &str) -> (f64, Vec<Vec<u16>>) {
    opening(&named_boards().iter().find(|named| named.id == id).unwrap().setup.board)
}

fn assert_close(chance: f64, top: u16, bottom: u16) {
    assert!(
        (chance - f64::from(top) / f64::from(bottom)).abs() < 1e-12,
        "{chance} is not {top}/{bottom}"
    );
}

#[test]
fn one_pile_boards() {
    for (id, first) in
        [("21-coins", 1), ("13-stones", 1), ("15-stones", 3), ("23-stones", 3), ("doubling", 2)]
    {
        assert_eq!(named(id), (1.0, vec![vec![first]]), "{id}");
    }
    for id in ["16-stones", "count-to-21", "game-of-six", "last-coin-loses"] {
        assert_eq!(named(id), (0.0, vec![]), "{id}");
    }
}

#[test]
fn boards_with_rows() {
    assert_eq!(named("two-rows"), (0.0, vec![]));
    let (chance, moves) = named("seven-rows");
    assert_eq!((chance, moves.len()), (1.0, 7));
    assert!(moves.iter().all(|amounts| amounts.contains(&3)));
    for (id, winning) in [("nim-3-5-7", 3), ("nim-1-3-5", 1), ("nim-2-4-6", 0), ("nim-4-5-6", 3)] {
        assert_eq!(named(id).1.len(), winning, "{id}");
    }
}

#[test]
fn the_queen_is_lost_only_on_the_safe_squares() {
    assert_eq!(named("queen"), (1.0, vec![vec![0, 1], vec![2, 2], vec![4, 0]]));
    let lost = |last: &str| -> Vec<(u16, u16)> {
        let squares = (0..=8).flat_map(|a| (a..=13).map(move |b| (a, b)));
        squares
            .filter(|(a, b)| {
                opening(&board(
                    json!({"piles": [a, b], "take": "any", "reach": "equal", "last": last}),
                ))
                .0 == 0.0
            })
            .collect()
    };
    assert_eq!(lost("wins"), [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10), (8, 13)]);
    assert_eq!(lost("loses"), [(0, 1), (2, 2), (3, 5), (4, 7), (6, 10), (8, 13)]);
    assert_eq!(
        opening(&board(json!({"piles": [1000, 618], "take": "any", "reach": "equal"}))).0,
        0.0
    );
}

#[test]
fn grundy_values_of_sets() {
    let values = |take: &str| -> String {
        let solver = Solver::new(&Board::parse("97", take).unwrap());
        (0..98).map(|pile| solver.grundy(pile).unwrap().to_string()).collect()
    };
    assert_eq!(values("1,3,4"), "0101232".repeat(14));
    assert_eq!(values("2,4,7"), format!("00112203{}", "102".repeat(30)));
}

#[test]
fn the_doubling_opener_loses_exactly_at_the_fibonacci_numbers() {
    let lost =
        (2..=1000).filter(|n| opening(&Board::parse(&n.to_string(), "double").unwrap()).0 == 0.0);
    assert_eq!(lost.collect::<Vec<_>>(), [2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987]);
}

#[test]
fn jokers() {
    for (cards, jokers, top, bottom) in [(4, 1, 3, 4), (5, 1, 3, 5), (8, 2, 4, 7), (21, 1, 4, 7)] {
        assert_close(opening(&board(json!({"piles": [cards], "jokers": jokers}))).0, top, bottom);
    }
    assert_close(named("jokers").0, 229, 442);
    assert_eq!(named("jokers").1, [[2]]);
}

#[test]
fn tiles() {
    for (tiles, top, bottom) in [(8, 23, 48), (12, 61, 120), (40, 391, 780)] {
        let board = board(json!({"piles": [tiles], "tiles": "RGBY".repeat(tiles / 4)}));
        assert_close(opening(&board).0, top, bottom);
    }
    assert!((0.01..0.99).contains(&named("tiles").0));
}

#[test]
fn every_named_board_can_be_played_in_its_look() {
    for NamedBoard { id, setup, .. } in named_boards() {
        assert_eq!(setup.board.check_playable(), Ok(()), "{id}");
        assert!(setup.look.suits(&setup.board), "{id}");
    }
}

#[test]
fn depth_on_one_pile_is_the_number_of_fours() {
    let solver = Solver::new(&Board::parse("21", "1-3").unwrap());
    for coins in (1..=21_u16).filter(|coins| coins % 4 != 0) {
        let position = Board::parse(&coins.to_string(), "1-3").unwrap().start();
        assert_eq!(solver.depth(&position), Some(coins.div_ceil(4)));
    }
    let huge = Board::parse("900 900 900", "any").unwrap();
    assert_eq!(Solver::new(&huge).depth(&huge.start()), None);
}

#[test]
fn verdicts() {
    let judge = |piles: &str, amount| {
        let board = Board::parse(piles, "1-3").unwrap();
        let judgement = Solver::new(&board).judge(&board.start(), take(&[amount]));
        (judgement.verdict, judgement.is_informative())
    };
    assert_eq!(judge("21", 1), (Verdict::Best, true));
    assert_eq!(judge("21", 2), (Verdict::Mistake, true));
    assert_eq!(judge("20", 2), (Verdict::NoChoice, false));
    assert_eq!(judge("1", 1), (Verdict::NoChoice, false));
}
