use super::*;
use crate::insight::{plan_debrief_of_game, tests::solvers};

const FIRST: Scope = Scope { activity: ActivityId(1), part: 0 };

/// It opens with a question about the first move of the first game.
fn open_debrief(class: &mut Class) -> Result<(), Rejection> {
    let game = &class.room.games()[0];
    let plan = plan_debrief_of_game(game, 1, &solvers(&class.room)).unwrap();
    class.teacher(TeacherCommand::OpenDebrief(Box::new(plan)))
}

fn answer(class: &mut Class, seat: u32, amount: u16) -> Result<(), Rejection> {
    let turn = class.room.debrief().unwrap().plan.questions[0].turn();
    class.seat(SeatId(seat), SeatCommand::Suggest(turn, take(amount)))
}

fn show(class: &mut Class, slide: usize) {
    class.teacher(TeacherCommand::Advance(Step::ShowSlide(slide))).unwrap();
}

#[test]
fn a_question_takes_one_answer_each_until_the_votes_are_shown() {
    let mut class = Class::playing(anyone(), 2, 4);
    class.enter(Choice::First(true));
    class.enter(take(1));
    assert_eq!(open_debrief(&mut class), Err(Rejection::GamesRunning));
    class.finish_round();
    open_debrief(&mut class).unwrap();
    assert!(matches!(answer(&mut class, 1, 4), Err(Rejection::Illegal(_))));
    assert!(class.room.awaits(SeatId(1)));
    assert_eq!(
        [2, 2, 1].map(|amount| answer(&mut class, 1, amount)),
        [Ok(()), Ok(()), Err(Rejection::AlreadyAnswered)]
    );
    assert!(!class.room.awaits(SeatId(1)));
    class.advance();
    show(&mut class, 0);
    assert_eq!(answer(&mut class, 2, 2), Err(Rejection::Stale));
    let recorded: Vec<_> = class.room.games()[0]
        .decisions
        .iter()
        .map(|d| (d.made.kind, d.position.coins(), d.after_reveal))
        .collect();
    assert_eq!(recorded, [(DecisionKind::Debrief, 21, false)]);
}

#[test]
fn an_answer_or_the_first_real_step_reveals_and_only_that_activity() {
    for skips_questions in [false, true] {
        let mut class = Class::playing(anyone(), 2, 4);
        class.finish_round();
        open_debrief(&mut class).unwrap();
        let debrief = class.room.debrief().unwrap();
        let first_answer = debrief.plan.slides.iter().position(|&slide| slide == Slide::Answer(0));
        let telling = if skips_questions {
            debrief.explanation_starts().unwrap()
        } else {
            first_answer.unwrap()
        };
        show(&mut class, first_answer.unwrap() - 1);
        assert!(!class.room.has_revealed_anything());
        show(&mut class, telling);
        assert!(class.room.is_revealed(FIRST));

        let plan = Box::new(class.room.activity().plan());
        class
            .teacher(TeacherCommand::OpenActivity {
                after: FIRST.activity,
                plan,
                hint: Hint::BuiltIn,
            })
            .unwrap();
        assert!(
            class.room.debrief().is_none()
                && !class.room.is_revealed(Scope { activity: ActivityId(2), part: 0 })
        );
    }
}

#[test]
fn the_tournament_carries_on_after_a_debrief_and_an_undo_closes_one() {
    let mut class = Class::playing(anyone(), 2, 4);
    class.finish_round();
    open_debrief(&mut class).unwrap();
    class.teacher(TeacherCommand::Advance(Step::CloseDebrief)).unwrap();
    assert_eq!(class.next_step(), Some(Step::StartFinal { against_teacher: false }));
    open_debrief(&mut class).unwrap();
    class.correct(Correction::Undo(class.room.games()[0].turn_ref()), &[]).unwrap();
    assert!(class.room.debrief().is_none());
}

#[test]
fn going_back_after_a_skip_returns_to_the_open_question() {
    let mut class = Class::playing(anyone(), 2, 4);
    class.finish_round();
    open_debrief(&mut class).unwrap();
    let previous = |class: &Class| class.room.debrief().unwrap().previous();
    answer(&mut class, 1, 2).unwrap();
    let explanation = class.room.debrief().unwrap().explanation_starts().unwrap();
    show(&mut class, explanation);
    assert_eq!(previous(&class), Some(0));
    show(&mut class, 0);
    assert_eq!(previous(&class), None);
    assert_eq!(answer(&mut class, 2, 2), Ok(()));
}
