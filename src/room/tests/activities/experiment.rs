use super::*;
use crate::{
    insight::{Outcome, Outcomes, Participant, Proportion, tests::solvers},
    view::{FollowUp, Situation, TeacherView},
};

fn begun(design: Design, students: usize) -> Class {
    let plan = ExperimentPlan::new(design, setup("5", "1-3"), Some(2), Some(60));
    let mut class = Class::gathered(Plan::Experiment(plan), students);
    class.advance();
    class
}

fn in_arm(class: &Class, arm: Arm) -> Vec<SeatId> {
    let experiment = class.room.activity().experiment().unwrap();
    class
        .room
        .seats()
        .map(|seat| seat.id)
        .filter(|&seat| experiment.arm(seat) == Some(arm))
        .collect()
}

/// Every run in these rooms.
fn pooled(classes: &[&Class]) -> Outcomes {
    let mut participants = Vec::new();
    for room in classes.iter().map(|class| &class.room) {
        for activity in room.activities() {
            participants.extend(Participant::all(room, activity.id, &solvers(room)));
        }
    }
    Outcomes::of(&participants)
}

#[test]
fn the_arms_are_drawn_by_lot_and_stay_level_as_students_come_and_go() {
    let mut class = begun(Design::Hint, 25);
    let treated = in_arm(&class, Arm::Treated);
    assert!(
        treated.windows(2).any(|two| two[1].0 - two[0].0 != 2) && treated.last().unwrap().0 > 13
    );
    class.teacher(TeacherCommand::RemoveSeat(treated[0])).unwrap();
    for late in 26..32 {
        class.join(&format!("Student {late}")).unwrap();
        assert!(
            in_arm(&class, Arm::Treated).len().abs_diff(in_arm(&class, Arm::Control).len()) <= 1
        );
    }
}

#[test]
fn everyone_gets_the_same_thinking_time_even_a_latecomer() {
    let mut class = begun(Design::Hint, 2);
    class.wait(40_000);
    assert_eq!(class.choose(1, 0), Err(Rejection::StillThinking));
    class.join("Student 3").unwrap();
    let running_after = |class: &mut Class, span| {
        class.wait(span);
        class.room.running_games().count()
    };
    assert_eq!([19_999, 1, 39_999, 1].map(|span| running_after(&mut class, span)), [0, 2, 2, 3]);
    class.join("Student 4").unwrap();
    class.advance();
    assert_eq!(class.room.running_games().count(), 4, "the teacher can cut it short");
}

#[test]
fn the_second_design_plays_the_boards_in_opposite_orders() {
    let mut class = begun(Design::Order, 2);
    class.finish_own_games();
    let targets = |arm| {
        class
            .room
            .own_games(in_arm(&class, arm)[0])
            .map(|game| game.board().piles()[0])
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (targets(Arm::Treated), targets(Arm::Control)),
        (vec![6, 6, 21, 21], vec![21, 21, 6, 6])
    );
    assert_eq!(class.choose(1, 0), Err(Rejection::NoGamesLeft));
}

#[test]
fn outcomes_are_counted_by_arm_from_each_students_own_play() {
    let mut class = begun(Design::Hint, 2);
    class.advance();
    let [treated, control] = Arm::BOTH.map(|arm| in_arm(&class, arm)[0]);
    let mut play = |seat: SeatId, first: bool, opening: u16| {
        let _ = class.choose(seat.0, 0);
        while let Some(game) = class.room.game_of(seat) {
            let coins = game.position().coins() as u16;
            let choice = game.order.map_or(Choice::First(first), |_| {
                take(if coins == 5 { opening } else { coins.min(3) })
            });
            class.seat(seat, SeatCommand::Play(game.turn_ref(), choice)).unwrap();
            class.wait(1500);
        }
    };
    // From 5, going first and taking 1 wins. The first student needs two tries.
    play(treated, true, 2);
    play(treated, true, 1);
    play(control, false, 1);
    let scope = Scope { activity: ActivityId(1), part: 0 };
    for seat in [treated, control] {
        class.seat(seat, SeatCommand::Write(scope, "Words".into())).unwrap();
    }
    let read = DraftRef { writing: WritingId(1), draft: None };
    class.teacher(TeacherCommand::Mark(read, true)).unwrap();

    let outcomes = pooled(&[&class]);
    let yes = |outcome| outcomes.played[&(0, outcome)].map(|arm| (arm.yes, arm.of));
    assert_eq!(yes(Outcome::RightOrder), [(1, 1), (0, 1)]);
    assert_eq!(yes(Outcome::RightOpening), [(0, 1), (0, 1)]);
    assert_eq!(yes(Outcome::PerfectGame), [(1, 1), (0, 1)]);
    assert_eq!(yes(Outcome::Won), [(1, 1), (0, 1)]);
    assert_eq!(outcomes.perfect_from_winning_seat[&0], Proportion { yes: 1, of: 2 });
    assert_eq!((outcomes.sound.map(|arm| arm.of), outcomes.unmarked), ([1, 0], 1));
}

#[test]
fn students_on_one_phone_get_one_arm_even_a_latecomer() {
    let mut arms_seen = HashSet::new();
    for seed in 0..20 {
        let plan = ExperimentPlan::new(Design::Hint, setup("5", "1-3"), None, None);
        let mut class = Class::open(Plan::Experiment(plan), 2, Options::default(), seed);
        let seats = [1, 2, 1, 3, 2, 1, 4, 5].map(|phone| class.join_on(phone));
        class.advance();
        assert_eq!(in_arm(&class, Arm::Treated).len(), 4);

        let late = [3, 3].map(|phone| class.join_on(phone));
        let arm = |seat| class.room.activity().experiment().unwrap().arm(seat).unwrap();
        assert_eq!([seats[2], seats[5]].map(arm), [arm(seats[0]); 2]);
        assert_eq!(arm(seats[1]), arm(seats[4]));
        assert_eq!(late.map(arm), [arm(seats[3]); 2]);
        arms_seen.insert(arm(seats[0]));
    }
    assert_eq!(arms_seen.len(), 2);
}

#[test]
fn only_the_latecomer_goes_back_to_thinking() {
    let class_is_thinking = |class: &Class| {
        let view = TeacherView::of(&class.room, &class.presence, class.now);
        view.grid.unwrap().class.thinking.is_some()
    };
    let mut class = begun(Design::Hint, 2);
    assert!(class_is_thinking(&class));
    class.wait(60_000);
    let late = class.join("Student 3").unwrap();
    assert!(!class_is_thinking(&class));
    assert!(class.room.activity().experiment().unwrap().thinking(&class.room, late).is_some());

    class.play_again();
    class.advance();
    assert!(class_is_thinking(&class));
}

#[test]
fn playing_again_adds_only_those_who_are_new() {
    let mut class = begun(Design::Hint, 4);
    class.finish_own_games();
    let first_run = pooled(&[&class]);
    class.play_again();
    class.finish_own_games();
    let both = pooled(&[&class]);
    assert_eq!((both.students, both.runs, both.repeaters, both.experienced), ([2, 2], 1, 4, 0));
    assert_eq!(both.played, first_run.played);

    class.join("Student 5").unwrap();
    class.finish_own_games();
    let both = pooled(&[&class]);
    assert_eq!((both.students.iter().sum::<usize>(), both.runs, both.repeaters), (5, 2, 4));
    let second_run = Participant::all(&class.room, ActivityId(2), &solvers(&class.room));
    assert_eq!(Outcomes::of(&second_run).experienced, 4);
}

#[test]
fn a_false_start_uses_up_only_those_who_read_the_hint() {
    let mut class = begun(Design::Hint, 6);
    class.play_again();
    class.finish_own_games();
    let outcomes = pooled(&[&class]);
    assert_eq!(outcomes.students.iter().sum::<usize>(), 3);
    assert_eq!((outcomes.runs, outcomes.repeaters, outcomes.without_games), (1, 3, 3));
}

#[test]
fn a_listed_student_counts_in_the_room_where_they_played_first() {
    let listed_class = |seed| {
        let pupil =
            |number| Pupil { number, name: format!("Student {number}"), group: String::new() };
        let plan = ExperimentPlan::new(Design::Hint, setup("5", "1-3"), Some(1), None);
        let list = (1..=3).map(pupil).collect();
        Class::with_list(Plan::Experiment(plan), 2, Options::default(), seed, list)
    };
    let [mut later, mut sooner] = [1, 2].map(listed_class);
    later.wait(3_600_000);
    for name in ["Student 2", "Student 1"] {
        sooner.join(name).unwrap();
    }
    later.join("Student 1").unwrap();
    later.finish_own_games();
    sooner.finish_own_games();
    let outcomes = pooled(&[&later, &sooner]);
    assert_eq!((outcomes.students, outcomes.runs, outcomes.repeaters), ([1, 1], 1, 1));
}

#[test]
fn the_room_and_the_results_count_only_students_who_finished_a_game() {
    let mut class = begun(Design::Hint, 5);
    class.advance();
    for seat in [1, 2] {
        class.finish(class.own_game(seat).id);
    }
    class.correct(Correction::Award(class.own_game(3).id, Side::Left), &[]).unwrap();
    let scope = Scope { activity: ActivityId(1), part: 0 };
    for seat in 1..=5 {
        class.seat(SeatId(seat), SeatCommand::Write(scope, "Words".into())).unwrap();
    }
    class.teacher(TeacherCommand::RemoveSeat(SeatId(5))).unwrap();
    class.teacher(TeacherCommand::EndActivity(scope.activity)).unwrap();

    let outcomes = pooled(&[&class]);
    assert_eq!(outcomes.students, outcomes.played[&(0, Outcome::Won)].map(|arm| arm.of));
    assert_eq!((outcomes.without_games, outcomes.unmarked), (2, 2));
    let view = TeacherView::of(&class.room, &class.presence, class.now);
    let Situation::Over(wrap_up) = view.situation else { panic!("it has ended") };
    assert_eq!(wrap_up.follow_up, FollowUp::MarkExplanations { unmarked: 2 });
}

#[test]
fn a_student_with_two_seats_keeps_the_order_in_which_they_played() {
    let mut class = begun(Design::Order, 2);
    class.wait(60_000);
    let [idle, playing] = [Arm::Treated, Arm::Control].map(|arm| in_arm(&class, arm)[0]);
    class.finish(class.own_game(playing.0).id);
    class.teacher(TeacherCommand::Identify(playing, Identity::SameAs(idle))).unwrap();
    assert_eq!(in_arm(&class, Arm::Control), [idle]);
}
