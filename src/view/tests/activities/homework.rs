//! Homework and sign-in cards, among random commands.

use super::*;

pub(in crate::view::tests) fn random_command(
    class: &Class,
    seat: SeatId,
    rng: &mut SmallRng,
) -> Command {
    let room = &class.room;
    let (pupil, token) = (rng.random_range(0..8), random_device(rng));
    match rng.random_range(0..12) {
        0 | 1 => Command::UseCard { pupil, token, may_join: rng.random() },
        2 => Command::SignOutCard { pupil, device: rng.random::<bool>().then_some(token) },
        3 => Command::Teacher(TeacherCommand::SetDue(class.now + rng.random_range(-9_000..9_000))),
        4 => {
            let words = ["", "Well argued, Student."].choose(rng).unwrap().to_string();
            Command::Teacher(TeacherCommand::Reply(
                WritingId(rng.random_range(0..3)),
                words,
                rng.random::<bool>().then(|| rng.random()),
            ))
        }
        8 => Command::Teacher(TeacherCommand::ReopenHomework),
        7 => Command::Seat(seat, SeatCommand::StopGame(GameId(rng.random_range(1..8)))),
        5 | 6 => {
            let setup = Box::new(setup("3", "1-2"));
            Command::Seat(seat, SeatCommand::Invent { setup, first_wins: true, why: "Why".into() })
        }
        _ => {
            let begin = SeatCommand::BeginCheck { tried: rng.random_range(0..2) };
            Command::Seat(seat, teaching::random_answer(room, seat, rng).unwrap_or(begin))
        }
    }
}

/// Random students never meet every goal.
pub(in crate::view::tests) fn close(class: &mut Class) {
    if class.room.current_homework().is_some() {
        class.teacher(TeacherCommand::EndActivity(class.room.activity().id)).unwrap();
    }
}

pub(in crate::view::tests) fn check_invariants(room: &Room) {
    for seat in room.seats() {
        let Participation { asked, answered } = room.participation(seat.id);
        assert!(answered <= asked, "{} answered more than was asked", seat.name);
        if let Some(homework) = room.homework() {
            let state = homework.state(room, seat.id);
            assert!(state.has_begun || state.met == 0, "a goal was met without work");
            assert!(homework.tries_of(seat.id).count() <= CHECK_TRIES);
        }
    }
}
