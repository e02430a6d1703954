use super::*;

fn listed() -> Class {
    let names = [("Amara", "Red"), ("Jonas", "Blue"), ("Sam Reed", "Red"), ("Sam Reed", "Blue")];
    let pupil = |(number, (name, group)): (i64, (&str, &str))| Pupil {
        number,
        name: name.into(),
        group: group.into(),
    };
    Class::with_list(
        Plan::Tournament(anyone()),
        2,
        Options::default(),
        1,
        (1..).zip(names).map(pupil).collect(),
    )
}

fn tap(class: &mut Class, place: usize, phone: u32) -> SeatId {
    class.send(Command::JoinAsListed { place, token: token(phone) }).unwrap().unwrap()
}

fn join(class: &mut Class, name: &str, team: Option<u32>, phone: u32) -> Result<SeatId, Rejection> {
    let join = Command::Join { name: name.into(), team: team.map(TeamId), token: token(phone) };
    class.send(join).map(Option::unwrap)
}

fn recover(class: &mut Class, seat: SeatId, code: &str, phone: u32) -> Result<(), Rejection> {
    let name = class.room[seat].name.clone();
    class.send(Command::Recover { name, code: code.into(), token: token(phone) }).map(drop)
}

fn share(class: &mut Class, seat: SeatId, name: &str, phone: u32) -> SeatId {
    class.seat(seat, SeatCommand::SharePhone { name: name.into(), token: token(phone) }).unwrap();
    class.room.partner(seat).unwrap()
}

#[test]
fn the_old_phone_cannot_take_a_seat_back_with_the_old_code() {
    let mut class = listed();
    let seat = tap(&mut class, 0, 1);
    let code = class.room[seat].code.clone();
    for _ in 0..2 {
        recover(&mut class, seat, &code, 2).unwrap();
    }
    assert_eq!(recover(&mut class, seat, &code, 1), Err(Rejection::WrongSeatCode));
}

#[test]
fn renaming_a_namesake_leaves_each_their_own_seat_and_their_own_erasure() {
    let mut class = listed();
    let second = tap(&mut class, 3, 1);
    let rename =
        |name: &str| TeacherCommand::EditSeat { seat: second, name: Some(name.into()), team: None };
    assert_eq!(class.teacher(rename("Amara")), Err(Rejection::AnothersName));
    class.teacher(rename("Sam Reed")).unwrap();
    let first = tap(&mut class, 2, 2);
    assert_eq!([3, 4].map(|pupil| class.room.seat_of_pupil(pupil)), [Some(first), Some(second)]);
    assert_eq!([first, second].map(|seat| class.room.pupil_erased_with(seat)), [Some(3), Some(4)]);

    let first_sam = Pupil { number: 3, name: "Sam Reed".into(), group: "Red".into() };
    class.teacher(TeacherCommand::Erase(Erasure::Pupil(first_sam))).unwrap();
    assert_eq!([first, second].map(|seat| class.room[seat].erased), [true, false]);
}

#[test]
fn in_the_lobby_a_swap_or_a_mended_tap_brings_the_right_team() {
    let mut class = listed();
    let seats = [tap(&mut class, 0, 1), tap(&mut class, 1, 2)];
    let state = |class: &Class| {
        seats.map(|seat| (class.room.pupil_in(&class.room[seat]).unwrap(), class.room[seat].team.0))
    };
    class.teacher(TeacherCommand::Identify(seats[0], Identity::Swapped(seats[1]))).unwrap();
    assert_eq!(state(&class), [(2, 1), (1, 0)]);
    class.teacher(TeacherCommand::Identify(seats[0], Identity::Listed(2))).unwrap();
    assert_eq!(state(&class), [(3, 0), (1, 0)]);
}

#[test]
fn a_student_who_picks_a_team_that_was_not_drawn_gets_one_that_was_and_is_told() {
    let mut class = Class::seated(anyone(), 3, 2);
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: false })).unwrap();
    let seat = join(&mut class, "Late", Some(2), 9).unwrap();
    assert_ne!(class.room[seat].team, TeamId(2));
    assert!(crate::view::SeatView::of(&class.room, seat, None).missed_group.is_some());
}

#[test]
fn a_devices_seats_are_in_one_team_before_the_draw_and_after_a_shuffle_or_a_move() {
    let mut class = Class::seated(anyone(), 3, 4);
    let first = join(&mut class, "First", Some(0), 90).unwrap();
    assert_eq!(join(&mut class, "Second", Some(1), 90), Err(Rejection::SecondTeam));
    let second = join(&mut class, "Second", None, 90).unwrap();
    for team in 0..3 {
        class.teacher(TeacherCommand::ShuffleTeams).unwrap();
        assert_eq!(class.room[first].team, class.room[second].team);
        class
            .teacher(TeacherCommand::EditSeat { seat: first, name: None, team: Some(TeamId(team)) })
            .unwrap();
        assert_eq!(class.room[second].team, TeamId(team));
    }
}

#[test]
fn a_mistyped_partner_goes_and_one_who_has_joined_lends_their_seat() {
    let mut class = Class::open(Plan::Pairs(PairsPlan::default()), 2, Options::default(), 1);
    let [amara, jonas] = [("Amara", 1), ("Jonas", 2)]
        .map(|(name, phone)| join(&mut class, name, None, phone).unwrap());
    let ghost = share(&mut class, amara, "Jnoas", 1);
    class.seat(amara, SeatCommand::Unpair(ghost)).unwrap();
    assert_eq!(class.room.seat_count(), 2);

    assert_eq!(share(&mut class, amara, "jonas", 1), jonas);
    assert!(class.room.opens(token(1), jonas) && class.room.opens(token(2), jonas));
    class.seat(jonas, SeatCommand::Unpair(amara)).unwrap();
    assert!(!class.room.opens(token(1), jonas) && class.room.seat_count() == 2);
}

#[test]
fn nothing_that_a_card_let_in_follows_the_seat_to_another_student() {
    for is_merged in [false, true] {
        let mut class = listed();
        let use_card = || Command::UseCard { pupil: 1, token: token(1), may_join: true };
        let seat = class.send(use_card()).unwrap().unwrap();
        let other = tap(&mut class, 2, 3);
        let really = if is_merged { Identity::SameAs(other) } else { Identity::Listed(1) };
        class.teacher(TeacherCommand::Identify(seat, really)).unwrap();
        assert!(class.room.seats().all(|seat| !class.room.opens(token(1), seat.id)));
    }
}
