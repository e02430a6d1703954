use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::*;
use crate::nim::{Board, BoardSpec, Last, Move, Reach, Setup, Solver};

fn blank_of(spec: BoardSpec) -> Option<BlankMap> {
    BlankMap::of(&Setup::new(spec.try_into().unwrap(), None).ok()?)
}

fn blank(piles: &str, take: &str) -> BlankMap {
    blank_of(Board::parse(piles, take).unwrap().into()).unwrap()
}

fn random_blank(piles: usize, rng: &mut SmallRng) -> BlankMap {
    loop {
        let amounts: Vec<String> =
            (0..rng.random_range(1..4)).map(|_| rng.random_range(1..9).to_string()).collect();
        let take = match rng.random_range(0..6) {
            0 => "any".to_owned(),
            1 => format!("1-{}", amounts[0]),
            _ => amounts.join(","),
        };
        let spec = BoardSpec {
            piles: (0..piles)
                .map(|_| rng.random_range(0..40 / (piles * piles) as i64 + 2))
                .collect(),
            take: Some(take),
            reach: rng.random_bool(0.2).then_some(Reach::Equal),
            last: rng.random_bool(0.3).then_some(Last::Loses),
            ..BoardSpec::default()
        };
        if let Some(blank) = blank_of(spec) {
            return blank;
        }
    }
}

fn solvers_marks(blank: &BlankMap) -> Marks {
    let solver = Solver::new(blank.board());
    blank.positions.iter().map(|piles| (piles.clone(), solver.is_lost(piles, 0))).collect()
}

fn strip(gold: &[u16], length: u16) -> Marks {
    (0..=length).map(|size| (vec![size], gold.contains(&size))).collect()
}

fn sound(blank: &BlankMap) -> Worksheet {
    let mut sheet = Worksheet::default();
    let marks = blank.answer().into_iter().map(|(piles, mark)| (piles, Some(mark))).collect();
    sheet.attempt(blank, Attempt::Mark(marks)).unwrap();
    sheet.attempt(blank, Attempt::Challenge).unwrap();
    assert_eq!(sheet.milestone, Milestone::Sound);
    sheet
}

fn remainders(from: u16, divisor: u16, gold: &[u16]) -> Pattern {
    Pattern::Remainders { from, divisor, gold: gold.iter().copied().collect() }
}

fn take(amounts: &[u16]) -> Move {
    Move::from_amounts(amounts).unwrap()
}

/// Gives the proof its best chance: a move to gold wherever there is one.
fn is_called_proved(blank: &BlankMap, pattern: &Pattern) -> bool {
    let mut sheet = sound(blank);
    let reply = |case: &Piles| {
        let mut moves = blank.moves_from(case).into_iter().map(|(take, _)| take);
        moves.find(|&take| blank.reaches_gold(pattern, case, take)).unwrap_or(take(&[1]))
    };
    if sheet.attempt(blank, Attempt::Claim(pattern.clone())).is_ok() {
        let _ =
            sheet.attempt(blank, Attempt::Prove(blank.cases(pattern).iter().map(reply).collect()));
    }
    sheet.milestone == Milestone::Proof
}

/// The textbook definition, with nothing shared with the code under test.
fn lost_sizes(board: &Board, last: usize) -> Vec<bool> {
    let amounts: Vec<usize> = board.take().amounts(1000, None).map(usize::from).collect();
    let mut lost: Vec<bool> = Vec::new();
    for size in 0..=last {
        let left: Vec<usize> =
            amounts.iter().filter_map(|&amount| size.checked_sub(amount)).collect();
        lost.push(if left.is_empty() {
            !board.last_loses()
        } else {
            left.iter().all(|&left| !lost[left])
        });
    }
    lost
}

proptest! {
    #![proptest_config(crate::seeded::cases(300))]

    #[test]
    fn a_map_passes_exactly_when_it_is_the_solvers(seed: u64, piles in 1..5_usize) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let blank = random_blank(piles, &mut rng);
        let truth = solvers_marks(&blank);
        prop_assert_eq!(&blank.answer(), &truth);

        let mut marks = truth.clone();
        for _ in 0..rng.random_range(0..4) {
            let piles = blank.positions.choose(&mut rng).unwrap();
            marks.insert(piles.clone(), !marks[piles]);
        }
        let smallest_wrong = blank.positions.iter().find(|piles| marks[*piles] != truth[*piles]);
        let challenge = blank.challenge(&marks);
        prop_assert_eq!(challenge.as_ref().map(Challenge::at), smallest_wrong);

        marks.remove(blank.positions.choose(&mut rng).unwrap());
        prop_assert!(blank.challenge(&marks).is_some());
    }

    #[test]
    fn a_pattern_is_called_proved_exactly_when_it_holds_up_to_5000(seed: u64) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let blank = random_blank(1, &mut rng);
        let lost = lost_sizes(blank.board(), 5000);
        // Each of these agrees with the truth for its first round, as a hopeful student's would.
        for divisor in 2..=20 {
            let from = rng.random_range(0..=blank.positions.len() as u16);
            let first_round = (from..from + divisor).filter(|&size| lost[usize::from(size)]);
            let gold: BTreeSet<u16> = first_round.map(|size| size % divisor).collect();
            let pattern = Pattern::Remainders { from, divisor, gold };
            let holds = (from..=5000).all(|size| pattern.says(&[size]) == Some(lost[usize::from(size)]));
            prop_assert_eq!(is_called_proved(&blank, &pattern), holds && blank.takes_patterns());
        }
        if let Some(rule) = blank.rule() {
            prop_assert!((0..=5000).all(|size| rule.says(&[size]).is_none_or(|said| said == lost[usize::from(size)])));
            prop_assert_eq!(is_called_proved(&blank, &rule), blank.has_provable_rule());
        }
    }

    #[test]
    fn a_pattern_of_two_piles_is_called_proved_exactly_when_the_solver_agrees_far_beyond_the_map(seed: u64) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let blank = random_blank(2, &mut rng);
        let solver = Solver::new(&blank.board().resized(&[40, 40]).unwrap());
        let by_remainders = (2..10).map(|divisor| Pattern::EqualRemainders { divisor });
        for pattern in by_remainders.chain([Pattern::EqualPiles, Pattern::Other]) {
            let agrees = |piles: &Piles| pattern.says(piles) == Some(solver.is_lost(piles, 0));
            prop_assert_eq!(is_called_proved(&blank, &pattern), blank::squares(40, 40).iter().all(agrees));
        }
    }
}

#[test]
fn a_challenge_is_the_smallest_misfit_and_otherwise_what_is_missing() {
    let blank = blank("17", "1,3,4");
    let challenge = |marks: Marks| blank.challenge(&marks);
    assert_eq!(challenge(strip(&[0, 2, 7, 9, 14, 16], 17)), None);
    assert_eq!(challenge(strip(&[0, 2, 7], 17)), Some(Challenge::NoWayToGold { at: vec![9] }));
    assert_eq!(challenge(strip(&[2], 17)), Some(Challenge::Ending { at: vec![0] }));
    let both_gold = Some(Challenge::BothGold { at: vec![6], take: take(&[4]) });
    assert_eq!(challenge(strip(&[0, 2, 6], 17)), both_gold);
    assert_eq!(challenge([(vec![2], true), (vec![6], true)].into()), both_gold);
    let unsupported = Challenge::Unsupported { at: vec![7], take: take(&[4]) };
    assert_eq!(challenge([(vec![0], true), (vec![7], true)].into()), Some(unsupported));
    assert_eq!(challenge(strip(&[0, 2], 4)), Some(Challenge::Unfinished { at: vec![5] }));
}

#[test]
fn the_known_games_have_their_known_rules() {
    assert_eq!(blank("21", "1-3").rule(), Some(remainders(0, 4, &[0])));
    assert_eq!(blank("17", "1,3,4").rule(), Some(remainders(0, 7, &[0, 2])));
    assert_eq!(blank("30", "2,4,7").rule(), Some(remainders(4, 3, &[0])));
    assert_eq!(blank("3,5", "any").rule(), Some(Pattern::EqualPiles));
    assert_eq!(blank("3,3", "1-3").rule(), Some(Pattern::EqualRemainders { divisor: 4 }));
    assert_eq!(blank("3,5,7", "any").rule(), None);

    let [last_loses, queen] =
        ["last-coin-loses", "queen"].map(|id| BlankMap::of(&Setup::named(&[id])[0]).unwrap());
    assert_eq!(last_loses.rule(), Some(remainders(0, 4, &[1])));
    assert_eq!(queen.rule(), None);
    let gold = queen.gold_by_size(&queen.answer());
    assert_eq!(
        gold,
        [vec![vec![1, 2], vec![2, 1]], vec![vec![3, 5], vec![5, 3]], vec![vec![7, 4]]]
    );
    assert!(
        Setup::named(&["doubling", "jokers", "tiles"])
            .iter()
            .all(|setup| BlankMap::of(setup).is_none())
    );
}

#[test]
fn a_pattern_that_fits_a_short_map_is_shown_where_it_fails_beyond_it() {
    let blank = blank("3", "1,3,4");
    let flaw = blank.flaw_in(&remainders(0, 2, &[0]), &blank.answer());
    assert_eq!(
        flaw,
        Some(PatternFlaw::Misfit(Challenge::BothGold { at: vec![4], take: take(&[4]) }))
    );
    let flaw = blank.flaw_in(&remainders(0, 3, &[0]), &blank.answer());
    assert_eq!(flaw, Some(PatternFlaw::DiffersFromMap { at: vec![2] }));
}

#[test]
fn a_worksheet_takes_its_steps_in_order_and_counts_each_correction_once() {
    let (blank, mut sheet) = (blank("9", "1-3"), Worksheet::default());
    let mut attempt = |attempt| {
        sheet
            .attempt(&blank, attempt)
            .map(|_| (sheet.milestone, sheet.corrections, sheet.is_finished()))
    };
    let gold =
        |sizes: &[u16]| Attempt::Mark(sizes.iter().map(|&size| (vec![size], Some(true))).collect());
    let rule = Attempt::Claim(remainders(0, 4, &[0]));
    let replies =
        |amounts: [u16; 3]| Attempt::Prove(amounts.map(|amount| take(&[amount])).to_vec());

    assert_eq!(attempt(gold(&[10])), Err(MapFault::NotOnMap(vec![10])));
    attempt(gold(&[0, 4])).unwrap();
    assert_eq!(attempt(Attempt::Challenge), Ok((Milestone::Begun, 0, false)));
    attempt(Attempt::MarkTheRest).unwrap();
    attempt(Attempt::Challenge).unwrap();
    assert_eq!(attempt(Attempt::Challenge), Ok((Milestone::Begun, 1, false)));
    attempt(gold(&[8])).unwrap();
    assert_eq!(attempt(rule.clone()), Err(MapFault::TooSoon));
    attempt(Attempt::Challenge).unwrap();
    assert_eq!(attempt(gold(&[1])), Ok((Milestone::Sound, 1, false)));

    assert_eq!(attempt(Attempt::Claim(remainders(0, 0, &[0]))), Err(MapFault::Divisor));
    assert_eq!(
        attempt(Attempt::Claim(remainders(11, 4, &[0]))),
        Err(MapFault::Start { latest: 10 })
    );
    assert_eq!(attempt(rule), Ok((Milestone::Pattern, 1, false)));
    assert_eq!(attempt(Attempt::Prove(Vec::new())), Err(MapFault::MissingReply));
    assert_eq!(attempt(replies([1, 2, 2])), Ok((Milestone::Pattern, 1, false)));
    assert_eq!(attempt(replies([1, 2, 3])), Ok((Milestone::Proof, 1, false)));
    assert_eq!(
        attempt(Attempt::Answer(Opening::Take(take(&[1])))),
        Ok((Milestone::Proof, 1, false))
    );
    assert_eq!(attempt(Attempt::Answer(Opening::GoSecond)), Ok((Milestone::Proof, 1, true)));
    assert_eq!(
        attempt(Attempt::Answer(Opening::Take(take(&[2])))),
        Ok((Milestone::Proof, 1, true))
    );
}
