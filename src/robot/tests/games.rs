use super::*;
use crate::nim::{BoardSpec, Last, Position};

fn trial(text: &str, board: &Board) -> (usize, Option<LostGame>) {
    Trial::new(&program(text), &Solver::new(board)).run()
}

fn outcome(body: &str, piles: &str) -> Result<Move, Blunder> {
    let board = board(piles, "1-3");
    Robot::new(&program(&with_body(body)), &board).think_aloud(&board.start(), 0).outcome
}

#[test]
fn a_robot_that_only_completes_the_round_loses_from_six() {
    let body =
        "if coins < 4:\n    return coins\nif they_took > 0:\n    return 4 - they_took\nreturn 1";
    let (starts, game) = trial(&with_body(body), &board("21", "1-3"));
    let game = game.unwrap();
    assert_eq!(
        (starts, &game.start[..], game.robot_starts, game.loss),
        (6, &[6][..], true, Loss::Outplayed)
    );
    assert_eq!(game.moves.iter().map(|take| take.amount()).collect::<Vec<_>>(), [1, 1, 3, 1]);
}

#[test]
fn right_rules_never_lose() {
    let from_scratch = "wins = [False] * (coins + 1)\nfor n in range(1, coins + 1):\n    for k in [1, 3, 4]:\n        \
        if k <= n and not wins[n - k]:\n            wins[n] = k\nreturn wins[coins]";
    assert_eq!(trial(PERFECT, &board("1000", "1-3")), (1000, None));
    assert_eq!(trial(&with_body(from_scratch), &board("100", "1,3,4")), (100, None));
    assert_eq!(trial(NIM_SUM, &board("3 5 7", "any")), (105, None));
    assert_eq!(trial(NIM_SUM, &board("3 3 3 3 3 3 3", "any")), (2187, None));
}

/// The length of the shortest game that the robot loses, by trying every game there is.
fn shortest_loss(
    robot: &Robot<'_>,
    board: &Board,
    at: &Position,
    is_robots: bool,
    they_took: u16,
) -> Option<usize> {
    if board.is_over(at) {
        return (is_robots != board.last_loses()).then_some(0);
    }
    let moves = match robot.think_aloud(at, they_took).outcome {
        _ if !is_robots => board.legal_moves(at).collect(),
        Ok(take) => vec![take],
        Err(_) => return Some(0),
    };
    let after =
        |take: Move| shortest_loss(robot, board, &board.after(at, take), !is_robots, take.amount());
    moves.into_iter().filter_map(after).min().map(|length| length + 1)
}

#[test]
fn a_trial_finds_the_shortest_loss_from_the_smallest_start() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut biggest_start = 0;
    for _ in 0..150 {
        let piles = [vec![11], vec![3, 4]].choose(rng).unwrap().clone();
        let take =
            Some((*["1-3", "1,3,4", "2-3", "any", "double"].choose(rng).unwrap()).to_owned());
        let last = [Last::Wins, Last::Loses].choose(rng).copied();
        let board =
            Board::try_from(BoardSpec { piles, take, last, ..BoardSpec::default() }).unwrap();
        let solver = Solver::new(&board);
        let sizes = |least: u16| -> Vec<Vec<u16>> {
            match *board.piles() {
                [one, other] => {
                    (least..=one).flat_map(|a| (least..=other).map(move |b| vec![a, b])).collect()
                }
                _ => (least..=board.piles()[0]).map(|size| vec![size]).collect(),
            }
        };
        // It is a table of good moves with a few slips, so that it fails at all sorts of sizes.
        let mut body =
            format!("if they_took == 2 and coins == {}: return 0, 1\n", rng.random_range(1..9));
        for piles in sizes(0) {
            let position = board.position_of(&piles);
            let take = if rng.random_bool(0.1) {
                board.legal_moves(&position).next()
            } else {
                solver.choose(&position, rng)
            };
            if let Some(take) = take {
                body += &format!(
                    "if piles == {piles:?}: return {}, {}\n",
                    take.piles().next().unwrap(),
                    take.amount()
                );
            }
        }
        let program = program(&with_body(&body));
        let robot = Robot::new(&program, &board);
        let loss_from = |piles: &Vec<u16>| {
            let start = board.position_of(piles);
            let length = shortest_loss(&robot, &board, &start, solver.win_chance(&start) > 0.5, 0)?;
            Some((piles.iter().sum::<u16>(), length))
        };
        let (_, found) = Trial::new(&program, &solver).run();
        let found = found.map(|game| (game.start.iter().sum::<u16>(), game.moves.len()));
        assert_eq!(found, sizes(1).iter().filter_map(loss_from).min(), "{board:?}\n{body}");
        biggest_start = biggest_start.max(found.map_or(0, |(coins, _)| coins));
    }
    assert!(biggest_start > 7);
}

#[test]
fn each_way_of_not_moving_is_told_apart() {
    for (body, piles, blunder) in [
        ("return coins % 4", "16", Blunder::Amount { pile: 0, amount: 0 }),
        ("return 65537", "16", Blunder::Amount { pile: 0, amount: 65537 }),
        ("return 1, 3", "5 2", Blunder::Amount { pile: 1, amount: 3 }),
        ("return -1, 1", "5 2", Blunder::NoSuchPile(-1)),
        ("return 1", "5 2", Blunder::NotAMove),
        ("return 1 // they_took", "5", Blunder::Fault(Fault::DividedByZero)),
        ("if coins > 9: return 1", "5", Blunder::Fault(Fault::ReturnedNothing)),
        ("for n in range(99): coins *= coins", "5", Blunder::Fault(Fault::TooBig)),
        ("return [piles]", "5", Blunder::Fault(Fault::ListInList)),
    ] {
        assert_eq!(outcome(body, piles), Err(blunder), "{body}");
    }
}

#[test]
fn no_program_gets_much_time_or_memory() {
    for body in [
        "for n in range(9223372036854775807): coins = 1",
        "return [1] * 9223372036854775807",
        "for p in piles: piles += piles",
        "for n in range(99): piles *= 9",
        "row = [1] * 9000\nfor n in range(9): coins = sum(row)",
    ] {
        assert_eq!(outcome(body, "5"), Err(Blunder::Fault(Fault::OutOfSteps)), "{body}");
    }
    let slow = with_body("for n in range(9000): x = 1\nreturn coins % 4");
    assert_eq!(trial(&slow, &board("200", "1-3")).1.unwrap().loss, Loss::TooSlow);
}

fn heat(texts: &[&str], seed: u64) -> Heat {
    let programs: Vec<_> = texts.iter().map(|text| Program::parse(text).ok()).collect();
    Heat::play(&board("21", "1-3"), &programs, &mut SmallRng::seed_from_u64(seed))
}

#[test]
fn in_a_heat_remembered_answers_do_badly_and_equal_robots_share_a_place() {
    let table = with_body(&format!("return {:?}[coins]", [1, 1, 2, 3].repeat(6)));
    for seed in 0..5 {
        let heat = heat(&[TAKES_ONE, PERFECT, &table, PERFECT, "", "nonsense"], seed);
        assert_eq!((0..6).map(|robot| heat.rank(robot)).collect::<Vec<_>>(), [3, 1, 4, 1, 5, 5]);
        assert!(heat.starts.len() == 40 && heat.starts.iter().all(|start| start[0] > 21));
        // Only the games between the two that cannot run have no winner.
        assert_eq!(heat.scores.iter().map(Score::total).sum::<usize>(), heat.games_each() * 3 - 80);
        assert_eq!(heat.scores[2].lost.as_ref().unwrap().loss, Loss::Fault);
        assert_eq!((heat.scores[4].total(), &heat.scores[4].lost), (0, &None));
        assert_eq!(heat.shown[1].players, [Some(1), Some(3)]);
        let lost = heat.scores[0].lost.as_ref().unwrap();
        assert_eq!(
            lost.robot_starts,
            !lost.start[0].is_multiple_of(4),
            "it could have won that game"
        );
    }
}

#[test]
fn only_a_robot_with_no_flaw_beats_the_computer() {
    let nearly = with_body("if coins == 6: return 1\nreturn coins % 4");
    let finalists = [(4, program(&nearly)), (7, program(PERFECT))];
    for seed in 0..10 {
        let played =
            Final::play(&board("21", "1-3"), &finalists, &mut SmallRng::seed_from_u64(seed))
                .unwrap();
        assert_eq!(played.winners, [7]);
        let Bout { players, start, moves, first_won, .. } = played.shown;
        assert_eq!(players[usize::from(!first_won)], Some(7));
        assert_eq!(moves.iter().map(|take| take.amount()).sum::<u16>(), start[0]);
    }
}

#[test]
fn a_robot_that_solves_the_game_from_scratch_has_time_to_tie_with_the_formula() {
    const TABLE: &str = "def take(coins):
    win = [False] * (coins + 1)
    for n in range(1, coins + 1):
        for t in [1, 2, 3]:
            if t <= n and not win[n - t]:
                win[n] = True
    for t in [1, 2, 3]:
        if t <= coins and not win[coins - t]:
            return t
    return 1";
    let board = Board::parse("200", "1-3").unwrap();
    assert_eq!(Verdict::of(TABLE, &Solver::new(&board)).grade(), Grade::NeverLoses);
    let programs = [
        TABLE,
        "def take(coins): return max(1, coins % 4)",
        TAKES_ONE,
        "def take(coins): return min(coins, 2)",
    ];
    let heat = Heat::play(
        &board,
        &programs.map(|text| Program::parse(text).ok()),
        &mut SmallRng::seed_from_u64(1),
    );
    assert_eq!(heat.scores[0].total(), heat.scores[1].total());
}
