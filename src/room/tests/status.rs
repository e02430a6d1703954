use super::*;

const MINUTE: Millis = 60_000;

fn minutes_since_contest(class: &Class) -> Option<Millis> {
    Status::of(&class.room).contest_at.map(|at| (class.now - at) / MINUTE)
}

#[test]
fn a_contest_counts_from_the_first_join_and_after_it_ends_only_its_moves_count() {
    let mut class = Class::seated(anyone(), 2, 0);
    assert_eq!(minutes_since_contest(&class), None);
    class.join("Student 1").unwrap();
    class.wait(3 * MINUTE);
    assert_eq!(minutes_since_contest(&class), Some(3));

    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: true })).unwrap();
    class.advance();
    class.enter(Choice::First(true));
    class.enter(take(1));
    class.wait(5 * MINUTE);
    assert!(!Status::of(&class.room).finished);
    class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
    assert!(Status::of(&class.room).finished);
    assert_eq!(minutes_since_contest(&class), Some(5));
}

#[test]
fn practice_is_no_contest() {
    let mut class = Class::gathered(Plan::Practice(PracticePlan::default()), 1);
    class.advance();
    class.finish_round();
    assert_eq!(Status::of(&class.room), Status { finished: false, contest_at: None, lesson: None });
}
