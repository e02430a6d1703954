use super::*;

fn random_steps(board: &Board, rng: &mut SmallRng) -> Steps {
    let piles = board.piles().len();
    let term = |rng: &mut SmallRng| {
        let number = Term::Number(rng.random_range(0..31));
        if rng.random() { number } else { *Term::words(piles).choose(rng).unwrap() }
    };
    let sum = |rng: &mut SmallRng| Sum {
        first: term(rng),
        rest: (0..rng.random_range(0..MAX_TERMS))
            .map(|_| (*Sum::OPERATORS.choose(rng).unwrap(), term(rng)))
            .collect(),
    };
    let taking = |rng: &mut SmallRng| Taking {
        amount: sum(rng),
        source: Source::all(piles).choose(rng).copied(),
    };
    let step = |rng: &mut SmallRng| Step {
        condition: Condition {
            left: sum(rng),
            comparison: *Comparison::OF_NUMBERS.choose(rng).unwrap(),
            right: sum(rng),
        },
        taking: taking(rng),
    };
    Steps {
        steps: (0..rng.random_range(0..=MAX_STEPS)).map(|_| step(rng)).collect(),
        otherwise: taking(rng),
    }
}

#[test]
fn steps_survive_the_trip_to_python_and_back() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for piles in ["21", "7 7", "3 5 7"].repeat(300) {
        let board = board(piles, "any");
        let steps = random_steps(&board, rng);
        let python = steps.to_python(&board, "");
        let (back, lines) = Steps::of(&program(&python), &board).unwrap();
        assert_eq!(back, steps, "{python}");
        assert_eq!(lines, Vec::from_iter((2..).step_by(2).take(steps.steps.len() + 1)));
    }
}

#[test]
fn typed_python_shows_as_steps_only_if_nothing_would_be_lost() {
    let board = board("21", "1-3");
    let as_steps = |body: &str| {
        let text = with_body(body);
        Steps::of(&program(&text), &board).map(|(steps, _)| steps.to_python(&board, &text))
    };
    assert_eq!(
        as_steps("if (coins < 4): return coins # all\nelif they_took > 0:\n  return (coins - 1) % 4\nelse:\n  return 1").unwrap(),
        "# all\ndef take(coins, they_took):\n    if coins < 4:\n        return coins\n    \
         if they_took > 0:\n        return (coins - 1) % 4\n    return 1"
    );
    for body in [
        "return coins - 1 % 4",
        "x = 1\nreturn x",
        "return 1\nreturn 2",
        "if coins > 1: return 1",
        "return coins ^ 1",
    ] {
        assert_eq!(as_steps(body), None, "{body}");
    }
}

#[test]
fn the_first_steps_offered_are_no_strategy() {
    for (piles, take) in [("21", "1-3"), ("17", "1,3,4"), ("7 7", "any"), ("3 5 7", "any")] {
        let board = board(piles, take);
        let mut steps = Steps::starter(&board);
        steps.add_step(&board);
        let verdict = Verdict::of(&steps.to_python(&board, ""), &Solver::new(&board));
        assert!(matches!(verdict, Verdict::Fails(game) if game.start.iter().sum::<u16>() <= 4));
    }
}
