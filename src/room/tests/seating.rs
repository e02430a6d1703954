use super::*;

fn lobby() -> Class {
    Class::seated(anyone(), 5, 0)
}

fn sizes(class: &Class) -> Vec<usize> {
    class.room.teams().iter().map(|team| team.members.len()).collect()
}

#[test]
fn real_names_in_any_script_are_accepted() {
    let mut class = lobby();
    let family = "👨‍👩‍👧‍👦";
    for name in [
        "李",
        "X",
        "محمد",
        "Siobhán O'Neil",
        "می‌نا",
        "श्रीकृष्ण",
        "Nguyễn Thị Minh Khai",
        "=1+1",
        "<b>",
        family,
    ] {
        let seat = class.join(name).unwrap();
        assert_eq!(class.room[seat].name, name);
    }
    let seat = class.join("  Jose\u{301} \t\u{202e}Mari\u{301}n\n").unwrap();
    assert_eq!(class.room[seat].name, "José Marín");
}

#[test]
fn case_spacing_and_unicode_form_make_no_new_name() {
    for (name, same) in [
        ("Zoë Baker", "ZOE\u{308}  baker "),
        ("Ann Marie", "annmarie"),
        ("Weiß", "WEISS"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("Li", "Ｌｉ"),
        ("Sam", "S\u{200d}am\u{ad}"),
        ("O'Neil", "O’Neil"),
    ] {
        let mut class = lobby();
        class.join(name).unwrap();
        assert_eq!(class.join(same), Err(Rejection::NameTaken), "{name}");
    }
}

#[test]
fn blank_invisible_and_overlong_names_are_refused() {
    let mut class = lobby();
    for blank in [
        "",
        " \t",
        "\u{200b}",
        "\u{3164}",
        "\u{2800}\u{a0}",
        "\u{301}",
        "\u{202e}",
        "\0",
        "\u{e0041}",
    ] {
        assert_eq!(
            class.join(blank),
            Err(Rejection::BadText(Field::Name, TextFault::Blank)),
            "{blank:?}"
        );
    }
    for long in ["n".repeat(51), format!("a{}", "\u{301}".repeat(40))] {
        assert_eq!(class.join(&long), Err(Rejection::BadText(Field::Name, TextFault::TooLong)));
    }
    class.join(&"é".repeat(50)).unwrap();
}

#[test]
fn a_join_sent_twice_takes_one_seat() {
    let mut class = lobby();
    let join = Command::Join { name: "Amara".into(), team: Some(TeamId(3)), token: token(900) };
    assert_eq!(
        [class.send(join.clone()), class.send(join)],
        [Ok(Some(SeatId(1))), Ok(Some(SeatId(1)))]
    );
    assert_eq!(sizes(&class), [0, 0, 0, 1, 0]);
}

#[test]
fn student_26_joins_in_round_2_and_the_bracket_is_unchanged() {
    let mut class = Class::playing(anyone(), 5, 25);
    class.finish_round();
    class.advance();
    let before = class.draw().clone();
    let late = class.join("Late").unwrap();
    assert_eq!((class.draw(), class.room.seat_count()), (&before, 26));
    assert_eq!(
        class.room.game_of(late),
        class.room.game_of(class.room[class.room[late].team].members[0])
    );
}

#[test]
fn a_latecomer_is_not_put_in_a_team_that_was_left_out() {
    let mut class = Class::seated(anyone(), 5, 2);
    class.advance();
    class.advance();
    class.join("Late").unwrap();
    assert_eq!(sizes(&class), [2, 1, 0, 0, 0]);
}

#[test]
fn a_locked_room_takes_nobody_new_but_gives_seats_back() {
    let mut class = Class::seated(anyone(), 2, 1);
    class.teacher(TeacherCommand::SetLocked(true)).unwrap();
    assert_eq!(class.join("Late"), Err(Rejection::RoomLocked));
    let recover = |code: &str| Command::Recover {
        name: "student 1".into(),
        code: code.into(),
        token: token(900),
    };
    for wrong in ["", "CCCCC"] {
        assert_eq!(class.send(recover(wrong)), Err(Rejection::WrongSeatCode));
    }
    assert!(!class.room.opens(token(900), SeatId(1)));
    class.send(recover(&class.room[SeatId(1)].code.to_lowercase())).unwrap();
    assert!(class.room.opens(token(900), SeatId(1)));
}

#[test]
fn the_teacher_approves_only_the_phone_that_they_were_shown() {
    let mut class = Class::seated(anyone(), 2, 1);
    let (seat, owner, prankster) = (SeatId(1), token(900), token(901));
    let claim = |token| Command::Claim { name: "Student 1".into(), token };
    let answer = |token: TokenHash, approve| TeacherCommand::AnswerClaim {
        seat,
        check_number: token.check_number(),
        approve,
    };
    class.send(claim(owner)).unwrap();
    class.send(claim(prankster)).unwrap();
    assert_eq!(class.teacher(answer(owner, true)), Err(Rejection::NotNow));
    class.teacher(answer(prankster, false)).unwrap();
    class.send(claim(owner)).unwrap();
    class.teacher(answer(owner, true)).unwrap();
    assert_eq!([owner, prankster].map(|token| class.room.opens(token, seat)), [true, false]);
}

#[test]
fn nicknames_are_all_different_and_ignore_what_was_typed() {
    let options = Options { nicknames: true, ..Options::default() };
    let mut class = Class::open(Plan::Tournament(anyone()), 5, options, 1);
    for _ in 0..80 {
        class.join("Amara").unwrap();
    }
    let names: HashSet<&str> = class.room.seats().map(|seat| seat.name.as_str()).collect();
    assert!(names.len() == 80 && !names.contains("Amara"));
}

#[test]
fn shuffling_evens_out_the_teams_but_not_during_a_game() {
    let mut class = Class::seated(anyone(), 3, 7);
    for seat in 1..=7 {
        let name = format!("Student {seat}");
        class
            .teacher(TeacherCommand::EditSeat {
                seat: SeatId(seat),
                name: Some(name),
                team: Some(TeamId(0)),
            })
            .unwrap();
    }
    class.teacher(TeacherCommand::ShuffleTeams).unwrap();
    assert_eq!(sizes(&class), [3, 2, 2]);
    (0..3).for_each(|_| class.advance());
    assert_eq!(class.teacher(TeacherCommand::ShuffleTeams), Err(Rejection::GamesRunning));
}

#[test]
fn renaming_cannot_make_twins() {
    let mut class = Class::seated(anyone(), 2, 2);
    let rename = |name: &str| TeacherCommand::EditSeat {
        seat: SeatId(1),
        name: Some(name.into()),
        team: Some(TeamId(0)),
    };
    assert_eq!(class.teacher(rename("STUDENT 2")), Err(Rejection::NameTaken));
    class.teacher(rename("STUDENT 1")).unwrap();
    assert_eq!(
        class.teacher(TeacherCommand::RenameTeam(TeamId(0), "foxes".into())),
        Err(Rejection::TeamNameTaken)
    );
}

#[test]
fn all_64_teams_differ_in_name_and_in_mascot() {
    let class = Class::seated(anyone(), 64, 0);
    let teams = class.room.teams();
    assert_eq!(
        teams.iter().map(|team| &team.name).filter(|n| !n.is_empty()).collect::<HashSet<_>>().len(),
        64
    );
    assert_eq!(teams.iter().map(|team| team.emblem.mascot).collect::<HashSet<_>>().len(), 64);
}

#[test]
fn codes_ignore_case_and_spaces_and_have_no_look_alikes() {
    assert_eq!(" km-trw ".parse::<Code>().unwrap().to_string(), "KMTRW");
    for bad in ["KMTR", "KMTRWW", "KMTR0", "KMTRO", "KMTRI", "KMTRé"] {
        assert_eq!(bad.parse::<Code>(), Err(Rejection::NoSuchRoom));
    }
}

#[test]
fn a_join_sent_twice_gets_one_nickname_and_a_second_student_gets_another() {
    let options = Options { nicknames: true, ..Options::default() };
    let mut class = Class::open(Plan::Tournament(anyone()), 5, options, 1);
    let join = |form: &str| {
        class.send(Command::Join { name: form.into(), team: None, token: token(900) }).unwrap()
    };
    assert_eq!(
        ["one form", "one form", "another"].map(join),
        [1, 1, 2].map(|seat| Some(SeatId(seat)))
    );
}

#[test]
fn erasing_finds_a_students_earlier_seats_and_spares_a_namesake_who_is_still_here() {
    let list = vec![Pupil { number: 7, name: "Samuel".into(), group: String::new() }];
    let mut class = Class::with_list(Plan::Tournament(anyone()), 2, Options::default(), 1, list);
    let names = |class: &Class| [1, 2, 3, 4].map(|seat| class.room[SeatId(seat)].name.clone());
    let seat = class.join("Samuel").unwrap();
    class
        .teacher(TeacherCommand::EditSeat { seat, name: Some("Sam".into()), team: Some(TeamId(0)) })
        .unwrap();
    for seat in [1, 2, 3] {
        class.teacher(TeacherCommand::RemoveSeat(SeatId(seat))).unwrap();
        let seat = class.join("Newcomer").unwrap();
        class
            .teacher(TeacherCommand::EditSeat {
                seat,
                name: Some("Mei".into()),
                team: Some(TeamId(0)),
            })
            .unwrap();
    }
    class.teacher(TeacherCommand::Erase(Erasure::Seat(SeatId(3)))).unwrap();
    assert_eq!(names(&class), ["Sam", "Student 2", "Student 3", "Mei"]);
    class
        .teacher(TeacherCommand::Erase(Erasure::Pupil(Pupil {
            number: 7,
            name: "Samuel".into(),
            group: String::new(),
        })))
        .unwrap();
    assert_eq!(names(&class), ["Student 1", "Student 2", "Student 3", "Mei"]);
    assert_eq!(class.room.free_places().count(), 0);
}

#[test]
fn no_letter_of_a_code_follows_itself() {
    let mut rng = StdRng::seed_from_u64(0);
    let codes: HashSet<String> = (0..200).map(|_| Code::random(&mut rng).to_string()).collect();
    assert!(
        codes.len() > 195
            && codes.iter().all(|code| code.as_bytes().windows(2).all(|two| two[0] != two[1]))
    );
}

#[test]
fn recovering_a_seat_signs_the_lost_phone_out_of_that_seat_alone() {
    let mut class = Class::seated(anyone(), 2, 0);
    let [lost, new] = [900, 901].map(token);
    for name in ["Amara", "Jonas"] {
        class.send(Command::Join { name: name.into(), team: None, token: lost }).unwrap();
    }
    let code = class.room[SeatId(1)].code.clone();
    class.send(Command::Recover { name: "Amara".into(), code, token: new }).unwrap();
    assert_eq!([1, 2].map(|seat| class.room.opens(lost, SeatId(seat))), [false, true]);
    assert!(class.room.opens(new, SeatId(1)));
}
