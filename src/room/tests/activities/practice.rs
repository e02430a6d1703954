use super::*;
use crate::nim::ComputerLevel;

fn begun(students: usize) -> Class {
    let mut class = Class::gathered(Plan::Practice(PracticePlan::default()), students);
    assert_eq!(class.choose(1, 0), Err(Rejection::NotBegun));
    class.advance();
    class
}

fn invent(class: &mut Class, piles: &str, why: &str) -> Result<(), Rejection> {
    let setup = Box::new(setup(piles, "1-2"));
    class.seat(SeatId(1), SeatCommand::Invent { setup, first_wins: true, why: why.into() })
}

#[test]
fn each_student_starts_on_the_first_board_and_then_chooses() {
    let mut class = begun(2);
    assert_eq!(class.own_game(2).setup, Setup::named(&["game-of-six"])[0]);
    assert_eq!(class.room.ask(class.own_game(1), SeatId(1)), Some(Ask::Play));
    let theirs = class.own_game(2).turn_ref();
    class.finish(class.own_game(1).id);
    assert_eq!(
        class.seat(SeatId(1), SeatCommand::Suggest(theirs, Choice::First(true))),
        Err(Rejection::NotYourTurn)
    );

    assert_eq!(
        [3, 3, 1].map(|board| class.choose(1, board)),
        [Ok(()), Ok(()), Err(Rejection::GameFirst)]
    );
    assert_eq!(class.room.games().len(), 3);
    assert_eq!(class.own_game(1).setup, Setup::named(&["seven-rows"])[0]);
    let late = class.join("Student 3").unwrap();
    assert_eq!(class.own_game(late.0).stage, Stage::Practice { board: 0 });
    class.finish_own_games();
    assert!(!class.room.activity().is_over(&class.room), "it stays open as homework");
}

#[test]
fn an_invention_is_small_has_a_reason_and_is_played_at_once() {
    let mut class = begun(1);
    assert_eq!(invent(&mut class, "5", "Student says so"), Err(Rejection::GameFirst));
    class.finish_round();
    assert_eq!(invent(&mut class, "101", "Big"), Err(Rejection::InventionTooBig));
    assert_eq!(
        invent(&mut class, "5", " "),
        Err(Rejection::BadText(Field::Argument, TextFault::Blank))
    );
    for _ in 0..10 {
        invent(&mut class, "5", "Student says so").unwrap();
        assert_eq!(class.own_game(1).board().piles(), [5]);
        class.finish_round();
    }
    assert_eq!(
        invent(&mut class, "5", "One more"),
        Err(Rejection::TooMany { of: Capped::Inventions, most: 10 })
    );
}

#[test]
fn homework_cannot_go_on_without_end() {
    let mut class = begun(1);
    for _ in 0..199 {
        class.finish_round();
        class.choose(1, 0).unwrap();
    }
    class.finish_round();
    assert_eq!(class.choose(1, 0), Err(Rejection::TooMany { of: Capped::OwnGames, most: 200 }));
}

/// Of 40 students who go first at 20 coins, which is lost, and then play perfectly.
fn wins_from_a_lost_start(computer: ComputerLevel) -> usize {
    let plan = PracticePlan { boards: vec![setup("20", "1-3")], computer, only: None };
    let mut class = Class::gathered(Plan::Practice(plan), 40);
    class.advance();
    for seat in (1..=40).map(SeatId) {
        while let Some(game) = class.room.game_of(seat) {
            let best = take((game.position().piles()[0] % 4).max(1));
            let choice = if game.order.is_some() { best } else { Choice::First(true) };
            if class.room.ask(game, seat).is_some() {
                class.seat(seat, SeatCommand::Play(game.turn_ref(), choice)).unwrap();
            }
            class.wait(2_000);
        }
    }
    class.room.games().iter().filter(|game| game.winner() == Some(Side::Left)).count()
}

#[test]
fn only_a_gentle_computer_lets_a_win_slip() {
    assert_eq!(wins_from_a_lost_start(ComputerLevel::Perfect), 0);
    assert!(wins_from_a_lost_start(ComputerLevel::Learner) > 25);
    assert!(wins_from_a_lost_start(ComputerLevel::Beginner) > 35);
}

#[test]
fn an_invented_game_is_against_the_perfect_computer_at_any_level() {
    let plan = PracticePlan { computer: ComputerLevel::Beginner, ..PracticePlan::default() };
    let mut class = Class::gathered(Plan::Practice(plan), 1);
    class.advance();
    assert_eq!(class.room.computer_level(class.own_game(1)), ComputerLevel::Beginner);
    class.finish(class.own_game(1).id);
    invent(&mut class, "7", "Because").unwrap();
    assert_eq!(class.room.computer_level(class.own_game(1)), ComputerLevel::Perfect);
}
