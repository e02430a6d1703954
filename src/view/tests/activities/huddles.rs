//! Huddles and plans, and what the class is told between and during its games.

use super::*;

/// Four teams of two, in the huddle before the draw.
fn huddling() -> Class {
    let plan = TournamentPlan { talk_seconds: Some(120), setup: setup("7", "1-3"), ..anyone() };
    let mut class = Class::seated(plan, 4, 8);
    class.advance();
    class.advance();
    class
}

fn own_huddle(class: &Class, seat: u32) -> Option<OwnHuddle> {
    SeatView::of(&class.room, SeatId(seat), None).huddle().cloned()
}

fn own_plan(class: &Class, seat: u32) -> Option<String> {
    own_huddle(class, seat).unwrap().team.unwrap().plan
}

fn write(class: &mut Class, seat: u32, round: usize, text: &str) -> Result<(), Rejection> {
    let huddle = HuddleRef { activity: class.room.activity().id, round };
    let team = class.room[SeatId(seat)].team;
    class.seat(SeatId(seat), SeatCommand::WritePlan { huddle, team, text: text.into() })
}

fn seconds_left(class: &Class) -> Option<Millis> {
    let Countdown::Running { ends_at } = HuddleProgress::of(&class.room)?.clock? else { panic!() };
    Some((ends_at - class.now) / 1000)
}

fn play_first_round(class: &mut Class) {
    class.advance();
    class.advance();
    assert_eq!(own_huddle(class, 1), None);
    class.finish_round();
}

fn history(class: &Class) -> Vec<Vec<String>> {
    let texts = |team: TeamPlans| team.steps.into_iter().map(|step| step.text).collect();
    TeamPlans::of_room(&class.room).into_iter().map(texts).collect()
}

#[test]
fn a_short_huddle_follows_each_round_by_itself_and_ends_when_every_team_is_ready() {
    let mut class = huddling();
    assert_eq!(seconds_left(&class), Some(120));
    let first = own_huddle(&class, 1).unwrap().id;
    play_first_round(&mut class);
    assert_eq!((seconds_left(&class), class.next_step()), (Some(45), Some(Step::StartRound(1))));

    class.seat(SeatId(4), SeatCommand::SayReady(first)).unwrap();
    let second = own_huddle(&class, 1).unwrap().id;
    for seat in [1, 5, 2, 3] {
        class.seat(SeatId(seat), SeatCommand::SayReady(second)).unwrap();
    }
    assert_eq!(
        (HuddleProgress::of(&class.room).unwrap().ready, seconds_left(&class)),
        (3, Some(45))
    );
    class.seat(SeatId(4), SeatCommand::SayReady(second)).unwrap();
    assert_eq!((seconds_left(&class), class.room.has_running_clock(class.now)), (None, false));
}

#[test]
fn a_plan_is_the_teams_own_and_stands_until_it_is_changed() {
    let mut class = huddling();
    write(&mut class, 1, 0, "Go first").unwrap();
    write(&mut class, 5, 0, "Go  first,\nand hope").unwrap();
    assert_eq!(own_plan(&class, 1).as_deref(), Some("Go first, and hope"));
    assert_eq!(own_plan(&class, 2), None);
    assert_eq!(write(&mut class, 1, 1, "Too soon"), Err(Rejection::NoHuddle));

    play_first_round(&mut class);
    assert_eq!(own_plan(&class, 1).as_deref(), Some("Go first, and hope"));
    write(&mut class, 1, 1, "Leave four").unwrap();
    // Somebody was still typing when the first huddle ended.
    write(&mut class, 5, 0, "Go first!").unwrap();
    assert_eq!(own_plan(&class, 1).as_deref(), Some("Leave four"));
    assert_eq!(history(&class), [["Go first!", "Leave four"]]);
}

#[test]
fn a_student_who_is_moved_while_writing_does_not_give_their_old_plan_to_the_new_team() {
    let mut class = huddling();
    let (huddle, team) = (own_huddle(&class, 1).unwrap().id, class.room[SeatId(1)].team);
    class
        .teacher(TeacherCommand::EditSeat { seat: SeatId(1), name: None, team: Some(TeamId(2)) })
        .unwrap();
    let late = SeatCommand::WritePlan { huddle, team, text: "Ours".into() };
    assert_eq!(class.seat(SeatId(1), late), Err(Rejection::ChangedTeams));
}

#[test]
fn plans_go_with_their_writer_or_when_the_teacher_erases_them() {
    let mut class = huddling();
    for (seat, text) in [(1, "By one"), (5, "By five"), (2, "By two"), (3, "By three")] {
        write(&mut class, seat, 0, text).unwrap();
    }
    class.teacher(TeacherCommand::Erase(Erasure::Seat(SeatId(5)))).unwrap();
    class.teacher(TeacherCommand::Erase(Erasure::Plans(TeamId(1)))).unwrap();
    assert_eq!(history(&class), [["By one"], ["By three"]]);
    class.teacher(TeacherCommand::Erase(Erasure::Everyone)).unwrap();
    assert!(class.room.writings().iter().all(|writing| writing.text.is_empty()));
}

#[test]
fn plans_go_on_the_wall_only_once_the_games_are_over_and_only_for_the_teacher() {
    let mut class = huddling();
    write(&mut class, 1, 0, "Go first").unwrap();
    let wishes = TeachersWishes { plans: Some(ActivityId(1)), ..TeachersWishes::default() };
    assert!(!ProjectorView::for_teacher(&class.room, &wishes).is_showing_plans());
    class.finish_tournament();
    assert!(ProjectorView::for_teacher(&class.room, &wishes).is_showing_plans());
    assert!(!ProjectorView::of(&class.room).is_showing_plans());
}

#[test]
fn the_wall_says_what_a_team_is_waiting_for() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 4);
    let waits_for = |class: &Class| Readiness::of(&class.room, class.game());
    let members = class.actors();
    assert_eq!(waits_for(&class), Some(Readiness::Suggestions { awaited: 2 }));
    class.suggest(members[0], Choice::First(true)).unwrap();
    assert_eq!(waits_for(&class), Some(Readiness::Suggestions { awaited: 1 }));
    class.suggest(members[1], Choice::First(true)).unwrap();
    assert_eq!(waits_for(&class), Some(Readiness::Captain));
    class.wait(45_000);
    assert_eq!(waits_for(&class), Some(Readiness::AnyMember));
}

#[test]
fn nobody_sees_a_vote_until_it_has_closed() {
    let turns = TurnRules { decide: TeamPolicy::Vote, clock: None };
    let mut class = Class::playing(TournamentPlan { turns, ..anyone() }, 2, 6);
    let voters = class.actors();
    class.suggest(voters[0], Choice::First(true)).unwrap();
    let before = SeatView::of(&class.room, voters[0], None);
    class.suggest(voters[1], Choice::First(false)).unwrap();
    assert_eq!(SeatView::of(&class.room, voters[0], None), before);
    assert_eq!(GameView::of(&class.room, class.game()).last_vote, None);
    class.suggest(voters[2], Choice::First(false)).unwrap();
    assert_eq!(
        GameView::of(&class.room, class.game()).last_vote.unwrap().carried,
        Some(Choice::First(false))
    );
}

#[test]
fn both_teams_and_the_wall_are_told_of_a_correction_that_knocks_one_out() {
    let mut class = Class::playing(anyone(), 4, 4);
    let game = class.game().id;
    class.finish_round();
    class.advance();
    let beaten = class.room[game].winner().unwrap().other();
    class.correct_and_confirm(Correction::Award(game, beaten)).unwrap();

    let upset = ProjectorView::of(&class.room).upset.unwrap();
    assert_eq!(upset.winner.player, class.room[game].players[beaten]);
    for seat in class.room.seats() {
        let is_told = SeatView::of(&class.room, seat.id, None).upset.is_some();
        assert_eq!(is_told, class.room[game].line_ups.side_of(seat.id).is_some());
    }
    class.wait(1000);
    class.finish_round();
    assert_eq!(ProjectorView::of(&class.room).upset, None);
}

#[test]
fn the_class_is_told_when_the_clock_chooses_the_order() {
    let clock = Some(TurnClock { seconds: 10, strict: true });
    let mut class = Class::playing(
        TournamentPlan { turns: TurnRules { clock, ..anyone().turns }, ..anyone() },
        2,
        2,
    );
    class.wait(10_000);
    assert!(GameView::of(&class.room, class.game()).order_by_clock);
    class.enter(take(1));
    assert!(!GameView::of(&class.room, class.game()).order_by_clock);
}

#[test]
fn renaming_a_team_changes_no_other_teams_colour_or_mascot() {
    let mut class = Class::seated(anyone(), 5, 0);
    let emblems = |class: &Class| Vec::from_iter(class.room.teams().iter().map(|team| team.emblem));
    let before = emblems(&class);
    for name in ["Blue", "Red Owls", "Foxes too", "Table 5"] {
        class.teacher(TeacherCommand::RenameTeam(TeamId(4), name.into())).unwrap();
        let after = emblems(&class);
        assert_eq!(after[..4], before[..4], "{name}");
        assert!(before[..4].iter().all(|other| other.mascot != after[4].mascot), "{name}");
    }
    class.teacher(TeacherCommand::RenameTeam(TeamId(4), "Blue Sharks".into())).unwrap();
    assert_eq!((emblems(&class)[4].colour, emblems(&class)[4].mascot), (before[0].colour, '🦈'));
}

#[test]
fn somebody_who_joins_a_team_cannot_read_the_plan_that_it_already_has() {
    let mut class = huddling();
    write(&mut class, 1, 0, "Go first").unwrap();
    let team = Some(class.room[SeatId(1)].team);
    class.send(Command::Join { name: "Spy".into(), team, token: token(99) }).unwrap();
    let seen = own_huddle(&class, 9).unwrap().team.unwrap();
    assert_eq!((seen.plan, seen.has_earlier_plan), (None, true));
    write(&mut class, 1, 0, "Go second").unwrap();
    assert_eq!(own_plan(&class, 9).as_deref(), Some("Go second"));
}

#[test]
fn a_slip_that_ends_a_game_at_the_whiteboard_can_be_undone_until_the_next_round() {
    let mut class = Class::playing(anyone(), 4, 4);
    class.finish_round();
    let turn = ProjectorView::of(&class.room).undo.unwrap();
    assert!(!class.room[turn.game].is_running());
    class.wait(1000);
    class.advance();
    assert_eq!(ProjectorView::of(&class.room).undo, None);
}
