use proptest::prelude::*;
use serde_json::json;

use super::{board, take};
use crate::nim::*;

fn pictures(board: &Board) -> Vec<Picture> {
    let solver = Solver::new(board);
    board.chapters().into_iter().map(|chapter| solver.chapter(chapter).0).collect()
}

fn lost_sizes(picture: &Picture) -> Vec<u16> {
    let Picture::NumberLine(line) = picture else { panic!("{picture:?}") };
    line.lost()
}

#[test]
fn twenty_one_coins_are_explained_from_the_end() {
    let pictures = pictures(&board(json!({"piles": [21]})));
    assert_eq!(pictures[0], Picture::Start);
    let Picture::SmallestLost { position, replies } = &pictures[1] else { panic!() };
    assert_eq!(position.piles(), [4]);
    assert_eq!(*replies, [1, 2, 3].map(|n| (take(&[n]), Some(take(&[4 - n])))));
    assert_eq!(lost_sizes(&pictures[6]), [4, 8, 12, 16, 20]);
    assert_eq!(
        pictures[7],
        Picture::Groups(Groups { size: 4, whole: 5, spare: 1, poisoned: false })
    );
    let Picture::Chain { sum: 4, links, .. } = &pictures[8] else { panic!() };
    let chain: Vec<(&[u16], u16)> = links.iter().map(|link| (&link.takes[..], link.left)).collect();
    assert_eq!(chain[..4], [(&[1][..], 20), (&[1, 3], 16), (&[2, 2], 12), (&[3, 1], 8)]);
}

#[test]
fn when_the_last_coin_loses_it_is_set_apart() {
    let pictures = pictures(&board(json!({"piles": [21], "last": "loses"})));
    assert_eq!(lost_sizes(&pictures[6]), [1, 5, 9, 13, 17, 21]);
    assert_eq!(
        pictures[7],
        Picture::Groups(Groups { size: 4, whole: 5, spare: 0, poisoned: true })
    );
}

#[test]
fn each_family_gets_the_picture_that_fits() {
    let last = |json| pictures(&board(json)).pop().unwrap();
    let Picture::Mirror(mirror) = &pictures(&board(json!({"piles": [3, 3, 3]})))[3] else {
        panic!()
    };
    assert!(mirror.is_whole() && mirror.lines.len() == 1);

    let nim = pictures(&board(json!({"piles": [3, 5, 7]})));
    let columns = Columns { piles: vec![(3, 3), (5, 1), (7, 3)], sum: 1, lost: false };
    assert_eq!(nim[2], Picture::Columns(columns));
    assert!(matches!(nim[3], Picture::Columns(Columns { sum: 0, lost: true, .. })));

    let queen = last(json!({"piles": [7, 5], "take": "any", "reach": "equal"}));
    let Picture::Squares(Squares { safe, .. }) = queen else { panic!() };
    let squares = (0..6).flat_map(|up| (0..8).map(move |across| (across, up)));
    let safe: Vec<_> = squares.filter(|&(across, up)| safe[up][across]).collect();
    assert_eq!(safe, [(0, 0), (2, 1), (1, 2), (5, 3), (7, 4), (3, 5)]);

    assert_eq!(
        last(json!({"piles": [20], "take": "double"})),
        Picture::Fibonacci { terms: vec![13, 5, 2], most: 19 }
    );
    let Picture::Chances { moves, .. } = last(json!({"piles": [52], "jokers": 2})) else {
        panic!()
    };
    assert!((moves[1].1 - 229.0 / 442.0).abs() < 1e-9);
    assert!(
        matches!(last(json!({"piles": [4, 5], "take": "double"})), Picture::Nearest(lost) if !lost.is_empty())
    );
}

proptest! {
    #![proptest_config(crate::seeded::cases(300))]

    #[test]
    fn any_board_can_be_explained_and_its_smallest_case_is_lost(
        piles in prop::collection::vec(0..9_u16, 1..4),
        take in prop::sample::select(&["1", "1-3", "2-3", "1,3,4", "any", "double"][..]),
        reach in prop::sample::select(&["one", "equal"][..]),
        last in prop::sample::select(&["wins", "loses"][..]),
        luck in 0..6,
    ) {
        let mut spec = json!({"piles": piles, "take": take, "reach": reach, "last": last});
        match luck {
            0 => spec["jokers"] = json!(2),
            1 => spec["tiles"] = json!("RGBYRGBY"[..usize::from(piles[0])]),
            _ => {}
        }
        let Ok(board) = serde_json::from_value::<Board>(spec) else { return Ok(()) };
        if Setup::new(board.clone(), None).is_ok()
            && let Picture::SmallestLost { position, replies } = &pictures(&board)[1]
        {
            prop_assert_eq!(Solver::new(&board).win_chance(position), 0.0);
            for (take, reply) in replies {
                prop_assert_eq!(reply.is_none(), board.is_over(&board.after(position, *take)));
            }
        }
    }
}
