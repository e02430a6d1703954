use super::*;

fn join_on(
    class: &mut Class,
    device: u32,
    name: &str,
    team: Option<TeamId>,
) -> Result<SeatId, Rejection> {
    let seat =
        class.send(Command::Join { name: name.into(), team, token: token(device) })?.unwrap();
    class.presence.hear(seat, class.now);
    Ok(seat)
}

#[test]
fn after_the_draw_a_phone_gets_no_seat_in_a_second_team() {
    let mut class = Class::seated(TournamentPlan::default(), 2, 4);
    let own = join_on(&mut class, 900, "Amara", Some(TeamId(0))).unwrap();
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: false })).unwrap();

    assert_eq!(join_on(&mut class, 900, "Spy", Some(TeamId(1))), Err(Rejection::SecondTeam));
    let second = join_on(&mut class, 900, "Friend", None).unwrap();
    assert_eq!(class.room[second].team, TeamId(0), "though it is not the smallest");
    assert_eq!(class.room.device_mates(own), [second].into());
    let tournament = class.room.activity().tournament().unwrap();
    assert_eq!([own, second].map(|seat| tournament.came_late(seat)), [false, true]);

    let opponent = &class.room[class.room[TeamId(1)].members[0]];
    let recover = Command::Recover {
        name: opponent.name.clone(),
        code: opponent.code.clone(),
        token: token(900),
    };
    assert!(class.send(recover).is_ok(), "a seat can be recovered on any phone");
}

#[test]
fn a_latecomer_is_captain_only_when_no_earlier_member_is_there() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 2);
    let earlier = class.actors()[0];
    let team = class.room[earlier].team;
    let late = join_on(&mut class, 900, "Late", Some(team)).unwrap();
    class.suggest(late, Choice::First(true)).unwrap();
    class.wait(20_000);
    assert_eq!(class.game().turn.gate, Gate::Captain(earlier));
    assert_eq!(class.play(late, Choice::First(true)), Err(Rejection::CaptainPlays));

    class.play(earlier, Choice::First(true)).unwrap();
    for seat in [late, earlier] {
        class.suggest(seat, take(1)).unwrap();
    }
    assert_eq!(class.game().turn.gate, Gate::Captain(earlier), "though it would be the other's go");
    class.enter(take(1));
    class.enter(take(1));
    class.wait(61_000);
    class.suggest(late, take(1)).unwrap();
    assert_eq!(class.game().turn.gate, Gate::Captain(late));
}

#[test]
fn whoever_joins_during_the_team_final_is_put_in_a_team_that_plays_in_it() {
    let mut class = Class::playing(anyone(), 5, 5);
    for _ in 0..2 {
        class.finish_round();
        class.advance();
    }
    for number in 0..5 {
        let late = class.join(&format!("Late {number}")).unwrap();
        assert_eq!(class.room.game_of(late), Some(class.game()));
    }
}

#[test]
fn a_listed_student_whose_group_was_left_out_of_the_draw_gets_a_team_that_is_in_it() {
    let pupil = |(number, group): (i64, &str)| Pupil {
        number,
        name: format!("Pupil {number}"),
        group: group.into(),
    };
    let list = [(0, "Red"), (1, "Blue"), (2, "Green")].map(pupil).into();
    let mut class = Class::with_list(Plan::Tournament(anyone()), 3, Options::default(), 1, list);
    let tap = |class: &mut Class, place| {
        class.send(Command::JoinAsListed { place, token: token(place as u32) })
    };
    tap(&mut class, 0).unwrap();
    tap(&mut class, 1).unwrap();
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: false })).unwrap();
    let late = tap(&mut class, 2).unwrap().unwrap();
    assert_ne!(class.room[late].team, TeamId(2));
}
