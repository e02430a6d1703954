use super::*;
use crate::nim::IllegalMove;

/// Three teams of three, with 21 coins on the table and one team watching.
fn huddle() -> (Class, [SeatId; 3]) {
    let mut class = Class::playing(TournamentPlan::default(), 3, 9);
    class.enter(Choice::First(true));
    let team = class.actors().try_into().unwrap();
    (class, team)
}

fn asks(class: &Class, team: [SeatId; 3]) -> [Option<Ask>; 3] {
    team.map(|seat| class.room.ask(class.game(), seat))
}

fn spectator(class: &Class) -> SeatId {
    class.room.seats().find(|seat| class.room.game_of(seat.id).is_none()).unwrap().id
}

#[test]
fn the_captain_may_play_once_everyone_has_suggested() {
    let (mut class, team @ [a, b, c]) = huddle();
    class.suggest(a, take(1)).unwrap();
    class.suggest(b, take(2)).unwrap();
    assert_eq!(asks(&class, team), [None, None, Some(Ask::Suggestion)]);
    assert_eq!(class.play(a, take(1)), Err(Rejection::CaptainPlays));
    class.suggest(c, take(2)).unwrap();
    assert_eq!(asks(&class, team), [Some(Ask::Play), None, None]);
    assert_eq!(class.game().turn.tally(), [(take(2), 2), (take(1), 1)]);
    assert_eq!(class.play(b, take(2)), Err(Rejection::CaptainPlays));
    class.play(a, take(2)).unwrap();
    assert_eq!(
        class.game().decisions.len(),
        3,
        "the captain's move is the team's, not a second opinion"
    );
}

#[test]
fn the_captain_rotates_and_the_order_is_chosen_the_same_way() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 6);
    let team = class.actors();
    let mut captains = Vec::new();
    while captains.len() < 4 {
        let (actors, choice) =
            (class.actors(), class.game().order.map_or(Choice::First(true), |_| take(1)));
        for &seat in &actors {
            class.suggest(seat, choice).unwrap();
        }
        let Gate::Captain(captain) = class.game().turn.gate else { panic!("no captain") };
        captains.extend((actors == team).then_some(captain));
        class.play(captain, choice).unwrap();
    }
    assert_eq!(captains, [team[0], team[1], team[2], team[0]]);
}

#[test]
fn a_silent_member_costs_20_seconds_and_a_silent_captain_45_more() {
    let (mut class, team @ [_, b, c]) = huddle();
    class.wait(5_000);
    class.suggest(b, take(1)).unwrap();
    class.suggest(c, take(1)).unwrap();
    class.wait(19_999);
    assert_eq!(class.game().turn.gate, Gate::Closed);
    class.wait(1);
    assert_eq!(asks(&class, team), [Some(Ask::Suggestion), Some(Ask::Play), None]);
    class.wait(44_999);
    assert_eq!(class.play(c, take(1)), Err(Rejection::CaptainPlays));
    class.wait(1);
    class.play(c, take(1)).unwrap();
}

#[test]
fn nobody_waits_for_a_phone_that_has_been_quiet_for_a_minute() {
    let (mut class, [a, b, _]) = huddle();
    class.wait(55_000);
    class.suggest(a, take(1)).unwrap();
    class.suggest(b, take(1)).unwrap();
    class.wait(4_999);
    assert_eq!(class.game().turn.gate, Gate::Closed);
    class.wait(1);
    assert_eq!(class.game().turn.gate, Gate::Captain(a));
}

#[test]
fn a_team_of_one_just_moves() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 2);
    class.play(class.actors()[0], Choice::First(true)).unwrap();
    class.play(class.actors()[0], take(3)).unwrap();
    assert_eq!(class.game().position().piles(), [18]);
    assert!(class.game().decisions.iter().all(|d| d.counts() && d.made.kind == DecisionKind::Move));
}

#[test]
fn only_a_first_suggestion_counts_and_changes_are_bounded() {
    let (mut class, [a, ..]) = huddle();
    for change in 0..10 {
        class.suggest(a, take(1 + change % 2)).unwrap();
        class.suggest(a, take(1 + change % 2)).unwrap();
    }
    assert_eq!(class.suggest(a, take(3)), Err(Rejection::AlreadyAnswered));
    let counted: Vec<bool> = class.game().decisions.iter().map(Decision::counts).collect();
    assert_eq!(counted, [&[true][..], &[false; 9]].concat());
    assert_eq!(class.game().turn.tally(), [(take(2), 1)]);
}

#[test]
fn a_spectator_answers_once_and_has_no_vote() {
    let (mut class, _) = huddle();
    let watcher = spectator(&class);
    assert_eq!(class.room.ask(class.game(), watcher), Some(Ask::Answer));
    assert_eq!(class.play(watcher, take(1)), Err(Rejection::NotYourGame));
    class.suggest(watcher, take(1)).unwrap();
    assert_eq!(class.suggest(watcher, take(2)), Err(Rejection::AlreadyAnswered));
    assert_eq!(
        (class.game().turn.tally(), class.game().decisions[0].made.kind),
        (vec![], DecisionKind::Answer)
    );
}

#[test]
fn bad_moves_change_nothing() {
    let (mut class, [a, ..]) = huddle();
    let rival = class.room.members(&class.game().players[class.game().to_act().other()])[0];
    let before = class.room.clone();
    assert_eq!(class.suggest(rival, take(1)), Err(Rejection::NotYourTurn));
    assert_eq!(class.play(rival, take(1)), Err(Rejection::NotYourTurn));
    assert_eq!(class.suggest(a, take(4)), Err(Rejection::Illegal(IllegalMove::Amount)));
    assert_eq!(class.suggest(a, Choice::First(false)), Err(Rejection::Stale));
    assert_eq!(class.room, before);
}

#[test]
fn a_move_sent_twice_is_one_move_even_after_the_reply_or_an_undo() {
    let mut class = Class::playing(anyone(), 2, 2);
    class.enter(Choice::First(true));
    let (seat, tap) = (class.actors()[0], SeatCommand::Play(class.game().turn_ref(), take(2)));
    class.seat(seat, tap.clone()).unwrap();
    assert_eq!(class.seat(seat, tap.clone()), Err(Rejection::Stale));
    class.enter(take(1));
    assert_eq!(class.seat(seat, tap.clone()), Err(Rejection::Stale));
    for _ in 0..2 {
        class.correct(Correction::Undo(class.game().turn_ref()), &[]).unwrap();
    }
    assert_eq!(class.seat(seat, tap), Err(Rejection::Stale));
    assert_eq!((class.game().position().piles(), class.game().ply), (&[21][..], 4));
}

#[test]
fn a_student_removed_in_mid_vote_leaves_no_suggestion_behind() {
    let (mut class, [a, b, c]) = huddle();
    for (seat, amount) in [(a, 3), (b, 1), (c, 1)] {
        class.suggest(seat, take(amount)).unwrap();
    }
    let name = class.room[a].name.clone();
    class.teacher(TeacherCommand::RemoveSeat(a)).unwrap();
    assert_eq!(class.game().turn.gate, Gate::Captain(b), "the armband passes on");
    assert_eq!(class.suggest(a, take(3)), Err(Rejection::SeatRemoved));
    let back = class.join(&name).unwrap();
    assert_eq!(class.game().turn.tally(), [(take(1), 2)]);
    assert_eq!(class.room.ask(class.game(), back), Some(Ask::Suggestion));
}

#[test]
fn a_game_can_go_from_many_phones_to_one_to_none() {
    let (mut class, [a, ..]) = huddle();
    class.teacher(TeacherCommand::SetTurnRules(anyone().turns)).unwrap();
    class.play(a, take(1)).unwrap();
    class.enter(take(2));
    class.teacher(TeacherCommand::SetTurnRules(TurnRules::default())).unwrap();
    assert_eq!(class.room.ask(class.game(), a), Some(Ask::Suggestion));
    let movers: Vec<Mover> = class.game().moves.iter().map(|played| played.made.by).collect();
    assert_eq!(movers, [Mover::Seat(a), Mover::Teacher]);
}

#[test]
fn decisions_know_whether_a_strategy_had_been_announced() {
    let (mut class, [a, b, _]) = huddle();
    class.suggest(a, take(1)).unwrap();
    class.teacher(TeacherCommand::AnnounceStrategy).unwrap();
    class.suggest(b, take(1)).unwrap();
    let after: Vec<bool> = class.game().decisions.iter().map(|d| d.after_announcement).collect();
    assert_eq!(after, [false, true]);
    assert_eq!(class.room.interventions, [(class.now, TeachingEvent::StrategyAnnounced.into())]);
}

#[test]
fn only_those_whose_word_is_wanted_are_awaited() {
    let (mut class, [member, ..]) = huddle();
    let (game, watcher) = (class.game(), spectator(&class));
    let opponent = class.room.members(&game.players[game.to_act().other()])[0];
    let awaited = |class: &Class| [member, watcher, opponent].map(|seat| class.room.awaits(seat));
    assert_eq!(awaited(&class), [true, true, false]);

    class.teacher(TeacherCommand::SetPaused(true)).unwrap();
    assert_eq!(awaited(&class), [false; 3]);
    class.teacher(TeacherCommand::SetPaused(false)).unwrap();
    class.suggest(member, take(1)).unwrap();
    class.suggest(watcher, take(1)).unwrap();
    assert_eq!(awaited(&class), [false; 3]);
}

#[test]
fn where_anyone_plays_a_suggestion_names_no_captain() {
    let mut class = Class::playing(anyone(), 2, 4);
    class.suggest(class.actors()[0], Choice::First(true)).unwrap();
    class.wait(60_000);
    assert_eq!(class.game().turn.gate, Gate::Closed);
}

#[test]
fn suggestions_count_once_when_two_undos_are_followed_by_the_same_moves() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 4);
    class.enter(Choice::First(true));
    let suggest_and_play = |class: &mut Class, amount| {
        for seat in class.actors() {
            class.suggest(seat, take(amount)).unwrap();
        }
        class.enter(take(1));
    };
    suggest_and_play(&mut class, 1);
    suggest_and_play(&mut class, 2);
    for _ in 0..2 {
        class.correct(Correction::Undo(class.game().turn_ref()), &[]).unwrap();
    }
    suggest_and_play(&mut class, 3);
    suggest_and_play(&mut class, 3);

    let counted = class.game().decisions.iter().filter(|decision| decision.counts());
    let counted: Vec<_> =
        counted.map(|decision| (decision.made.number, decision.made.choice)).collect();
    assert_eq!(counted, [(1, take(1)), (1, take(1)), (2, take(2)), (2, take(2))]);
}

#[test]
fn a_team_stops_waiting_for_a_member_who_let_two_turns_go_by_until_they_answer_again() {
    let (mut class, [a, b, dreamer]) = huddle();
    let mut waits_for = |wakes_up: bool| {
        class.presence.hear(dreamer, class.now);
        [a, b].into_iter().for_each(|seat| class.suggest(seat, take(1)).unwrap());
        let waits = class.game().turn.gate == Gate::Closed;
        if wakes_up {
            class.suggest(dreamer, take(1)).unwrap();
        }
        (0..2).for_each(|_| class.enter(take(1)));
        waits
    };
    assert_eq!(
        [false, false, false, true, false].map(&mut waits_for),
        [true, true, false, false, true]
    );
}

/// How long the games of a simulated class of 25 take. Members suggest after 3 to 12 seconds, and a
/// captain takes 4 more. Every phone stays connected.
fn length_of_tournament(seed: u64, has_dreamers: bool) -> Millis {
    use rand::RngExt;

    let mut class =
        Class::open(Plan::Tournament(TournamentPlan::default()), 5, Options::default(), seed);
    let seats: Vec<SeatId> =
        (1..=25).map(|number| class.join(&format!("Student {number}")).unwrap()).collect();
    let start = class.now;
    while !class.room.activity().is_over(&class.room) {
        if !class.room.games.any_running() {
            class.advance();
        }
        for &seat in &seats {
            class.presence.hear(seat, class.now);
            let Some(game) = class.room.game_of(seat) else { continue };
            // Both runs of a seed then play the same games, with the same thinking times.
            let dice = |who: u32| {
                StdRng::seed_from_u64(seed << 32 | u64::from(game.id.0 << 20 | game.ply << 8 | who))
            };
            let amount = dice(0).random_range(1..=3).min(game.position().piles()[0]);
            let (turn, choice) =
                (game.turn_ref(), game.order.map_or(Choice::First(true), |_| take(amount)));
            let since = |moment| class.room.time.moment(class.now).since(moment);
            let is_dreaming = has_dreamers && seat.0 <= 5;
            let command = match class.room.ask(game, seat) {
                Some(Ask::Suggestion)
                    if !is_dreaming
                        && since(game.turn.began) >= dice(seat.0).random_range(3_000..12_000) =>
                {
                    SeatCommand::Suggest(turn, choice)
                }
                Some(Ask::Play)
                    if game.turn.captain_since.is_some_and(|named| since(named) >= 4_000) =>
                {
                    SeatCommand::Play(turn, choice)
                }
                _ => continue,
            };
            class.seat(seat, command).unwrap();
        }
        class.wait(500);
    }
    class.now - start
}

#[test]
fn a_distracted_student_in_each_team_makes_a_tournament_a_fifth_longer_at_most() {
    let total = |has_dreamers| {
        (0..8).map(|seed| length_of_tournament(seed, has_dreamers)).sum::<Millis>() as f64
    };
    let longer = total(true) / total(false) - 1.0;
    println!("{:.1}% longer", 100.0 * longer);
    assert!(longer > 0.0 && longer <= 0.2, "{longer}");
}
