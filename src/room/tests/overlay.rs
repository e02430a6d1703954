use super::*;
use crate::{
    insight::{plan_check, plan_debrief, tests::solvers},
    view::Loss,
};

const SCOPE: Scope = Scope { activity: ActivityId(1), part: 0 };

/// A finished tournament whose every move the teacher entered, so nobody has answered anything.
fn finished() -> Class {
    let mut class = Class::playing(anyone(), 2, 4);
    class.finish_tournament();
    class
}

fn start_check(class: &mut Class) {
    let plan = Box::new(plan_check(&class.room, SCOPE, None, &mut class.rng).unwrap());
    class.teacher(TeacherCommand::StartCheck { after: 0, plan }).unwrap();
}

fn replay(detail: Detail) -> TeacherCommand {
    TeacherCommand::Advance(Step::Screen(Screening { game: GameId(1), step: 1, detail }))
}

fn open_next(plan: Plan) -> TeacherCommand {
    TeacherCommand::OpenActivity {
        after: SCOPE.activity,
        plan: Box::new(plan),
        hint: Hint::BuiltIn,
    }
}

#[test]
fn a_student_who_is_silent_through_a_check_has_the_same_mark_however_it_ends() {
    let endings = [
        TeacherCommand::Advance(Step::ShowCheckResults(0)),
        open_next(Plan::Tournament(anyone())),
        replay(Detail::Nothing),
        TeacherCommand::SetLocked(true),
    ];
    let marks = endings.map(|ending| {
        let mut class = finished();
        let latecomer = class.join("Latecomer").unwrap();
        start_check(&mut class);
        class.wait(60_000);
        class.teacher(ending).unwrap();
        class.room.participation(latecomer)
    });
    assert!(marks[0].asked > 0 && marks[0].answered == 0);
    assert_eq!(marks, [marks[0]; 4]);
}

#[test]
fn a_replay_asks_before_it_takes_the_place_of_a_debrief_that_is_under_way() {
    let mut class = finished();
    let plan = plan_debrief(&class.room, SCOPE, None, &solvers(&class.room));
    class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
    class.seat(SeatId(1), SeatCommand::GuessGold { step: 0, piles: vec![4] }).unwrap();
    let losses = Loss::all(&class.room, &replay(Detail::Verdicts));
    assert!(matches!(losses[..], [Loss::Debrief { .. }, Loss::Secret(..)]), "{losses:?}");
}

#[test]
fn the_debrief_is_still_due_after_a_replay_has_shown_its_verdicts() {
    let mut class = finished();
    class.teacher(replay(Detail::Verdicts)).unwrap();
    class.teacher(TeacherCommand::Advance(Step::CloseScreening)).unwrap();
    assert!(class.room.is_revealed(SCOPE));
    assert_eq!((class.room.debrief_due(), class.room.check_due()), (Some(SCOPE), None));
}

#[test]
fn the_practice_that_follows_a_check_leads_to_another_check() {
    let mut class = finished();
    start_check(&mut class);
    let practice = PracticePlan::for_some(Setup::default(), [SeatId(1)].into(), &mut class.rng);
    class.teacher(open_next(Plan::Practice(practice))).unwrap();
    class.teacher(TeacherCommand::EndActivity(ActivityId(2))).unwrap();
    let scope = Scope { activity: ActivityId(2), part: 0 };
    assert_eq!((class.room.debrief_due(), class.room.check_due()), (None, Some(scope)));
}
