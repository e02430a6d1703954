//! What a student's result and attendance are, after each thing that can follow a lesson.

use serde_json::json;

use super::{one_result::*, *};
use crate::{
    class::{MarkFor, PupilResult},
    insight::{Group, Now, Results, plan_check, plan_poll},
};

const FIRST: Scope = Scope { activity: ActivityId(1), part: 0 };
const AMARA: SeatId = SeatId(1);
const DAY: Millis = 24 * 60 * 60 * 1000;

/// Two students have practised on 21 coins. Amara was always right if she `knows`, and the other never.
pub(super) fn practised(knows: bool) -> Class {
    let mut class = listed_class(Plan::Practice(PracticePlan::on(vec![setup("21", "1-3")])), 2, 1);
    class.advance();
    (0..40).for_each(|_| everyone_answers(&mut class, |seat| seat == AMARA && knows));
    class
}

pub(super) fn sit_check(class: &mut Class, questions: usize, knows: bool) {
    let plan =
        Box::new(plan_check(&class.room, FIRST, None, &mut SmallRng::seed_from_u64(1)).unwrap());
    let after = class.room.checks().len();
    class.teacher(TeacherCommand::StartCheck { after, plan }).unwrap();
    for _ in 0..questions {
        if class.room.check_asking(AMARA).is_some() {
            everyone_answers(class, |_| knows);
        }
    }
    class.teacher(TeacherCommand::Advance(Step::CloseCheck(after))).unwrap();
}

pub(super) fn now(class: &Class, seat: SeatId) -> Now {
    check_agreement(&class.room);
    Results::of_each_game(&class.room, &solvers(&class.room))[0].of_seat(seat).unwrap().now
}

fn own_page(class: &Class) -> OwnReview {
    OwnReview::of(&class.room, AMARA, &solvers(&class.room))
}

fn in_class(class: &Class, pupil: i64) -> (Option<PupilResult>, Option<f64>) {
    check_agreement(&class.room);
    let rooms = [as_class_room(&class.room, &solvers(&class.room))];
    (rooms[0].result_of(pupil).cloned(), MarkFor::Room(class.room.code).share(&rooms, pupil))
}

#[test]
fn practice_after_a_failed_check_shows_on_the_students_own_page() {
    let mut class = practised(false);
    sit_check(&mut class, 8, false);
    assert_eq!(own_page(&class).take_home[0].group, Group::NotYet);
    let rng = &mut SmallRng::seed_from_u64(1);
    let practice = PracticePlan::for_some(setup("21", "1-3"), [AMARA].into(), rng);
    let plan = Box::new(Plan::Practice(practice));
    class
        .teacher(TeacherCommand::OpenActivity { after: ActivityId(1), plan, hint: Hint::BuiltIn })
        .unwrap();
    class.next_step().into_iter().for_each(|_| class.advance());
    (0..30).for_each(|_| everyone_answers(&mut class, |_| true));
    assert!(matches!(now(&class, AMARA), Now::HasIt(_)));
    assert_eq!(own_page(&class).take_home[0].group, Group::HasIt);
}

#[test]
fn a_check_that_is_stopped_part_way_leaves_the_earlier_result_everywhere() {
    let mut class = practised(false);
    sit_check(&mut class, 8, true);
    sit_check(&mut class, 1, false);
    assert!(matches!(now(&class, AMARA), Now::HasIt(_)));
    let solvers = solvers(&class.room);
    let row =
        json!(Tables::of(&class.room, &solvers, |_, _| String::new()).named("students"))[0].take();
    assert_eq!(
        json!([row["check_right"], row["check_asked"], row["check"]]),
        json!([6, 6, "has_strategy"])
    );
}

#[test]
fn a_failed_check_after_perfect_games_is_one_group_and_no_habit() {
    let mut class = practised(true);
    sit_check(&mut class, 8, false);
    assert_ne!(now(&class, AMARA), Now::NotYet(Some(crate::insight::Habit::NearEndOnly)));
    let summary = Review::of(&class.room, &solvers(&class.room)).subjects.remove(0).summary;
    assert_eq!((summary.found_it().len(), summary.not_confirmed().len()), (0, 1));
    assert_eq!((summary.counts.found_it, summary.counts.have_it), (1, 0));
}

#[test]
fn a_student_who_was_always_wrong_and_missed_the_check_is_not_yet() {
    let mut class = practised(false);
    let plan =
        Box::new(plan_check(&class.room, FIRST, None, &mut SmallRng::seed_from_u64(1)).unwrap());
    class.teacher(TeacherCommand::StartCheck { after: 0, plan }).unwrap();
    let answer = teaching::random_answer(&class.room, SeatId(2), &mut SmallRng::seed_from_u64(1));
    class.seat(SeatId(2), answer.unwrap()).unwrap();
    assert!(matches!(now(&class, AMARA), Now::NotYet(_)));
}

#[test]
fn asking_the_phones_hides_the_move_counts_for_nothing_and_says_when_every_move_loses() {
    let mut class = Class::playing(anyone(), 2, 2);
    [Choice::First(true), take(1)].into_iter().for_each(|choice| class.enter(choice));
    class.finish_round();
    let at = Screening { game: GameId(1), step: 2, detail: Detail::Nothing };
    for step in [1, 2] {
        class.teacher(TeacherCommand::Advance(Step::Screen(Screening { step, ..at }))).unwrap();
        let plan = plan_poll(&class.room[at.game], step, &solvers(&class.room)).unwrap();
        class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
        let Show::Screening { slide, answered: Some(0) } = ProjectorView::of(&class.room).show
        else {
            panic!()
        };
        assert_eq!(slide.chosen, None);
        everyone_answers(&mut class, |_| true);
        assert_eq!(class.room.debrief().unwrap().answers[0].len(), 2);
    }
    let review = Review::of(&class.room, &solvers(&class.room));
    assert_eq!(review.classes().next().unwrap().overall.asked, 0);

    class.teacher(TeacherCommand::Advance(Step::ShowSlide(2))).unwrap();
    let Show::Debrief(SlideView::Votes { question, .. }) = ProjectorView::of(&class.room).show
    else {
        panic!()
    };
    assert_eq!(
        (question.table.position.coins(), question.is_lost, question.right.len()),
        (20, true, 0)
    );
}

#[test]
fn a_students_own_page_waits_for_the_debriefs_questions_but_not_for_it_to_be_closed() {
    let mut class = Class::playing(anyone(), 2, 2);
    class.finish_tournament();
    let plan = plan_debrief(&class.room, FIRST, None, &solvers(&class.room));
    let last_answer = plan.slides.iter().rposition(|slide| matches!(slide, Slide::Answer(_)));
    let last_answer = last_answer.unwrap();
    class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
    while class.room.debrief().unwrap().showing < last_answer {
        let page = own_page(&class);
        assert_eq!((page.waits_for, page.take_home.len()), (Some(Wait::Debrief), 0));
        class.advance();
    }
    let page = own_page(&class);
    assert_eq!((page.waits_for, page.take_home.len()), (None, 1));
}

#[test]
fn a_removed_student_keeps_their_result_until_somebody_else_answers_under_their_name() {
    let mut class = practised(true);
    let before = in_class(&class, 1);
    assert_eq!(
        (&before.0.as_ref().unwrap().outcomes[..], before.1),
        (&[Group::FoundIt][..], Some(1.0))
    );
    class.teacher(TeacherCommand::RemoveSeat(AMARA)).unwrap();
    assert_eq!(in_class(&class, 1), before);
    let owner = Command::Join { name: "Student 1".into(), team: None, token: token(77) };
    let owner = class.send(owner).unwrap();
    assert_eq!(in_class(&class, 1), before);
    everyone_answers(&mut class, |_| true);
    assert_eq!(in_class(&class, 1).0.unwrap().seat, owner);
}

#[test]
fn a_removed_students_card_gives_their_seat_back_on_any_device() {
    let mut class = Class::with_homework(vec![setup("3", "1-3")], 1, roll(2).pupils);
    let use_card = |device| Command::UseCard { pupil: 1, token: token(device), may_join: true };
    let seat = class.send(use_card(1)).unwrap();
    class.teacher(TeacherCommand::RemoveSeat(AMARA)).unwrap();
    assert_eq!(class.send(use_card(2)).unwrap(), seat);
}

#[test]
fn tapping_a_name_after_the_lesson_is_still_absent() {
    for (is_ended, later) in [(true, 1000), (true, 2 * DAY), (false, 2 * DAY)] {
        let mut class = practised(true);
        if is_ended {
            class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
        }
        class.now += later;
        class.join("Student 3").unwrap();
        assert_eq!(in_class(&class, 3), (Some(PupilResult::default()), Some(0.0)));
    }
}

#[test]
fn a_student_is_expected_only_if_they_were_in_the_class_at_the_time() {
    let mut class = listed_class(Plan::Practice(PracticePlan::default()), 2, 1);
    let change_class = |class: &mut Class, size| {
        class.now += 1000;
        class.teacher(TeacherCommand::FollowClass(roll(size))).unwrap();
        class.now += 1000;
    };
    change_class(&mut class, 5);
    class.advance();
    (0..4).for_each(|_| everyone_answers(&mut class, |_| true));
    class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
    for size in [5, 4, 7] {
        change_class(&mut class, size);
        assert_eq!([5, 6, 7].map(|pupil| in_class(&class, pupil).1), [Some(0.0), None, None]);
    }

    let mut class = Class::with_homework(vec![setup("3", "1-3")], 1, roll(2).pupils);
    change_class(&mut class, 3);
    let open = in_class(&class, 3);
    assert_eq!(open, (Some(PupilResult::default()), Some(0.0)));
    class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
    change_class(&mut class, 4);
    assert_eq!((in_class(&class, 3), in_class(&class, 4)), (open, (None, None)));
}

#[test]
fn the_chart_of_several_piles_has_no_two_columns_for_one_number_of_coins() {
    let nim = PracticePlan::on(vec![setup("3 5 7", "any")]);
    let plan = PracticePlan { computer: ComputerLevel::Beginner, ..nim };
    let mut class = listed_class(Plan::Practice(plan), 6, 1);
    class.advance();
    let mut rng = SmallRng::seed_from_u64(1);
    (0..40).for_each(|_| everyone_answers(&mut class, |_| rng.random_bool(0.5)));
    let review = Review::of(&class.room, &solvers(&class.room));
    let class = review.classes().next().unwrap();
    let overlap =
        |bands: &[Band]| bands.windows(2).any(|pair| pair[0].coins.start() <= pair[1].coins.end());
    assert!(overlap(&class.bands) && !overlap(&class.by_coins));
}

#[test]
fn exports_give_the_computers_level_and_sort_numbers_as_numbers() {
    let plan = PracticePlan { computer: ComputerLevel::Beginner, ..PracticePlan::default() };
    let mut class = Class::gathered(Plan::Practice(plan), 11);
    class.advance();
    everyone_answers(&mut class, |_| true);
    let solvers = solvers(&class.room);
    let tables = Tables::of(&class.room, &solvers, |_, _| String::new());
    assert_eq!(json!(tables.named("games"))[0]["computer_level"], "beginner");
    let results = json!(tables.results());
    assert_eq!([1, 10].map(|row| results[row]["student"].clone()), ["Student 2", "Student 11"]);
}

#[test]
fn partners_have_the_winning_side_equally_often() {
    let mut class = Class::gathered(Plan::Pairs(PairsPlan::default()), 2);
    class.finish_own_games();
    let solvers = solvers(&class.room);
    let has_winning_side = |game: &&Game| {
        let starter_wins = !solvers.of(game.board()).best_moves(game.position_after(0)).is_empty();
        starter_wins == (game.first() == class.room.side_of(game, AMARA))
    };
    let games = class.room.games();
    assert_eq!((games.iter().filter(has_winning_side).count(), games.len()), (4, 8));
}

#[test]
fn the_built_in_hint_is_refused_where_it_would_be_false() {
    let mut class = Class::gathered(Plan::Practice(PracticePlan::default()), 2);
    let with_chance =
        crate::nim::named_boards().iter().find(|named| named.setup.board.has_chance());
    let plan = Plan::Experiment(ExperimentPlan::new(
        Design::Hint,
        with_chance.unwrap().setup.clone(),
        None,
        None,
    ));
    let open = |hint| TeacherCommand::OpenActivity {
        after: ActivityId(1),
        plan: Box::new(plan.clone()),
        hint,
    };
    assert_eq!(class.teacher(open(Hint::BuiltIn)), Err(Rejection::HintIsFalse));
    class.teacher(open(Hint::Typed("Count the jokers.".into()))).unwrap();
}

#[test]
fn nobodys_work_is_given_to_a_seat_that_has_been_erased() {
    let mut class = Class::seated(anyone(), 2, 3);
    class.teacher(TeacherCommand::Erase(crate::room::Erasure::Seat(SeatId(3)))).unwrap();
    let merge = TeacherCommand::Identify(SeatId(1), crate::room::Identity::SameAs(SeatId(3)));
    assert_eq!(class.teacher(merge), Err(Rejection::NoSuchSeat));
}
