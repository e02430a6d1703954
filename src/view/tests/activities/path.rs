//! The path in a room: where a student starts, what it is evidence of, and the check at its end.

use super::{
    one_result::{everyone_answers, listed_class},
    results::{now, practised, sit_check},
    *,
};
use crate::{
    insight::{Group, Now, Results, ShownBy, plan_homework_check},
    path::{
        Act, Level, Series, World,
        tests::{perfectly, random_act},
    },
};

const FIRST: Scope = Scope { activity: ActivityId(1), part: 0 };
const AMARA: SeatId = SeatId(1);

pub(in crate::view::tests) fn random_plan(rng: &mut SmallRng) -> PathPlan {
    if rng.random() {
        return PathPlan::through(*World::ALL[2..].choose(rng).unwrap());
    }
    let series = &Series::all()[1];
    let check = plan_homework_check(&[series.levels[1].setup().clone()], rng).unwrap();
    let starts =
        [2, 3, 5].map(|seat| (SeatId(seat), series.levels.choose(rng).unwrap().id.clone()));
    PathPlan::for_some(series, starts.into(), check, uuid::Uuid::from_u128(rng.random()))
}

pub(in crate::view::tests) fn random_command(
    room: &Room,
    seat: SeatId,
    rng: &mut SmallRng,
) -> SeatCommand {
    let own = room.find_seat(seat).ok().and_then(|_| OwnPath::of(room, seat));
    let Some(own) = own else {
        return SeatCommand::PlayLevel {
            level: Level::find("coins-3").unwrap(),
            step: 0,
            act: Act::Hint,
        };
    };
    if own.next().is_none() && rng.random() {
        return SeatCommand::BeginCheck { tried: 0 };
    }
    let level = own
        .next()
        .filter(|_| rng.random_bool(0.9))
        .or_else(|| own.levels.choose(rng).copied())
        .unwrap();
    let play = own.learner.at(level);
    let step = play.run.step - u32::from(play.run.step > 0 && rng.random_bool(0.1));
    SeatCommand::PlayLevel { level, step, act: random_act(&play, rng) }
}

/// Takes every student to the end of the path, whatever state it is in.
pub(in crate::view::tests) fn close(class: &mut Class) {
    if class.room.activity().path().is_none() || class.room.activity().ended_early() {
        return;
    }
    let _ = class.teacher(TeacherCommand::Advance(Step::Begin));
    for seat in class.room.seats().map(|seat| seat.id).collect::<Vec<_>>() {
        while !class.room.activity().is_over_for(&class.room, seat) {
            let own = OwnPath::of(&class.room, seat).unwrap();
            let command = match (class.room.check_asking(seat), own.next()) {
                (Some(check), _) => {
                    let (number, puzzle) = check.question_for(seat).unwrap();
                    SeatCommand::AnswerCheck {
                        check: check.uuid,
                        number,
                        take: puzzle.right_moves().next().unwrap(),
                    }
                }
                (None, Some(level)) => {
                    let play = own.learner.at(level);
                    SeatCommand::PlayLevel { level, step: play.run.step, act: perfectly(&play) }
                }
                (None, None) => SeatCommand::BeginCheck { tried: 0 },
            };
            let before = class.log.len();
            class.seat(seat, command).unwrap();
            assert!(class.log.len() > before, "a student cannot get on");
        }
    }
}

fn own(class: &Class) -> OwnPath {
    OwnPath::of(&class.room, AMARA).unwrap()
}

fn does(class: &mut Class, level: &'static Level, act: Act) -> Result<(), Rejection> {
    let step = own(class).learner.at(level).run.step;
    class.seat(AMARA, SeatCommand::PlayLevel { level, step, act })
}

fn pass_every_level(class: &mut Class) {
    while let Some(level) = own(class).next() {
        does(class, level, perfectly(&own(class).learner.at(level))).unwrap();
    }
}

fn set_path(class: &mut Class) {
    let solved = SolvedRoom::new(class.room.clone(), solvers(&class.room));
    let (after, rng) = (class.room.activity().id, &mut SmallRng::seed_from_u64(1));
    class.teacher(solved.set_practice(after, (FIRST, 0), [AMARA].into(), rng).unwrap()).unwrap();
}

#[test]
fn a_student_starts_where_their_own_answers_call_for() {
    for (knows, first) in [(false, "coins-3"), (true, "coins-38")] {
        let mut class = practised(knows);
        sit_check(&mut class, 8, false);
        set_path(&mut class);
        assert_eq!(own(&class).next().unwrap().id, first);
        assert!(class.room.activity().is_over_for(&class.room, SeatId(2)));
    }
}

#[test]
fn only_the_fresh_check_at_its_end_changes_a_result() {
    let mut class = practised(false);
    sit_check(&mut class, 8, false);
    set_path(&mut class);
    let begin = SeatCommand::BeginCheck { tried: 0 };
    assert_eq!(class.seat(AMARA, begin.clone()), Err(Rejection::EarlierBoardFirst));
    pass_every_level(&mut class);
    assert!(matches!(now(&class, AMARA), Now::NotYet(_)) && !class.room.has_everyone_finished());

    class.seat(AMARA, begin).unwrap();
    assert_eq!(
        does(&mut class, Level::find("coins-21").unwrap(), Act::Hint),
        Err(Rejection::CheckFirst)
    );
    (0..8).for_each(|_| everyone_answers(&mut class, |_| true));
    assert_eq!(now(&class, AMARA), Now::HasIt(ShownBy::Check));
    assert!(class.room.has_everyone_finished());

    class.play_again();
    let ids: std::collections::HashSet<_> =
        class.room.checks().iter().map(|check| check.uuid).collect();
    assert_eq!((ids.len(), own(&class).ending), (3, PathEnding::CheckToCome));
}

#[test]
fn perfect_games_after_a_hint_are_not_found_unaided() {
    let mut class = listed_class(Plan::Path(PathPlan::through(World::Coins)), 2, 1);
    class.advance();
    does(&mut class, Level::find("coins-21").unwrap(), Act::Hint).unwrap();
    let plan =
        Box::new(Plan::Practice(PracticePlan::on(vec![setup("21", "1-3"), setup("26", "1-3")])));
    class
        .teacher(TeacherCommand::OpenActivity { after: ActivityId(1), plan, hint: Hint::BuiltIn })
        .unwrap();
    class.advance();
    (0..40).for_each(|_| everyone_answers(&mut class, |_| true));
    let solvers = solvers(&class.room);
    let results = Results::on(&class.room, &Setup::default(), &solvers);
    assert_eq!(
        [AMARA, SeatId(2)].map(|seat| results.of_seat(seat).unwrap().group()),
        [Group::HasIt, Group::FoundIt]
    );
}

#[test]
fn three_losses_or_two_quiet_minutes_show_a_student_as_stuck() {
    let mut class = listed_class(Plan::Path(PathPlan::through(World::Coins)), 2, 1);
    class.advance();
    let level = Level::find("coins-3").unwrap();
    let is_stuck = |class: &Class, later| {
        PathProgress::of(&class.room, AMARA, Some(class.now + later)).unwrap().is_stuck
    };
    for _ in 0..3 {
        assert!(!is_stuck(&class, 0));
        does(&mut class, level, Act::Take(take(1).take().unwrap())).unwrap();
        does(&mut class, level, Act::Again).unwrap();
    }
    assert!(is_stuck(&class, 0));
    does(&mut class, level, Act::Take(take(3).take().unwrap())).unwrap();
    assert!(!is_stuck(&class, 0) && is_stuck(&class, 120_000));
}
