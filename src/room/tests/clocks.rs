use super::*;

const HOUR: Millis = 3_600_000;

fn timed(strict: bool) -> Class {
    let turns =
        TurnRules { decide: TeamPolicy::Captain, clock: Some(TurnClock { seconds: 20, strict }) };
    let mut class = Class::playing(TournamentPlan { turns, ..TournamentPlan::default() }, 2, 8);
    class.enter(Choice::First(true));
    class
}

fn assert_12_seconds_left_on_resuming(mut class: Class) {
    class.wait(HOUR);
    assert_eq!(class.room.turn_countdown(class.game()), Some(Countdown::Stopped { left: 12_000 }));
    assert_eq!(class.suggest(class.actors()[0], take(1)), Err(Rejection::Paused));
    class.teacher(TeacherCommand::SetPaused(false)).unwrap();
    class.wait(11_999);
    assert_eq!(class.game().moves.len(), 0);
    class.wait(1);
    assert_eq!(class.game().moves[0].made.thinking, 20_000);
}

#[test]
fn a_pause_keeps_the_time_left() {
    let mut class = timed(true);
    class.wait(8_000);
    class.teacher(TeacherCommand::SetPaused(true)).unwrap();
    assert_12_seconds_left_on_resuming(class);
}

#[test]
fn a_server_that_was_away_comes_back_paused_with_the_time_left() {
    let mut class = timed(true);
    class.wait(8_000);
    let since = class.now;
    class.now += HOUR;
    class.send(Command::Auto(Auto::Interrupted { since })).unwrap();
    assert!(class.room.time.interrupted);
    assert_12_seconds_left_on_resuming(class);
}

#[test]
fn a_room_with_no_clock_is_not_paused_by_a_restart() {
    let mut class = Class::playing(anyone(), 2, 2);
    class.send(Command::Auto(Auto::Interrupted { since: class.now })).unwrap();
    assert!(!class.room.time.is_paused());
}

#[test]
fn a_gentle_clock_only_nudges() {
    let mut class = timed(false);
    class.wait(HOUR);
    assert_eq!(class.game().moves.len(), 0);
    assert!(!class.room.has_running_clock(class.now));
}

#[test]
fn a_strict_clock_plays_the_leading_suggestion_or_else_any_move() {
    let mut class = timed(true);
    for (seat, amount) in class.actors().into_iter().zip([1, 3, 3]) {
        class.suggest(seat, take(amount)).unwrap();
    }
    class.wait(40_000);
    let moves = &class.game().moves;
    assert_eq!((moves.len(), moves[0].made.take.amount()), (2, 3));
    assert!(moves.iter().all(|played| played.made.by == Mover::Clock));
}

#[test]
fn a_game_that_waits_for_the_whiteboard_has_no_clock_until_it_takes_a_finished_games_place() {
    let clock = Some(TurnClock { seconds: 20, strict: true });
    let plan = TournamentPlan { turns: TurnRules { clock, ..anyone().turns }, ..anyone() };
    let mut class = Class::playing(plan, 16, 0);
    let placed = |class: &Class| Vec::from_iter(class.room.whiteboard().games().map(|game| game.0));
    let begun =
        |class: &Class| class.room.running_games().filter(|game| game.order.is_some()).count();
    class.wait(30_000);
    assert_eq!((placed(&class), begun(&class)), (vec![1, 2, 3, 4], 4));
    assert_eq!(class.room.turn_countdown(&class.room[GameId(5)]), None);

    class.finish(GameId(2));
    assert_eq!(placed(&class), [1, 5, 3, 4]);
    assert_eq!(class.room.whiteboard().made_way, Some(GameId(2)));
    assert_eq!(
        class.room.turn_countdown(&class.room[GameId(5)]),
        Some(Countdown::Running { ends_at: class.now + 20_000 })
    );

    // With nobody left waiting, a finished game stays where it is.
    [5, 6, 7, 3].into_iter().for_each(|game| class.finish(GameId(game)));
    assert_eq!(placed(&class), [1, 8, 3, 4]);
}

#[test]
fn a_clock_set_in_mid_turn_starts_from_full() {
    let mut class = Class::playing(anyone(), 2, 2);
    class.wait(HOUR);
    let with_clock =
        |seconds| TurnRules { clock: Some(TurnClock { seconds, strict: true }), ..anyone().turns };
    assert!(matches!(
        class.teacher(TeacherCommand::SetTurnRules(with_clock(0))),
        Err(Rejection::Seconds { .. })
    ));
    class.teacher(TeacherCommand::SetTurnRules(with_clock(20))).unwrap();
    assert_eq!(
        class.room.turn_countdown(class.game()),
        Some(Countdown::Running { ends_at: class.now + 20_000 })
    );
}

#[test]
fn talk_time_comes_between_the_rules_and_the_draw() {
    let mut class = Class::seated(TournamentPlan { talk_seconds: Some(120), ..anyone() }, 2, 2);
    class.advance();
    assert_eq!(class.next_step(), Some(Step::StartHuddle));
    class.advance();
    assert_eq!(
        class.room.activity().countdown(&class.room),
        Some(Countdown::Running { ends_at: class.now + 120_000 })
    );
    class.advance();
    assert_eq!(
        (class.draw().rounds_started, class.room.activity().countdown(&class.room)),
        (0, None)
    );
}

#[test]
fn only_students_in_a_running_game_are_on_the_clock() {
    let mut class = timed(false);
    let first = class.game().id;
    class.finish_round();
    assert_eq!(class.room.turn_countdown(&class.room[first]), None);
    class.advance();
    assert!(class.room.turn_countdown(class.game()).is_some());
    class.enter(Choice::First(false));
    assert_eq!(class.room.turn_countdown(class.game()), None, "the computer is to move");
}
