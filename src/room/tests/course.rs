//! A lesson of the course: its steps, its clock, and the moments that lead into the next.

use super::*;
use crate::{
    insight::{plan_debrief, tests::solvers},
    nim::Chapter,
};

const MINUTE: Millis = 60_000;

fn begun(lesson: Lesson) -> Class {
    let mut class = Class::with_lesson(lesson, 0, Vec::new());
    class.now += 60 * MINUTE;
    class.join("Amara").unwrap();
    class.advance();
    class
}

/// A latecomer joins after each span, so that the room is not silent.
fn work_for(class: &mut Class, spans: &[Millis]) {
    for minutes in spans {
        class.now += minutes * MINUTE;
        class.join(&format!("Student {}", class.now)).unwrap();
    }
}

fn open_step(class: &mut Class, place: usize) -> Result<(), Rejection> {
    class.teacher(TeacherCommand::Advance(Step::OpenStepOfLesson(place)))
}

/// Gives the slides that the usual presses showed.
fn debrief_on_the_wall(class: &mut Class) -> Vec<Slide> {
    let room = &class.room;
    let plan = plan_debrief(room, room.debrief_due().unwrap(), None, &solvers(room));
    class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
    let mut shown = Vec::new();
    while let Some(debrief) = class.room.debrief() {
        shown.push(debrief.slide());
        class.advance();
    }
    shown
}

#[test]
fn a_steps_debrief_explains_each_of_its_boards_and_leaves_the_idea_to_the_closing_slide() {
    let mut class = begun(Lesson::ChangeTheRules);
    class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
    let shown = debrief_on_the_wall(&mut class);
    assert!(matches!(shown.last(), Some(Slide::Explain(1, _))) && shown.len() < 12);
    assert!(!shown.contains(&Slide::Explain(0, Chapter::Name)));
}

#[test]
fn the_clock_leaves_out_the_wait_before_the_bell_and_the_week_between() {
    let mut class = begun(Lesson::ChangeTheRules);
    work_for(&mut class, &[7, 8]);
    assert_eq!(class.room.minutes_behind(class.now), None);
    assert_eq!(class.room.minutes_behind(class.now + 3 * MINUTE), Some(3));
    work_for(&mut class, &[4, 7 * 24 * 60]);
    assert_eq!(class.room.minutes_behind(class.now), Some(4));
    open_step(&mut class, 1).unwrap();
    assert_eq!(class.room.minutes_behind(class.now), None);
}

#[test]
fn a_step_opens_once_and_the_room_is_finished_only_after_the_last_debrief() {
    let mut class = begun(Lesson::TeachARobot);
    class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
    assert!(!Status::of(&class.room).finished && class.room.debrief_due().is_none());
    assert_eq!(class.room.next_step(), Some(Step::OpenStepOfLesson(1)));
    open_step(&mut class, 1).unwrap();
    assert_eq!(open_step(&mut class, 1), Err(Rejection::NotNow));
    assert!(class.room.activity().league().is_some());
    class.teacher(TeacherCommand::EndActivity(ActivityId(2))).unwrap();
    assert!(!Status::of(&class.room).finished);
    debrief_on_the_wall(&mut class);
    assert!(Status::of(&class.room).finished);
}

#[test]
fn the_last_lesson_plays_the_games_that_the_class_invented() {
    for invented in [None, Some(setup("11", "1,2,6"))] {
        let mut class = begun(Lesson::InventAndProve);
        if let Some(setup) = invented.clone().map(Box::new) {
            class.finish_own_games();
            class
                .seat(
                    SeatId(1),
                    SeatCommand::Invent { setup, first_wins: true, why: "I tried".into() },
                )
                .unwrap();
        }
        open_step(&mut class, 1).unwrap();
        assert_eq!(*class.room.activity().plan().setup(), invented.unwrap_or(setup("14", "1,4")));
    }
}

#[test]
fn a_star_goes_with_a_move_that_is_undone() {
    let mut class = Class::playing(anyone(), 2, 2);
    let game = GameId(1);
    let play = |class: &mut Class, choice| {
        let turn = class.room[game].turn_ref();
        class.teacher(TeacherCommand::Play(turn, choice)).unwrap();
    };
    play(&mut class, Choice::First(true));
    play(&mut class, take(2));
    class
        .teacher(TeacherCommand::Star { game, step: 1, note: Some(" Why  two? ".into()) })
        .unwrap();
    let [moment] = &class.room.moments_to_recall()[..] else { panic!("there is not just one") };
    assert_eq!(
        (&moment.piles[..], moment.choice, &*moment.note),
        (&[21][..], Some(take(2)), "Why two?")
    );

    let correction = Correction::Undo(class.room[game].turn_ref());
    class.correct(correction, &[]).unwrap();
    play(&mut class, take(1));
    assert_eq!(class.room.highlights().count(), 0);
}
