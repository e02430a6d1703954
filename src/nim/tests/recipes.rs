use crate::nim::*;

/// The start, whether the recipe went first, the amounts taken, and what went wrong.
type Found = (Vec<u16>, bool, Vec<u16>, Failure);

fn test(piles: &str, take: &str, recipe: Recipe) -> Result<usize, Found> {
    Solver::new(&Board::parse(piles, take).unwrap()).test(&recipe).map_err(|game| {
        let amounts = game.moves.iter().map(|take| take.amount()).collect();
        (game.start.piles().to_vec(), game.recipe_starts, amounts, game.failure)
    })
}

fn table_with(size: usize, entry: Option<u16>) -> Recipe {
    let mut takes: Vec<_> = (1..=21).map(|size| Some(size % 4).filter(|&take| take > 0)).collect();
    takes[size - 1] = entry;
    Recipe::Table(takes)
}

#[test]
fn right_rules_win_from_every_winning_start() {
    assert_eq!(test("21", "1-3", table_with(4, None)), Ok(21));
    assert_eq!(test("21", "1-3", table_with(8, Some(3))), Ok(21), "a lost size is never met");
    assert_eq!(test("21", "1-3", Recipe::LeaveMultiple { of: 4, plus: 0 }), Ok(21));
    assert_eq!(test("21", "1-3", Recipe::AddUpTo(4)), Ok(5));
    assert_eq!(test("7 7", "any", Recipe::MakeEqual), Ok(28));
    assert_eq!(test("7 7", "any", Recipe::Copy), Ok(7));
}

#[test]
fn nearly_right_rules_lose_the_smallest_game() {
    assert_eq!(
        test("21", "1-3", Recipe::AlwaysTake(1)),
        Err((vec![2], true, vec![1, 1], Failure::Loses))
    );
    assert_eq!(
        test("21", "1-3", Recipe::Copy),
        Err((vec![4], false, vec![3], Failure::Illegal(3)))
    );
    assert_eq!(
        test("21", "1-3", table_with(7, Some(2))),
        Err((vec![7], true, vec![2, 1], Failure::Silent))
    );
    assert_eq!(
        test("21", "1-3", table_with(3, Some(1))),
        Err((vec![3], true, vec![1, 2], Failure::Loses))
    );
    assert_eq!(test("21", "1-3", table_with(21, Some(2))).unwrap_err().0, [21]);
    assert_eq!(test("3 5 7", "any", Recipe::Copy).unwrap_err().0, [1, 2, 3]);
}

#[test]
fn illegal_and_missing_moves_are_named() {
    assert_eq!(
        test("21", "1-3", Recipe::AlwaysTake(3)),
        Err((vec![1], true, vec![], Failure::Illegal(3)))
    );
    assert_eq!(
        test("21", "1-3", Recipe::AddUpTo(5)),
        Err((vec![4], false, vec![1], Failure::Illegal(4)))
    );
    assert_eq!(
        test("21", "1-3", Recipe::AddUpTo(1)),
        Err((vec![4], false, vec![1], Failure::Illegal(0)))
    );
    assert_eq!(
        test("21", "1-3", Recipe::LeaveMultiple { of: 5, plus: 0 }),
        Err((vec![5], true, vec![], Failure::Illegal(0)))
    );
    assert_eq!(
        test("3 5 7", "any", Recipe::MakeEqual),
        Err((vec![1, 1, 1], true, vec![], Failure::Illegal(0)))
    );
    assert_eq!(
        test("21", "1-3", Recipe::Table(vec![])),
        Err((vec![1], true, vec![], Failure::Silent))
    );
}
