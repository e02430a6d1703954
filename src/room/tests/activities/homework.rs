//! A homework's goals, and the marks for taking part in a lesson.

use super::*;
use crate::view::{ProjectorView, SeatView};

const AMARA: SeatId = SeatId(1);
const JONAS: SeatId = SeatId(2);

fn homework() -> Class {
    let mut class = Class::with_homework(vec![setup("3", "1-3")], 7, Vec::new());
    class.join("Student 1").unwrap();
    class.join("Student 2").unwrap();
    class
}

fn state(class: &Class, seat: SeatId) -> HomeworkState {
    class.room.homework().unwrap().state(&class.room, seat)
}

/// On three coins, whoever starts takes them all.
fn play_board(class: &mut Class, starts: bool) -> GameId {
    class.choose(1, 0).unwrap();
    let turn = class.own_game(1).turn_ref();
    class.seat(AMARA, SeatCommand::Play(turn, Choice::First(starts))).unwrap();
    class.finish(turn.game);
    turn.game
}

fn sit_check(class: &mut Class, knows: bool) -> Result<(), Rejection> {
    let tried = class.room.homework().unwrap().tries_of(AMARA).count();
    for _ in 0..2 {
        class.seat(AMARA, SeatCommand::BeginCheck { tried })?;
    }
    while let Some(check) = class.room.check_asking(AMARA) {
        let (number, question) = check.question_for(AMARA).unwrap();
        let position = question.position.clone();
        let is_chosen = |take: &Move| question.is_right(Choice::Take(*take)) == knows;
        let take = question.setup.board.legal_moves(&position).find(is_chosen).unwrap();
        class.seat(AMARA, SeatCommand::AnswerCheck { check: check.uuid, number, take })?;
    }
    Ok(())
}

#[test]
fn a_homework_is_done_when_each_goal_is_met_and_late_if_any_was() {
    let mut class = homework();
    assert!(!state(&class, AMARA).has_begun);
    play_board(&mut class, false);
    assert_eq!((state(&class, AMARA).has_begun, state(&class, AMARA).met), (true, 0));
    play_board(&mut class, true);
    sit_check(&mut class, true).unwrap();
    assert_eq!((state(&class, AMARA).met, state(&class, AMARA).is_late), (2, false));

    class.wait(60_000);
    let setup = Box::new(setup("2", "1-2"));
    class.seat(AMARA, SeatCommand::Invent { setup, first_wins: true, why: "So".into() }).unwrap();
    assert!(!state(&class, AMARA).is_done());
    class.finish(class.own_game(1).id);
    assert!(state(&class, AMARA).is_done() && state(&class, AMARA).is_late);

    class.teacher(TeacherCommand::SetDue(class.now + 1)).unwrap();
    assert!(!state(&class, AMARA).is_late);
}

#[test]
fn a_win_that_is_undone_or_awarded_meets_no_goal() {
    let mut class = homework();
    let game = play_board(&mut class, true);
    assert_eq!(state(&class, AMARA).met, 1);
    class.correct_and_confirm(Correction::Undo(class.room[game].turn_ref())).unwrap();
    assert_eq!(state(&class, AMARA).met, 0);
    class.correct_and_confirm(Correction::Award(game, Side::Left)).unwrap();
    assert_eq!(state(&class, AMARA).met, 0);
}

#[test]
fn a_check_at_home_reveals_nothing_and_has_a_limit_on_tries() {
    let mut class = homework();
    let seen_by_others = |class: &Class| {
        (SeatView::of(&class.room, JONAS, None), ProjectorView::of(&class.room).show)
    };
    let before = seen_by_others(&class);
    for _ in 0..CHECK_TRIES {
        sit_check(&mut class, false).unwrap();
    }
    assert_eq!(sit_check(&mut class, true), Err(Rejection::NoTriesLeft));
    assert_eq!(seen_by_others(&class), before);
    assert!(!class.room.is_revealed(class.room.latest_scope()));
}

#[test]
fn a_student_can_stop_their_own_game_and_no_other() {
    let mut class = homework();
    class.choose(1, 0).unwrap();
    let stop = SeatCommand::StopGame(class.own_game(1).id);
    class.seat(JONAS, stop.clone()).unwrap();
    assert!(class.room.game_of(AMARA).is_some());
    class.seat(AMARA, stop.clone()).unwrap();
    class.choose(1, 0).unwrap();
    class.seat(AMARA, stop).unwrap();
    assert_eq!(class.own_game(1).id, GameId(2));
}

#[test]
fn a_closed_homework_takes_no_more_work() {
    let mut class = homework();
    class.seat(AMARA, SeatCommand::BeginCheck { tried: 0 }).unwrap();
    class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
    assert!(class.room.check_asking(AMARA).is_none());
    assert!(class.choose(2, 0).is_err());
}

#[test]
fn taking_part_counts_only_the_questions_that_there_was_time_for() {
    let mut class = Class::playing(TournamentPlan::default(), 3, 9);
    let onlookers = class.room.seats().filter(|seat| class.room.game_of(seat.id).is_none());
    let [keen, slack, silent] = onlookers.map(|seat| seat.id).collect::<Vec<_>>()[..] else {
        panic!()
    };
    class.enter(Choice::First(true));
    let turns = [(&[keen, slack][..], 1_000), (&[], 2_000), (&[keen], 15_000), (&[keen], 15_000)];
    for (answering, open_for) in turns {
        for &seat in answering {
            class.suggest(seat, take(2)).unwrap();
        }
        class.wait(open_for);
        class.enter(take(1));
    }
    let late = class.join("Student 10").unwrap();
    let counts = [keen, slack, silent, late].map(|seat| class.room.participation(seat));
    assert_eq!(counts.map(|count| (count.answered, count.asked)), [(3, 3), (1, 3), (0, 4), (0, 0)]);
}

#[test]
fn a_stopped_game_is_not_given_the_result_of_the_one_before() {
    use crate::view::{Scene, SeatView};

    let mut class = homework();
    class.seat(AMARA, SeatCommand::ChooseBoard(0)).unwrap();
    let award = Correction::Award(GameId(1), Side::Left);
    class.teacher(TeacherCommand::Correct { correction: award, confirmed: Vec::new() }).unwrap();
    class.seat(AMARA, SeatCommand::ChooseBoard(0)).unwrap();
    class.seat(AMARA, SeatCommand::StopGame(GameId(2))).unwrap();
    let Scene::BetweenGames(between) = SeatView::of(&class.room, AMARA, None).scene else {
        panic!()
    };
    assert_eq!((between.last, between.stopped.unwrap().board), (None, Some(0)));
}
