//! Boards as people type them, and boards that must be refused.

use proptest::prelude::*;
use rand::{SeedableRng, rngs::SmallRng};
use serde_json::{Value, json};

use super::{board, opening};
use crate::nim::{Board, Setup, Take, named_boards};

fn refusal(json: Value) -> String {
    serde_json::from_value::<Board>(json).unwrap_err().to_string()
}

#[test]
fn piles_and_takes_are_read_however_they_are_typed() {
    for piles in ["3 5 7", "3,5,7", "3; 5; 7", " 3, 5,\t7, ", "[3, 5, 7]", "３，５，７"] {
        assert_eq!(Board::parse(piles, "any").unwrap().piles(), [3, 5, 7], "{piles}");
    }
    for take in ["1-3", "1–3", "1 — 3", "1 to 3", "1..3", "3, 1, 2", "1, 2 or 3"] {
        assert_eq!(take.parse(), Ok(Take::Range { least: 1, most: 3 }), "{take}");
    }
    assert_eq!(" ANY ".parse(), Ok(Take::Any));
    assert_eq!("Double".parse(), Ok(Take::Double));
    assert_eq!("4; 1 3".parse(), Ok(Take::Set(vec![1, 3, 4])));
}

#[test]
fn a_thousands_separator_is_not_read_as_two_piles() {
    assert!(Board::parse("1,000", "1-3").unwrap_err().to_string().contains("not a pile size"));
}

#[test]
fn a_refusal_names_the_limit_and_what_would_fit() {
    for (json, words) in [
        (json!({"piles": []}), "at least one pile"),
        (json!({"piles": [1001]}), "0 to 1000"),
        (json!({"piles": [-1]}), "0 to 1000"),
        (json!({"piles": vec![1; 21]}), "up to 20"),
        (json!({"piles": [9], "take": "0-3"}), "from 1 to 1000"),
        (json!({"piles": [9], "take": "3-1"}), "Write 1-3"),
        (json!({"piles": [9], "take": "some"}), "Try 1-3"),
        (json!({"piles": [9], "take": ""}), "Try 1-3"),
        (json!({"piles": [9], "lats": "loses"}), "unknown field `lats`"),
        (json!({"piles": vec![2; 7], "reach": "equal"}), "up to 6 piles"),
        (json!({"piles": [200, 200, 200], "reach": "equal"}), "no pile above 104"),
        (json!({"piles": vec![1000; 20], "take": "double"}), "no pile above 5"),
        (json!({"piles": [109], "jokers": 1}), "up to 108"),
        (json!({"piles": [52], "jokers": 5}), "up to 4"),
        (json!({"piles": [2], "jokers": 3}), "no more than there are cards"),
        (json!({"piles": [9, 9], "jokers": 1}), "exactly one pile"),
        (json!({"piles": [9], "jokers": 1, "take": "1,3"}), "take range"),
        (json!({"piles": [3], "jokers": 1, "tiles": "RGB"}), "not both"),
        (json!({"piles": [61], "tiles": "R".repeat(61)}), "3 to 60"),
        (json!({"piles": [4], "tiles": "RGB"}), "the row has 3"),
        (json!({"piles": [3], "tiles": "RGX"}), "R, G, B and Y"),
        (json!({"piles": [2], "tiles": "RG"}), "as many tiles as symbols"),
    ] {
        let message = refusal(json.clone());
        assert!(message.contains(words), "{json}: {message}");
    }
}

#[test]
fn the_size_that_a_refusal_offers_does_fit() {
    board(json!({"piles": [104, 104, 104], "reach": "equal"}));
    assert!(refusal(json!({"piles": [105, 105, 105], "reach": "equal"})).contains("200000"));
}

#[test]
fn a_board_without_an_opening_can_be_solved_but_not_played() {
    for (last, chance) in [("wins", 0.0), ("loses", 1.0)] {
        for (pile, take) in [(0, "1-3"), (1, "2,4"), (1, "double")] {
            let board = board(json!({"piles": [pile], "take": take, "last": last}));
            assert_eq!(opening(&board), (chance, vec![]));
            assert!(Setup::new(board, None).unwrap_err().to_string().contains("first move"));
        }
    }
}

#[test]
fn boards_survive_json_and_leave_out_their_defaults() {
    assert_eq!(json!(Setup::default().board), json!({"piles": [21], "take": "1-3"}));
    for named in named_boards() {
        assert_eq!(board(json!(named.setup.board)), named.setup.board);
    }
}

#[test]
fn a_fresh_start_keeps_the_rules_and_never_repeats() {
    let mut rng = SmallRng::seed_from_u64(1);
    for named in named_boards() {
        let mut used = vec![named.setup.clone()];
        for _ in 0..3 {
            let fresh = named.setup.fresh_start(&used, &mut rng);
            assert!(!used.contains(&fresh), "{}", named.id);
            assert_eq!(
                (fresh.board.take(), fresh.look),
                (named.setup.board.take(), named.setup.look)
            );
            used.push(fresh);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn whatever_is_typed_is_refused_or_survives_json(
        piles in "[0-9 ,;-]{0,12}|\\PC{0,6}", take in "[0-9 ,;–.-]{0,9}|any|double|\\PC{0,6}",
    ) {
        if let Ok(typed) = Board::parse(&piles, &take) {
            prop_assert_eq!(board(json!(typed)), typed);
        }
    }
}
