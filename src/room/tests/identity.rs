use super::*;

const NIAMH: usize = 0;
const BEN: usize = 1;

fn practice() -> Class {
    let pupil =
        |(number, name): (i64, &str)| Pupil { number, name: name.into(), group: String::new() };
    let list = [(10, "Niamh"), (11, "Ben")].map(pupil).into();
    let plan = Plan::Practice(PracticePlan::on(vec![setup("5", "1-3")]));
    let mut class = Class::with_list(plan, 2, Options::default(), 1, list);
    class.advance();
    class
}

fn tap(class: &mut Class, place: usize, device: u32) -> SeatId {
    class.send(Command::JoinAsListed { place, token: token(device) }).unwrap().unwrap()
}

fn answer_once(class: &mut Class, seat: SeatId) {
    let turn = class.own_game(seat.0).turn_ref();
    class.seat(seat, SeatCommand::Play(turn, Choice::First(true))).unwrap();
}

/// Each student in the record, with their number on the list and how many answers they gave.
fn record(class: &Class) -> Vec<(&str, Option<i64>, usize)> {
    let answers = |seat: SeatId| {
        let decisions = class.room.games().iter().flat_map(|game| &game.decisions);
        decisions.filter(|decision| decision.made.seat == seat && decision.counts()).count()
    };
    let seats = class.room.recorded_seats();
    seats.map(|seat| (seat.name.as_str(), class.room.pupil_in(seat), answers(seat.id))).collect()
}

#[test]
fn renaming_keeps_the_link_and_identifying_changes_it_with_the_answers_going_along() {
    let mut class = practice();
    let seat = tap(&mut class, NIAMH, 1);
    answer_once(&mut class, seat);
    class
        .teacher(TeacherCommand::EditSeat {
            seat,
            name: Some("Benny".into()),
            team: Some(TeamId(0)),
        })
        .unwrap();
    assert_eq!(record(&class), [("Benny", Some(10), 1)]);

    for _ in 0..2 {
        class.teacher(TeacherCommand::Identify(seat, Identity::Listed(BEN))).unwrap();
    }
    let niamh = tap(&mut class, NIAMH, 2);
    assert_eq!(record(&class), [("Ben", Some(11), 1), ("Niamh", Some(10), 0)]);
    let take_bens = TeacherCommand::Identify(niamh, Identity::Listed(BEN));
    assert_eq!(class.teacher(take_bens), Err(Rejection::NameTaken));

    class.teacher(TeacherCommand::Identify(seat, Identity::Unlisted("Visitor".into()))).unwrap();
    assert_eq!(record(&class)[0], ("Visitor", None, 1));
    assert_eq!(class.room.free_places().map(|(place, _)| place).collect::<Vec<_>>(), [BEN]);
}

#[test]
fn a_removed_student_who_joins_again_is_one_student() {
    let mut class = practice();
    let listed = tap(&mut class, NIAMH, 1);
    let typed = class.join("Zoë").unwrap();
    for seat in [listed, typed] {
        answer_once(&mut class, seat);
        class.teacher(TeacherCommand::RemoveSeat(seat)).unwrap();
    }
    assert_eq!(tap(&mut class, NIAMH, 1), listed);
    assert_eq!(class.join("zoë"), Ok(typed));
    assert_eq!(record(&class), [("Niamh", Some(10), 1), ("zoë", None, 1)]);
}

#[test]
fn work_done_under_a_wrongly_tapped_name_goes_to_the_child_who_did_it() {
    let mut class = practice();
    let wrong = tap(&mut class, NIAMH, 1);
    answer_once(&mut class, wrong);
    class.teacher(TeacherCommand::RemoveSeat(wrong)).unwrap();
    assert_ne!(tap(&mut class, NIAMH, 2), wrong, "the real Niamh does not inherit it");
    let ben = tap(&mut class, BEN, 1);

    class.teacher(TeacherCommand::Identify(wrong, Identity::SameAs(ben))).unwrap();
    assert_eq!(record(&class), [("Niamh", Some(10), 0), ("Ben", Some(11), 1)]);
    assert_eq!(class.room.solo_games(ben).count(), 2);
    assert_eq!(class.room[wrong].name, "Student 1");
}

#[test]
fn two_seats_that_answered_one_turn_count_once_when_they_are_one_student() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 6);
    let [first, second, _] = class.actors()[..] else { panic!() };
    class.suggest(first, Choice::First(true)).unwrap();
    class.suggest(second, Choice::First(false)).unwrap();
    class.teacher(TeacherCommand::Identify(first, Identity::SameAs(second))).unwrap();
    let counted = class.game().decisions.iter().filter(|decision| decision.counts());
    let counted: Vec<_> =
        counted.map(|decision| (decision.made.seat, decision.made.choice)).collect();
    assert_eq!(counted, [(second, Choice::First(true))]);
}

#[test]
fn partners_who_have_played_each_other_are_not_one_student() {
    let mut class = Class::gathered(Plan::Pairs(PairsPlan::default()), 2);
    class.advance();
    let merge = TeacherCommand::Identify(SeatId(1), Identity::SameAs(SeatId(2)));
    assert_eq!(class.teacher(merge), Err(Rejection::DifferentStudents));
}

#[test]
fn the_phone_of_a_merged_seat_goes_on_in_the_students_own() {
    let mut class = practice();
    let own = tap(&mut class, NIAMH, 1);
    let second = tap(&mut class, BEN, 2);
    class.teacher(TeacherCommand::Identify(second, Identity::SameAs(own))).unwrap();
    assert_eq!(class.room.seats_of(token(2)).map(|seat| seat.id).collect::<Vec<_>>(), [own]);
}

#[test]
fn joining_again_does_not_undo_an_erasure() {
    let mut class = practice();
    let erased = tap(&mut class, NIAMH, 1);
    answer_once(&mut class, erased);
    let rename = TeacherCommand::EditSeat {
        seat: erased,
        name: Some("Joker".into()),
        team: Some(TeamId(0)),
    };
    class.teacher(rename).unwrap();
    class.teacher(TeacherCommand::RemoveSeat(erased)).unwrap();
    class.teacher(TeacherCommand::Erase(Erasure::Seat(erased))).unwrap();
    assert_ne!(tap(&mut class, NIAMH, 1), erased);
    assert_eq!(class.room[erased].name, "Student 1");
}

#[test]
fn with_nicknames_a_double_tap_after_a_removal_gives_one_seat() {
    let options = Options { nicknames: true, ..Options::default() };
    let mut class = Class::with_list(Plan::Tournament(anyone()), 2, options, 1, Vec::new());
    let join = |class: &mut Class, visit: &str| {
        class.send(Command::Join { name: visit.into(), team: None, token: token(1) }).unwrap()
    };
    let seat = join(&mut class, "first").unwrap();
    class.teacher(TeacherCommand::RemoveSeat(seat)).unwrap();
    for _ in 0..2 {
        assert_eq!(join(&mut class, "second"), Some(seat));
    }
}
