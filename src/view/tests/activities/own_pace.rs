//! The projector in the lessons that go at each student's pace.

use super::*;

fn show(class: &Class) -> Show {
    ProjectorView::of(&class.room).show
}

fn winners_on_each_board(class: &Class) -> Vec<usize> {
    let Show::OwnPace(slide) = show(class) else { panic!() };
    slide.boards.iter().map(|progress| progress.done).collect()
}

/// On a board of three coins, whoever starts takes them all.
fn play(class: &mut Class, seat: u32, starts: bool) {
    let game = class.own_game(seat).id;
    let choice = SeatCommand::Play(class.room[game].turn_ref(), Choice::First(starts));
    class.seat(SeatId(seat), choice).unwrap();
    class.finish(game);
}

#[test]
fn a_puzzle_counts_each_winner_once_and_no_awarded_game() {
    let plan = PracticePlan::on(vec![setup("3", "1-3"), setup("5", "1-3")]);
    let mut class = Class::gathered(Plan::Practice(plan), 3);
    class.advance();
    play(&mut class, 1, true);
    class.choose(1, 0).unwrap();
    play(&mut class, 1, true);
    play(&mut class, 2, false);
    class.correct_and_confirm(Correction::Award(class.own_game(3).id, Side::Left)).unwrap();
    assert_eq!(winners_on_each_board(&class), [1, 0]);

    class.teacher(TeacherCommand::RemoveSeat(SeatId(1))).unwrap();
    assert_eq!(winners_on_each_board(&class), [0, 0]);
}

#[test]
fn an_experiment_keeps_its_hint_and_results_until_it_has_ended_and_the_teacher_asks() {
    let plan = ExperimentPlan::new(Design::Hint, setup("3", "1-3"), Some(1), Some(30));
    let mut class = Class::gathered(Plan::Experiment(plan), 12);
    class.advance();
    class.advance();
    for seat in 1..=12 {
        let has_hint = class.room.activity().experiment().unwrap().gives_hint_to(SeatId(seat));
        play(&mut class, seat, has_hint);
    }
    let activity = class.room.activity().id;
    let put_up = TeacherCommand::Advance(Step::ShowResults { activity, design: Design::Hint });
    assert_eq!(class.teacher(put_up.clone()), Err(Rejection::NotNow));
    class.teacher(TeacherCommand::EndActivity(activity)).unwrap();
    assert!(!format!("{:?}", show(&class)).contains(HINT));

    class.teacher(put_up.clone()).unwrap();
    class.teacher(put_up).unwrap();
    let Show::ExperimentResults(results) = show(&class) else { panic!() };
    assert_eq!(results.wins.arms.map(|arm| (arm.yes, arm.of)), [(6, 6), (0, 6)]);
    assert_eq!(
        (results.gap(), results.hint),
        (Gap::Clear(Arm::Treated), Some(Hint::Typed(HINT.into())))
    );

    class.advance();
    assert!(matches!(ProjectorView::of(&class.room).prompt, Some(Prompt::StartDebrief(_))));
}

/// Two students who have played the first part, and are waiting for the second.
fn pair_held_after_first_part() -> Class {
    let plan = PairsPlan { parts: vec![vec![setup("3", "1-3")], vec![setup("2 2", "any")]] };
    let mut class = Class::gathered(Plan::Pairs(plan), 2);
    class.teacher(TeacherCommand::SetHold(true)).unwrap();
    class.advance();
    class.finish_round();
    class
}

#[test]
fn opening_the_second_part_puts_its_board_on_the_projector() {
    let featured = |class: &Class| {
        let Show::OwnPace(slide) = show(class) else { panic!() };
        slide.featured().unwrap().setup.clone()
    };
    let mut class = pair_held_after_first_part();
    assert_eq!(featured(&class), setup("3", "1-3"));
    class.advance();
    assert_eq!(featured(&class), setup("2 2", "any"));
}

/// The key that the clicker's next press would give out.
fn key_due(class: &Class) -> Option<crate::room::Scope> {
    let prompt = ProjectorView::of(&class.room).prompt;
    if let Some(Prompt::ReleaseKey(scope)) = prompt { Some(scope) } else { None }
}

#[test]
fn the_projector_offers_each_key_once_the_class_is_ready_and_then_points_to_it() {
    let points_to_key =
        |class: &Class| matches!(show(class), Show::OwnPace(slide) if slide.is_time_for_key);
    let mut class = pair_held_after_first_part();
    for part in 0..2 {
        assert!(!points_to_key(&class));
        let scope = key_due(&class).unwrap();
        assert_eq!(scope.part, part);
        class.teacher(TeacherCommand::Reveal(scope)).unwrap();
        assert!(points_to_key(&class) && key_due(&class).is_none());
        class.finish_own_games();
    }
}

#[test]
fn no_key_is_offered_while_a_latecomer_has_its_boards_to_play() {
    let mut class = pair_held_after_first_part();
    class.join("Late").unwrap();
    assert_eq!(key_due(&class), None);
}
