use std::collections::HashSet;

use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::*;
use crate::{
    map::{Attempt, BlankMap},
    nim::{Move, Setup},
};

fn level(id: &str) -> &'static Level {
    Level::find(id).unwrap()
}

fn take(amount: u16) -> Act {
    Act::Take(Move::from_amounts(&[amount]).unwrap())
}

impl Learner {
    fn does(&mut self, level: &'static Level, act: Act) -> Play {
        if let Some(entry) = self.judge(level, self.at(level).run.step, act).unwrap() {
            self.enter(&entry);
        }
        self.at(level)
    }

    /// Acts until the level is passed, or a game is lost.
    fn plays(&mut self, level: &'static Level, mut choose: impl FnMut(&Play) -> Act) -> Play {
        let mut play = self.at(level);
        for _ in 0..500 {
            match play.stage() {
                Stage::Lost | Stage::Passed => return play,
                Stage::RoundWon => play = self.does(level, Act::Next),
                _ => play = self.does(level, choose(&play)),
            }
        }
        panic!("{} never ends", level.id)
    }
}

pub(crate) fn perfectly(play: &Play) -> Act {
    let best = play.solver.best_moves(&play.position());
    match play.stage() {
        Stage::ChoosingOrder => Act::Order(!best.is_empty()),
        Stage::Mapping => {
            let marks = play
                .blank_map()
                .unwrap()
                .answer()
                .into_iter()
                .map(|(piles, is_gold)| (piles, Some(is_gold)));
            Act::Map(vec![Attempt::Mark(marks.collect()), Attempt::Challenge])
        }
        Stage::Playing if !best.is_empty() => Act::Take(best[0]),
        Stage::RoundWon => Act::Next,
        _ => Act::Again,
    }
}

fn guessing(play: &Play, rng: &mut SmallRng) -> Act {
    match play.stage() {
        Stage::ChoosingOrder => Act::Order(rng.random()),
        Stage::Mapping => {
            let piles = play.blank_map().unwrap().positions.choose(rng).unwrap().clone();
            Act::Map(vec![Attempt::Mark(vec![(piles, Some(rng.random()))]), Attempt::Challenge])
        }
        _ => {
            play.setup.board.legal_moves(&play.position()).choose(rng).map_or(Act::Next, Act::Take)
        }
    }
}

/// Any act at all, and most often one that fits.
pub(crate) fn random_act(play: &Play, rng: &mut SmallRng) -> Act {
    let others = [
        Act::Undo,
        Act::Rewind,
        Act::Again,
        Act::Hint,
        Act::Next,
        Act::TryForStar,
        Act::Order(true),
    ];
    match rng.random_range(0..4) {
        0 => others.choose(rng).unwrap().clone(),
        1 => guessing(play, rng),
        _ => perfectly(play),
    }
}

/// It works the answer out from the rules alone, and not with the solver that the hints use.
fn is_gold(setup: &Setup, piles: &[u16]) -> bool {
    fn loses(
        blank: &BlankMap,
        piles: &[u16],
        known: &mut std::collections::HashMap<Vec<u16>, bool>,
    ) -> bool {
        if let Some(&answer) = known.get(piles) {
            return answer;
        }
        let moves = blank.moves_from(piles);
        let answer = if moves.is_empty() {
            !blank.board().last_loses()
        } else {
            moves.iter().all(|(_, left)| !loses(blank, left, known))
        };
        known.insert(piles.to_vec(), answer);
        answer
    }
    loses(&BlankMap::of(setup).unwrap(), piles, &mut Default::default())
}

#[test]
fn there_are_five_worlds_and_every_level_has_its_own_id() {
    let ids: HashSet<&String> = Level::all().map(|level| &level.id).collect();
    assert!(ids.len() >= 24 && ids.len() == Level::all().count());
    assert!(World::ALL.iter().all(|world| world.levels().count() >= 4));
    for level in Level::all() {
        assert!(
            level.starts.iter().all(|start| start.look == level.series().biggest.look),
            "{}",
            level.id
        );
        assert_eq!(level.starts.len() > 1, level.goal == Goal::Puzzles, "{}", level.id);
    }
}

#[test]
fn every_goal_can_be_met_and_every_last_star_won() {
    for level in Level::all() {
        let mut learner = Learner::default();
        assert_eq!(learner.plays(level, perfectly).stage(), Stage::Passed, "{}", level.id);
        assert_eq!(learner.stars.on(level), 2, "{}", level.id);
        learner.does(level, Act::TryForStar);
        learner.plays(level, perfectly);
        assert_eq!((learner.stars.on(level), learner.stars.total()), (3, 3), "{}", level.id);
    }
}

#[test]
fn every_hint_is_true_before_and_after_a_loss() {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut met = 0;
    for level in Level::all().filter(|level| level.goal != Goal::Map) {
        let mut learner = Learner::default();
        for _ in 0..60 {
            let play = learner.does(level, random_act(&learner.at(level), &mut rng));
            let (board, start) = (&play.setup.board, play.setup.board.start());
            assert!(!play.hints().is_empty());
            let is_lost =
                play.stage() == Stage::Playing && is_gold(&play.setup, play.position().piles());
            match play.hint() {
                Some(Hint::TooLate) => assert!(is_lost && play.can_undo()),
                Some(Hint::CanWin | Hint::WinAtOnce) => assert!(!is_lost),
                Some(Hint::Leave { piles, .. }) if play.stage() == Stage::Playing => {
                    assert!(!is_lost && play.goal != Goal::Puzzles);
                    assert!(board.position_of(&piles).coins() < play.position().coins());
                }
                _ => {}
            }
            for hint in play.hints() {
                let is_true = match &hint {
                    Hint::WinAtOnce => {
                        !board.last_loses()
                            && board
                                .legal_moves(&start)
                                .any(|take| board.is_over(&board.after(&start, take)))
                    }
                    Hint::TooLate => false,
                    Hint::CanWin => play.goal == Goal::Win || !is_gold(&play.setup, start.piles()),
                    Hint::Leave { piles, has_met } => {
                        met += usize::from(*has_met);
                        *has_met <= (play.run.losses > 0 || play.run.last_loss.is_some())
                            && is_gold(&play.setup, piles)
                    }
                    Hint::Smaller(smaller) => {
                        let mut earlier =
                            level.series().levels.iter().take_while(|other| *other != level);
                        earlier.any(|other| other == *smaller)
                    }
                    Hint::Gold(all) => {
                        (1..=3).contains(&all.len())
                            && all.iter().all(|piles| is_gold(&play.setup, piles))
                    }
                    // The pictures have tests of their own, on the boards that they are made for.
                    Hint::Picture => {
                        let lens = level.series().lens;
                        board.lenses().contains(&lens)
                            || (lens == crate::nim::Lens::Mirror && start.piles().len() > 1)
                    }
                };
                assert!(is_true, "{}: {hint:?}", level.id);
            }
        }
    }
    assert!(met > 30);
}

/// A habit gives the amount to take, from what the computer last took.
type Habit = fn(Option<u16>, u16) -> Option<u16>;

const HABITS: [(&str, Habit); 7] = [
    ("guesses", |_, _| None),
    ("takes 1", |_, _| Some(1)),
    ("takes 2", |_, _| Some(2)),
    ("takes the most", |_, most| Some(most)),
    ("copies", |last, _| last),
    ("completes the round", |last, most| (most + 1).checked_sub(last?)),
    ("opens with 1 and completes the round", |last, most| {
        last.map_or(Some(1), |last| (most + 1).checked_sub(last))
    }),
];

#[test]
fn a_guesser_or_a_fixed_habit_gets_the_last_star_under_one_time_in_twenty() {
    let mut rng = SmallRng::seed_from_u64(2);
    for level in Level::all() {
        // With only two moves, about 3% get through, and it takes more learners to show that.
        let learners = if level.setup().board.take().most() == 2 { 1000 } else { 100 };
        let mut passed = Learner::default();
        passed.plays(level, perfectly);
        for (name, habit) in HABITS {
            let mut stars = 0;
            for number in 0..learners {
                // The first tries have the smallest starts, and so are the easiest to get by luck.
                let mut learner = passed.clone();
                learner.run.as_mut().unwrap().step = rng.random_range(0..10_000);
                for _ in 0..=number % 3 {
                    learner.does(level, Act::TryForStar);
                }
                learner.plays(level, |play| {
                    let legal: Vec<Move> = play.setup.board.legal_moves(&play.position()).collect();
                    let most = play
                        .setup
                        .board
                        .take()
                        .most()
                        .min(play.position().piles().iter().copied().max().unwrap().max(4));
                    let amount = habit(play.moves().last().map(|take| take.amount()), most);
                    let usual =
                        legal.iter().filter(|take| Some(take.amount()) == amount).choose(&mut rng);
                    match usual.filter(|_| play.stage() == Stage::Playing) {
                        Some(&take) => Act::Take(take),
                        None => guessing(play, &mut rng),
                    }
                });
                stars += usize::from(learner.stars.on(level) == MOST_STARS);
            }
            assert!(stars * 20 < learners, "{}: {name} got {stars}", level.id);
        }
    }
}

#[test]
fn the_first_fifteen_tries_at_a_star_each_have_a_start_that_is_new() {
    for series in Series::all() {
        let mut seen: HashSet<Setup> =
            series.levels.iter().flat_map(|level| level.starts.clone()).collect();
        for number in 0..15 {
            let starts = series.star_try(number);
            let lost = starts.iter().filter(|start| is_gold(start, start.board.piles())).count();
            let new = starts.into_iter().filter(|start| seen.insert(start.clone())).count();
            assert!(lost == 1 && new >= 2, "{} {number}: {lost} lost, {new} new", series.id);
        }
    }
}

#[test]
fn help_passes_a_level_and_never_earns_the_last_star() {
    let (three, five, nine) = (level("coins-3"), level("coins-5"), level("coins-9"));
    let mut learner = Learner::default();
    assert_eq!(learner.does(five, Act::TryForStar).run.star_try, None);
    learner.plays(three, perfectly);
    learner.does(nine, Act::Hint);
    learner.plays(nine, perfectly);
    assert_eq!(learner.stars.on(nine), 1);

    for help in [Act::Hint, Act::Undo] {
        learner.does(nine, Act::TryForStar);
        learner.does(nine, perfectly(&learner.at(nine)));
        learner.does(nine, help);
        assert_eq!(learner.plays(nine, perfectly).stage(), Stage::Passed);
        assert_eq!(learner.stars.on(nine), 1);
    }
    assert_eq!(learner.does(nine, Act::TryForStar).run.star_try, Some(2));
    learner.plays(nine, perfectly);
    assert_eq!([three, five, nine].map(|level| learner.stars.on(level)), [3, 0, 3]);
}

#[test]
fn a_loss_goes_back_to_the_move_where_it_turned_and_gives_the_hint() {
    let (nine, eight) = (level("coins-9"), level("coins-8"));
    let mut learner = Learner::default();
    let turned = learner.does(nine, take(1)).position();
    let wrong = if turned.piles() == [5] { 2 } else { 1 };
    learner.does(nine, take(wrong));
    let lost = learner.plays(nine, |_| take(1));
    assert_eq!((lost.stage(), lost.run.losses), (Stage::Lost, 1));
    assert_eq!(learner.does(nine, Act::Rewind).position(), turned);

    learner.plays(eight, |play| if play.starts().is_none() { Act::Order(true) } else { take(1) });
    learner.does(eight, Act::Hint);
    assert_eq!(
        learner.does(eight, Act::Hint).hint(),
        Some(Hint::Leave { piles: vec![8], has_met: true })
    );
    assert_eq!(learner.does(eight, Act::Rewind).stage(), Stage::ChoosingOrder);
}

#[test]
fn losses_and_hints_are_taken_up_again_after_a_smaller_level() {
    let (three, five) = (level("coins-3"), level("coins-5"));
    let mut learner = Learner::default();
    learner.does(five, take(2));
    learner.does(five, Act::Hint);
    learner.plays(three, perfectly);
    assert_eq!(learner.at(five).run.losses, 1);
    assert_eq!(learner.does(five, Act::Hint).run.hints, 2);
    learner.plays(five, perfectly);
    assert_eq!(learner.stars.on(five), 1);
    learner.does(three, Act::Hint);
    assert_eq!(learner.at(five).run.hints, 0);
}

#[test]
fn trying_again_after_a_lost_star_game_is_a_new_try() {
    let seven = level("coins-7");
    let mut learner = Learner::default();
    learner.plays(seven, perfectly);
    learner.does(seven, Act::TryForStar);
    learner.plays(seven, |play| match perfectly(play) {
        Act::Order(first) => Act::Order(!first),
        _ => take(1),
    });
    assert_eq!(learner.does(seven, Act::Again).run.star_try, Some(1));
}

#[test]
fn an_act_that_is_sent_twice_counts_once_and_a_run_that_does_not_fit_begins_again() {
    let nine = level("coins-9");
    let mut learner = Learner::default();
    learner.does(nine, take(1));
    assert_eq!(learner.judge(nine, 0, take(1)), Ok(None));
    assert!(matches!(learner.judge(nine, 1, take(4)), Err(PathFault::Illegal(_))));

    for edited in [
        r#""game": {"moves": [[3], [3], [3], [3]]}"#,
        r#""round": 4"#,
        r#""last_loss": {"moves": [[1, 1]]}"#,
    ] {
        learner.run = Some(
            serde_json::from_str(&format!(r#"{{"level": "coins-9", "step": 7, {edited}}}"#))
                .unwrap(),
        );
        assert_eq!(learner.at(nine).run.step, 0);
    }
}

#[test]
fn a_learner_begins_just_past_what_they_have_shown_and_before_their_smallest_mistake() {
    let start = |shown, missed| level("coins-3").series().level_for(shown, missed).id.as_str();
    assert_eq!(
        [
            start(0, None),
            start(0, Some(30)),
            start(3, Some(6)),
            start(7, Some(7)),
            start(7, Some(10)),
            start(11, Some(14)),
            start(99, None)
        ],
        ["coins-3", "coins-3", "coins-5", "coins-7", "coins-9", "coins-12", "coins-38"]
    );
}
