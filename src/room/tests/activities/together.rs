use crate::room::{tests::*, *};

fn together(students: usize, pace: Pace, seed: u64) -> Class {
    let plan = TournamentPlan {
        format: TournamentFormat::Together,
        turns: TurnRules { decide: TeamPolicy::Vote, clock: None },
        setup: setup("7", "1-3"),
        ..TournamentPlan::default()
    };
    let mut class =
        Class::open(Plan::Tournament(plan), 5, Options { pace, ..Options::default() }, seed);
    for student in 0..students {
        class.join(&format!("Student {student}")).unwrap();
    }
    class.teacher(TeacherCommand::Advance(class.room.starting_step())).unwrap();
    class
}

fn vote(class: &mut Class, choices: &[Choice]) {
    for (seat, &choice) in (1..).map(SeatId).zip(choices) {
        class.suggest(seat, choice).unwrap();
    }
}

const FIRST: Choice = Choice::First(true);

#[test]
fn everybody_votes_and_the_commonest_move_is_played() {
    let mut class = together(3, Pace::Teacher, 1);
    vote(&mut class, &[FIRST; 3]);
    assert_eq!(class.play(SeatId(1), take(1)), Err(Rejection::VotesDecide));
    vote(&mut class, &[take(1), take(3)]);
    assert!(class.game().moves.is_empty());
    class.suggest(SeatId(3), take(3)).unwrap();

    let game = class.game();
    assert_eq!((game.position().piles(), game.moves[0].made.by), (&[4][..], Mover::Vote));
    let closed = game.last_vote.clone().unwrap();
    assert_eq!((closed.tally, closed.carried), (vec![(take(3), 2), (take(1), 1)], Some(take(3))));
    assert_eq!(game.line_ups.seats(Side::Left).len(), 3);
}

#[test]
fn a_tie_is_drawn_by_lot() {
    let played = |seed| {
        let mut class = together(2, Pace::Teacher, seed);
        vote(&mut class, &[FIRST; 2]);
        vote(&mut class, &[take(1), take(2)]);
        class.game().moves[0].made.take.amount()
    };
    assert_eq!((0..20).map(played).collect::<std::collections::BTreeSet<_>>(), [1, 2].into());
}

#[test]
fn a_vote_closes_after_twenty_seconds_or_when_the_teacher_says_but_a_script_is_waited_for() {
    let mut timed = together(3, Pace::Teacher, 1);
    assert_eq!(timed.next_step(), None);
    vote(&mut timed, &[FIRST]);
    timed.wait(19_999);
    assert_eq!(timed.game().order, None);
    timed.wait(1);
    assert_eq!(timed.game().order, Some((Side::Left, Mover::Vote)));

    let mut scripted = together(3, Pace::Instant, 1);
    vote(&mut scripted, &[FIRST]);
    scripted.wait(600_000);
    assert_eq!(scripted.game().order, None);
    let close = scripted.next_step().unwrap();
    scripted.advance();
    assert_eq!(scripted.game().order, Some((Side::Left, Mover::Vote)));
    assert_eq!(scripted.teacher(TeacherCommand::Advance(close)), Err(Rejection::Stale));
}

#[test]
fn closing_the_vote_on_the_order_twice_does_not_close_the_vote_on_the_first_move() {
    let mut class = together(3, Pace::Teacher, 1);
    vote(&mut class, &[FIRST]);
    let close = class.next_step().unwrap();
    class.advance();
    vote(&mut class, &[take(1)]);
    assert_eq!(class.teacher(TeacherCommand::Advance(close)), Err(Rejection::Stale));
}

#[test]
fn a_latecomer_votes_and_a_removed_student_is_not_waited_for() {
    let mut class = together(2, Pace::Instant, 1);
    let late = class.join("Student 9").unwrap();
    assert_eq!(class.room.ask(class.game(), late), Some(Ask::Suggestion));
    vote(&mut class, &[FIRST; 2]);
    assert_eq!(class.game().order, None);
    class.teacher(TeacherCommand::RemoveSeat(late)).unwrap();
    assert!(class.game().order.is_some());
}

#[test]
fn the_class_demands_a_rematch_and_the_teacher_grants_one() {
    let mut class = together(3, Pace::Teacher, 1);
    let first = class.game().id;
    class.seat(SeatId(1), SeatCommand::DemandRematch(first)).unwrap();
    assert_eq!(class.room.rematch_demands(), 0);
    class.finish(first);
    assert!(class.room.debrief_due().is_some());
    for seat in [1, 1, 2] {
        class.seat(SeatId(seat), SeatCommand::DemandRematch(first)).unwrap();
    }
    assert_eq!(class.room.rematch_demands(), 2);

    let rematch = TeacherCommand::Advance(Step::Rematch { after: first });
    class.teacher(rematch.clone()).unwrap();
    assert_eq!((class.room.rematch_demands(), class.room.debrief_due()), (0, None));
    class.finish_round();
    assert_eq!(class.teacher(rematch), Err(Rejection::NotNow));
    assert_eq!(class.correct(Correction::Replay(first), &[]), Err(Rejection::RematchHasBegun));
}

#[test]
fn the_seats_have_even_teams_for_a_tournament_that_follows() {
    let class = together(10, Pace::Teacher, 1);
    assert!(class.room.teams().iter().all(|team| team.members.len() == 2));
}

#[test]
fn a_quick_few_cannot_take_over_the_vote_and_a_late_voter_is_waited_for_again() {
    let mut class = together(4, Pace::Teacher, 1);
    vote(&mut class, &[FIRST]);
    class.advance();
    for _ in 0..2 {
        vote(&mut class, &[take(1)]);
        class.advance();
        class.wait(1_500);
        if class.room.running_games().next().is_none() {
            class.advance();
        }
    }
    vote(&mut class, &[FIRST]);
    assert_eq!(class.game().turn.suggestions.len(), 1, "one of four has closed the vote");

    class.seat(SeatId(4), SeatCommand::NoteLateAnswer).unwrap();
    vote(&mut class, &[FIRST; 2]);
    let awaited: Vec<SeatId> = class.room.awaited_members(class.game()).collect();
    assert_eq!(awaited, [SeatId(4)]);
}
