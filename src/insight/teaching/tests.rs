//! Checks sat by simulated students. docs/research/measures.md quotes these rates, which `--nocapture` prints.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use crate::{
    insight::{tests::solvers, *},
    nim::{Chapter, ComputerLevel, Move, Position, Setup, Solver, named_boards},
    room::{tests::*, *},
};

const FIRST: Scope = Scope { activity: ActivityId(1), part: 0 };
const CLASSES: u64 = 10;
const STUDENTS: usize = 130;
const SLIP: f64 = 0.05;

#[derive(Debug, Clone, Copy)]
enum Student {
    Knows,
    Guesses,
    Has(Habit),
}

impl Student {
    /// A slip is any other move. Where a habit has nothing to say, they guess.
    fn answer(self, question: &Puzzle, slip: f64, rng: &mut SmallRng) -> Move {
        let board = &question.setup.board;
        let mut legal: Vec<Move> = board.legal_moves(&question.position).collect();
        let amount = match self {
            Self::Knows if !rng.random_bool(slip) => return question.right_moves().next().unwrap(),
            Self::Knows => {
                legal.retain(|&take| !question.is_right(Choice::Take(take)));
                0
            }
            Self::Has(_) if rng.random_bool(slip) => 0,
            Self::Has(Habit::SameAmount(amount)) => amount,
            Self::Has(Habit::Copies) => question.last.unwrap().amount(),
            Self::Has(Habit::Completes(sum)) => sum - question.last.unwrap().amount(),
            Self::Has(Habit::AvoidsLast) => {
                (question.position.piles()[0] - 1) % board.round_sum().unwrap()
            }
            Self::Has(Habit::ChasesLast | Habit::NearEndOnly) | Self::Guesses => 0,
        };
        let wanted = legal.iter().find(|take| take.amount() == amount);
        *wanted.or(legal.choose(rng)).unwrap()
    }
}

fn start_check(class: &mut Class, rng: &mut SmallRng) -> Result<(), Rejection> {
    let plan = Box::new(plan_check(&class.room, FIRST, None, rng)?);
    class.teacher(TeacherCommand::StartCheck { after: class.room.checks().len(), plan })
}

fn sit(class: &mut Class, seat: SeatId, student: Student, slip: f64, rng: &mut SmallRng) {
    while let Some(check) = class.room.open_check()
        && let Some((number, question)) = check.question_for(seat)
    {
        let take = student.answer(question, slip, rng);
        class.seat(seat, SeatCommand::AnswerCheck { check: check.uuid, number, take }).unwrap();
    }
}

fn standing(class: &Class, setup: &Setup) -> Vec<Now> {
    let results = Results::on(&class.room, setup, &solvers(&class.room));
    results.students().map(|(_, result)| result.now).collect()
}

fn practising(setup: &Setup, students: usize) -> Class {
    Class::gathered(Plan::Practice(PracticePlan::on(vec![setup.clone()])), students)
}

/// What the review says of each of many such students.
fn simulate(take: &str, student: Student, slip: f64, classes: u64) -> Vec<Now> {
    let setup = setup("21", take);
    let mut results = Vec::new();
    for seed in 0..classes {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut class = practising(&setup, STUDENTS);
        start_check(&mut class, &mut rng).unwrap();
        for seat in 1..=STUDENTS {
            sit(&mut class, SeatId(seat as u32), student, slip, &mut rng);
        }
        results.extend(standing(&class, &setup));
    }
    results
}

fn percent(results: &[Now], is_counted: impl Fn(Now) -> bool) -> f64 {
    100.0 * results.iter().filter(|&&now| is_counted(now)).count() as f64 / results.len() as f64
}

fn passes(now: Now) -> bool {
    now == Now::HasIt(ShownBy::Check)
}

fn is_named(now: Now) -> bool {
    matches!(now, Now::NotYet(Some(_)))
}

fn habits(most: u16) -> impl Iterator<Item = Habit> {
    let others = [Habit::Copies, Habit::Completes(most + 1), Habit::AvoidsLast];
    (1..=most).map(Habit::SameAmount).chain(others)
}

#[test]
fn the_check_finds_those_who_know_and_hardly_any_who_guess() {
    for take in ["1-3", "1-2"] {
        let knowers = simulate(take, Student::Knows, SLIP, CLASSES);
        let guessers = simulate(take, Student::Guesses, 0.0, 3 * CLASSES);
        let found = percent(&knowers, passes);
        let flagged = percent(&guessers, passes);
        let given_a_habit = percent(&guessers, is_named);
        println!("take {take}: knowers pass {found:.1}%, guessers pass {flagged:.1}%");
        println!("take {take}: guessers given a habit {given_a_habit:.1}%");
        assert!(found >= 95.0 && flagged <= 2.0 && given_a_habit <= 5.0);
    }
}

#[test]
fn hardly_any_guesser_passes_a_homeworks_check_in_all_its_tries() {
    for (piles, take) in [("21", "1-3"), ("21", "1-2"), ("3 5 7", "any")] {
        let mut rng = SmallRng::seed_from_u64(1);
        let plans: Vec<CheckPlan> =
            (0..5).map(|_| plan_homework_check(&[setup(piles, take)], &mut rng).unwrap()).collect();
        let mut passing = |student: Student, slip| {
            let passes = |&seat: &usize| {
                let plan = &plans[seat % plans.len()];
                let mut papers = plan.papers.iter().cycle().skip(seat).take(CHECK_TRIES);
                papers.any(|paper| {
                    let is_right = |puzzle: &&Puzzle| {
                        puzzle.is_right(Choice::Take(student.answer(puzzle, slip, &mut rng)))
                    };
                    paper.iter().filter(is_right).count() >= plan.pass_mark
                })
            };
            (0..4000).filter(passes).count() as f64 / 40.0
        };
        let (knowers, guessers) = (passing(Student::Knows, SLIP), passing(Student::Guesses, 0.0));
        println!(
            "homework on {piles}, take {take}: knowers pass {knowers:.1}%, guessers {guessers:.1}%"
        );
        assert!(knowers >= 95.0 && guessers <= 3.0);
    }
}

/// Each student plays three games against a beginner, who often leaves them a win.
#[test]
fn no_fixed_habit_on_several_piles_is_taken_for_the_strategy() {
    type Wanted = fn(Move, &Position, &Solver) -> bool;
    let minds: [(&str, Wanted); 6] = [
        ("knows", |take, position, solver| solver.best_moves(position).contains(&take)),
        ("takes 1", |take, _, _| take.amount() == 1),
        ("takes 2", |take, _, _| take.amount() == 2),
        ("takes a pile", |take, position, _| {
            position
                .piles_after(take)
                .iter()
                .zip(position.piles())
                .any(|(&left, &was)| left == 0 && was > 0)
        }),
        ("leaves 1", |take, position, _| {
            position
                .piles_after(take)
                .iter()
                .zip(position.piles())
                .any(|(&left, &was)| left == 1 && was > 1)
        }),
        ("guesses", |_, _, _| true),
    ];
    let nim = setup("3 5 7", "any");
    let solver = Solver::new(&nim.board);
    for (mind, is_wanted) in minds {
        let mut rng = SmallRng::seed_from_u64(1);
        let plan = PracticePlan {
            computer: ComputerLevel::Beginner,
            ..PracticePlan::on(vec![nim.clone()])
        };
        let mut class = Class::gathered(Plan::Practice(plan), STUDENTS);
        class.advance();
        for round in 0..3 {
            for seat in (1..=STUDENTS as u32).filter(|_| round > 0) {
                class.choose(seat, 0).unwrap();
            }
            while class.room.running_games().next().is_some() {
                for seat in (1..=STUDENTS as u32).map(SeatId) {
                    let Some(game) =
                        class.room.game_of(seat).filter(|game| game.actor().seat() == Some(seat))
                    else {
                        continue;
                    };
                    let legal: Vec<Move> = nim.board.legal_moves(game.position()).collect();
                    let mut wanted = legal.clone();
                    wanted.retain(|&take| is_wanted(take, game.position(), &solver));
                    let moves =
                        if wanted.is_empty() || rng.random_bool(SLIP) { legal } else { wanted };
                    let choice = game.order.map_or(Choice::First(true), |_| {
                        Choice::Take(*moves.choose(&mut rng).unwrap())
                    });
                    class.seat(seat, SeatCommand::Play(game.turn_ref(), choice)).unwrap();
                }
                class.wait(1500);
            }
        }
        let found = percent(&standing(&class, &nim), |now| now == Now::HasIt(ShownBy::Unaided));
        println!("on 3, 5, 7, a student who {mind} is said to have found it {found:.1}%");
        assert!(if mind == "knows" { found >= 85.0 } else { found <= 4.0 }, "{mind}: {found}");
    }
}

#[test]
fn no_fixed_habit_passes_and_most_are_named() {
    for (take, most) in [("1-3", 3), ("1-2", 2)] {
        for habit in habits(most) {
            let student = Student::Has(habit);
            assert_eq!(percent(&simulate(take, student, 0.0, 2), passes), 0.0, "{habit:?}");
            let results = simulate(take, student, SLIP, 3);
            let rightly = percent(&results, |now| now == Now::NotYet(Some(habit)));
            let wrongly = percent(&results, is_named) - rightly;
            let passed = percent(&results, passes);
            println!(
                "take {take}, {habit:?}: named {rightly:.1}%, misnamed {wrongly:.1}%, pass {passed:.1}%"
            );
            assert!(rightly >= 70.0 && wrongly <= 7.0 && passed <= 2.0, "{habit:?}");
        }
    }
}

#[test]
fn every_named_board_without_chance_has_a_check_on_positions_that_were_not_played() {
    let mut rng = SmallRng::seed_from_u64(1);
    for named in named_boards() {
        let mut class = practising(&named.setup, 2);
        class.finish_own_games();
        let started = start_check(&mut class, &mut rng);
        if named.setup.board.has_chance() {
            assert_eq!(started, Err(Rejection::NothingToCheck), "{}", named.id);
            continue;
        }
        assert_eq!(started, Ok(()), "{}", named.id);
        let games = class.room.games().iter();
        let played: HashSet<&[u16]> =
            games.flat_map(|game| &game.moves).map(|played| played.before.piles()).collect();
        let mut questions = class.room.checks()[0].plan.papers.iter().flatten();
        assert!(!played.is_empty());
        assert!(questions.all(|asked| !played.contains(asked.position.piles())), "{}", named.id);

        sit(&mut class, SeatId(1), Student::Knows, 0.0, &mut rng);
        sit(&mut class, SeatId(2), Student::Knows, 1.0, &mut rng);
        let [knower, other] = standing(&class, &named.setup)[..] else { panic!() };
        assert!(passes(knower) && matches!(other, Now::NotYet(_)), "{}", named.id);
    }
}

#[test]
fn a_board_with_no_choice_has_nothing_to_ask() {
    let mut class = practising(&setup("9", "1"), 1);
    let refusal = start_check(&mut class, &mut SmallRng::seed_from_u64(1));
    assert_eq!(refusal, Err(Rejection::NothingToCheck));
    assert!(!class.room.has_revealed_anything());
}

#[test]
fn a_second_check_or_later_play_can_overturn_a_failed_check() {
    let mut rng = SmallRng::seed_from_u64(1);
    let coins = setup("21", "1-3");
    let mut class = practising(&coins, 3);
    start_check(&mut class, &mut rng).unwrap();
    let ones = Student::Has(Habit::SameAmount(1));
    for seat in [SeatId(1), SeatId(2)] {
        sit(&mut class, seat, ones, 0.0, &mut rng);
    }
    let not_yet = Now::NotYet(Some(Habit::SameAmount(1)));
    assert_eq!(standing(&class, &coins), [not_yet, not_yet, Now::Unknown]);

    start_check(&mut class, &mut rng).unwrap();
    sit(&mut class, SeatId(1), Student::Knows, 0.0, &mut rng);
    class.teacher(TeacherCommand::Advance(Step::CloseCheck(1))).unwrap();
    class.wait(1000);
    class.advance();
    class.choose(2, 0).unwrap();
    while let Some(game) = class.room.game_of(SeatId(2)).filter(|game| game.is_running()) {
        let choice =
            game.order.map_or(Choice::First(true), |_| take(game.position().piles()[0] % 4));
        class.seat(SeatId(2), SeatCommand::Play(game.turn_ref(), choice)).unwrap();
        class.wait(1500);
    }
    let expected = [Now::HasIt(ShownBy::Check), Now::HasIt(ShownBy::Play), Now::Unknown];
    assert_eq!(standing(&class, &coins), expected);
}

#[test]
fn the_usual_debrief_of_any_named_board_takes_twelve_presses_at_most_and_ends_on_the_name() {
    for named in named_boards() {
        let plan = TournamentPlan { setup: named.setup.clone(), ..anyone() };
        let mut class = Class::playing(plan, 5, 10);
        class.finish_tournament();
        let plan = plan_debrief(&class.room, FIRST, None, &solvers(&class.room));
        class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
        let mut slides = Vec::new();
        while let Some(debrief) = class.room.debrief() {
            slides.push(debrief.slide());
            class.advance();
        }
        assert!(slides.len() < 12, "{}: {slides:?}", named.id);
        assert_eq!(slides.last(), Some(&Slide::Explain(0, Chapter::Name)), "{}", named.id);
    }
}
