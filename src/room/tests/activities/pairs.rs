use super::*;
use crate::{insight::tests::solvers, view::PairSheet};

fn gathered(students: usize) -> Class {
    Class::gathered(Plan::Pairs(PairsPlan::default()), students)
}

fn pair(class: &mut Class, one: u32, other: u32) -> Result<(), Rejection> {
    class.seat(SeatId(one), SeatCommand::PairByCode(pair_code(SeatId(other))))
}

fn starter(game: &Game) -> Player {
    game.players[game.first().unwrap()]
}

#[test]
fn chosen_pairs_stand_the_rest_are_drawn_and_the_odd_student_gets_the_computer() {
    let mut class = gathered(5);
    assert_eq!(pair(&mut class, 1, 1), Err(Rejection::NoSuchPairCode));
    assert_eq!(
        [(1, 4), (4, 1), (2, 4)].map(|(a, b)| pair(&mut class, a, b)),
        [Ok(()), Ok(()), Err(Rejection::AlreadyPaired)]
    );
    class.advance();
    assert_eq!(class.own_game(1).players.0, [1, 4].map(|seat| Player::Seat(SeatId(seat))));
    let against_computer =
        class.room.running_games().filter(|game| game.players.0[1] == Player::Computer);
    assert_eq!((class.room.running_games().count(), against_computer.count()), (3, 1));

    class.finish_own_games();
    for seat in class.room.seats() {
        let boards: Vec<&[u16]> =
            class.room.own_games(seat.id).map(|game| game.board().piles()).collect();
        assert_eq!(
            boards,
            [&[13][..], &[15], &[16], &[21], &[3, 5, 7], &[1, 3, 5], &[2, 4, 6], &[4, 5, 6]]
        );
        if class.room.partner(seat.id).is_none() {
            continue;
        }
        let starters: Vec<Player> = class.room.own_games(seat.id).map(starter).collect();
        for part in starters.chunks(4) {
            assert!(part.windows(2).all(|two| two[0] != two[1]), "{starters:?}");
        }
    }
}

#[test]
fn every_seat_has_a_number_of_its_own() {
    let codes: HashSet<u32> = (0..MAX_SEATS).map(|index| pair_code(SeatId::at(index))).collect();
    assert!(codes.len() == MAX_SEATS && codes.iter().all(|code| (1000..10_000).contains(code)));
}

#[test]
fn a_pair_may_replay_but_not_skip_and_waits_while_the_class_is_held() {
    let mut class = gathered(2);
    class.advance();
    class.teacher(TeacherCommand::SetHold(true)).unwrap();
    assert_eq!(class.next_step(), None, "nobody is waiting yet");
    assert_eq!(
        class.correct(Correction::Undo(class.game().turn_ref()), &[]),
        Err(Rejection::NothingToUndo)
    );
    class.finish_round();
    assert_eq!(class.choose(1, 2), Err(Rejection::EarlierBoardFirst));
    for board in [0, 1, 2, 3] {
        class.choose(2, board).unwrap();
        class.finish_round();
    }
    assert_eq!(class.choose(1, 4), Err(Rejection::Held));
    class.advance();
    class.choose(1, 4).unwrap();
    assert_eq!(class.game().scope().part, 1);
}

#[test]
fn when_a_partner_leaves_the_other_is_paired_again_and_keeps_their_games() {
    let mut class = gathered(3);
    pair(&mut class, 1, 2).unwrap();
    class.advance();
    class.finish(class.own_game(1).id);
    class.choose(1, 1).unwrap();
    assert_eq!(class.seat(SeatId(1), SeatCommand::ReportPartnerGone), Err(Rejection::PartnerHere));
    class.wait(61_000);
    class.seat(SeatId(1), SeatCommand::ReportPartnerGone).unwrap();
    assert_eq!(
        (class.room.partner(SeatId(1)), class.room.own_games(SeatId(1)).count()),
        (Some(SeatId(3)), 1)
    );
    assert_eq!(class.choose(1, 0), Err(Rejection::PartnerBusy));
    class.finish_round();
    class.choose(1, 1).unwrap();

    class.seat(SeatId(2), SeatCommand::SetAway(false)).unwrap();
    class.teacher(TeacherCommand::RemoveSeat(SeatId(3))).unwrap();
    assert_eq!(
        (class.room.partner(SeatId(1)), class.room.running_games().count()),
        (Some(SeatId(2)), 0)
    );
}

#[test]
fn a_rule_keeps_its_lines_has_a_limit_and_leaves_the_projector_when_rewritten() {
    let mut class = gathered(1);
    let scope = Scope { activity: ActivityId(1), part: 1 };
    let mut write = |text: &str| class.seat(SeatId(1), SeatCommand::Write(scope, text.into()));
    assert_eq!(write(&"é".repeat(601)), Err(Rejection::BadText(Field::Answer, TextFault::TooLong)));
    write(" 1. Student  looks\r\n\r\n2. Take ").unwrap();
    assert_eq!(class.room.written(SeatId(1), scope).unwrap().text, "1. Student looks\n2. Take");
    class
        .teacher(TeacherCommand::SetSpotlight(Some(DraftRef {
            writing: WritingId(1),
            draft: None,
        })))
        .unwrap();
    class.seat(SeatId(1), SeatCommand::Write(scope, "Something rude".into())).unwrap();
    assert_eq!((class.room.spotlight(), class.room.writings().len()), (None, 1));
}

#[test]
fn only_the_draft_that_the_teacher_read_is_marked_or_shown() {
    let mut class = gathered(1);
    let scope = Scope { activity: ActivityId(1), part: 0 };
    let write = |class: &mut Class, text: &str| {
        class.seat(SeatId(1), SeatCommand::Write(scope, text.into())).unwrap();
    };
    let mark_and_show = |class: &mut Class, draft| {
        let read = DraftRef { writing: WritingId(1), draft: Some(draft) };
        [TeacherCommand::Mark(read, true), TeacherCommand::SetSpotlight(Some(read))]
            .map(|command| class.teacher(command))
    };
    let state = |class: &Class| (class.room.writings()[0].sound, class.room.spotlight());

    write(&mut class, "Leave four");
    write(&mut class, "Something rude");
    for outcome in mark_and_show(&mut class, 1) {
        assert_eq!(outcome, Err(Rejection::Rewritten(WritingId(1))));
    }
    assert_eq!(state(&class), (None, None));

    assert_eq!(mark_and_show(&mut class, 2), [Ok(()), Ok(())]);
    write(&mut class, " Something  rude ");
    assert_eq!(state(&class), (Some(true), Some(WritingId(1))), "the same words are no new draft");
}

#[test]
fn coming_and_going_has_a_limit_for_the_student_but_not_for_the_teacher() {
    let mut class = gathered(2);
    for away in [true, false].repeat(20) {
        class.seat(SeatId(1), SeatCommand::SetAway(away)).unwrap();
    }
    assert_eq!(
        class.seat(SeatId(1), SeatCommand::SetAway(true)),
        Err(Rejection::TooMany { of: Capped::Departures, most: 20 })
    );
    class.teacher(TeacherCommand::SendAway(SeatId(1))).unwrap();
    assert!(class.room.activity().pairs().unwrap().is_away(SeatId(1)));
}

#[test]
fn a_key_tells_the_rules_of_its_own_part_alone() {
    let mut class = gathered(2);
    class.advance();
    let second_part = Scope { activity: ActivityId(1), part: 1 };
    let told_after = |class: &mut Class, scope| {
        class.teacher(TeacherCommand::Reveal(scope)).unwrap();
        assert!(class.room.has_revealed_anything());
        class.play(class.actors()[0], take(1)).unwrap();
        class.game().decisions.last().unwrap().after_reveal
    };
    assert!(!told_after(&mut class, second_part));
    assert!(told_after(&mut class, Scope { part: 0, ..second_part }));
}

#[test]
fn students_on_one_phone_are_partners_each_time() {
    for seed in 0..10 {
        let mut class = Class::open(Plan::Pairs(PairsPlan::default()), 2, Options::default(), seed);
        let seats = [1, 2, 3, 1, 4, 5, 5, 5].map(|phone| class.join_on(phone));
        pair(&mut class, 2, 3).unwrap();
        pair(&mut class, 6, 8).unwrap();
        class.advance();
        assert_eq!(class.room.partner(seats[0]), Some(seats[3]));

        class.play_again();
        let partners = [0, 1, 5].map(|index| class.room.partner(seats[index]));
        assert_eq!(partners, [Some(seats[3]), None, Some(seats[7])], "even before the start");
    }
}

#[test]
fn the_odd_student_chooses_the_order_and_so_can_win_every_board() {
    let mut class = gathered(1);
    let seat = SeatId(1);
    class.advance();
    for board in 0..8 {
        class.choose(1, board).unwrap();
        let solver = Solver::new(class.game().board());
        let first_wins = solver.win_chance(class.game().position()) > 0.5;
        class.play(seat, Choice::First(first_wins)).unwrap();
        class.wait(1500);
        while let Some(game) = class.room.game_of(seat) {
            class.play(seat, Choice::Take(solver.best_moves(game.position())[0])).unwrap();
            class.wait(1500);
        }
    }
    let sheet = PairSheet::of(&class.room, seat, &solvers(&class.room)).unwrap();
    let games = sheet.parts.iter().flat_map(|part| &part.games);
    assert_eq!(games.filter(|game| game.won).count(), 8);
    assert!(sheet.plays_computer && !sheet.plays_partner);
}

#[test]
fn a_wrong_partner_can_be_undone_until_the_lesson_begins() {
    let mut class = Class::open(Plan::Pairs(PairsPlan::default()), 2, Options::default(), 1);
    let [amara, jonas, mei] = [1, 2, 3].map(|phone| class.join_on(phone));
    class.seat(amara, SeatCommand::PairByCode(pair_code(jonas))).unwrap();
    class.seat(jonas, SeatCommand::Unpair(amara)).unwrap();
    class.seat(jonas, SeatCommand::PairByCode(pair_code(mei))).unwrap();
    class.seat(jonas, SeatCommand::Unpair(amara)).unwrap();
    assert_eq!([amara, jonas].map(|seat| class.room.partner(seat)), [None, Some(mei)]);

    let own_name =
        SeatCommand::SharePhone { name: class.room[amara].name.clone(), token: token(1_000_001) };
    assert_eq!(class.seat(amara, own_name), Err(Rejection::OwnName));
    class.advance();
    assert_eq!(class.seat(jonas, SeatCommand::Unpair(mei)), Err(Rejection::AlreadyBegun));
}
