use super::*;

fn spells(game: &Game, seat: SeatId) -> Vec<(Side, u32, Option<u32>)> {
    let own = game.line_ups.spells().iter().filter(|spell| spell.seat == seat);
    own.map(|spell| (spell.side, spell.first_turn, spell.left_in_turn)).collect()
}

fn move_to(class: &mut Class, seat: SeatId, team: TeamId) {
    let name = class.room[seat].name.clone();
    class.teacher(TeacherCommand::EditSeat { seat, name: Some(name), team: Some(team) }).unwrap();
}

fn team(class: &Class, side: Side) -> TeamId {
    class.room[GameId(1)].players[side].team().unwrap()
}

#[test]
fn a_shuffle_a_move_a_removal_and_a_late_join_leave_a_finished_game_as_it_was() {
    let mut class = Class::playing(anyone(), 2, 8);
    class.finish_round();
    let played = class.room[GameId(1)].clone();
    let sides = |class: &Class| {
        (1..=8)
            .map(SeatId)
            .map(|seat| class.room.side_of(&class.room[GameId(1)], seat))
            .collect::<Vec<_>>()
    };
    let before = sides(&class);
    assert!(before.iter().all(Option::is_some));

    class.teacher(TeacherCommand::ShuffleTeams).unwrap();
    move_to(&mut class, SeatId(1), TeamId(1));
    class.teacher(TeacherCommand::RemoveSeat(SeatId(2))).unwrap();
    let late = class.join("Late").unwrap();
    assert_eq!(class.room[GameId(1)], played);
    assert_eq!(sides(&class), before);
    assert_eq!(class.room.side_of(&played, late), None);
}

#[test]
fn a_student_who_changes_sides_in_a_game_has_a_spell_on_each() {
    let mut class = Class::playing(anyone(), 2, 4);
    let [left, right] = Side::BOTH.map(|side| team(&class, side));
    let [mover, passer_by] = class.room[left].members[..] else { panic!() };
    move_to(&mut class, passer_by, right);
    class.enter(Choice::First(true));
    class.enter(take(1));
    move_to(&mut class, mover, right);
    class.finish_round();

    let game = &class.room[GameId(1)];
    assert_eq!(spells(game, mover), [(Side::Left, 0, Some(2)), (Side::Right, 2, None)]);
    assert_eq!(spells(game, passer_by), [(Side::Right, 0, None)]);
}

#[test]
fn a_game_that_is_reopened_goes_on_with_the_teams_as_they_are_now() {
    let mut class = Class::playing(TournamentPlan { setup: setup("5", "1-3"), ..anyone() }, 2, 4);
    class.finish_round();
    let [left, right] = Side::BOTH.map(|side| team(&class, side));
    let mover = class.room[left].members[0];
    move_to(&mut class, mover, right);
    class.correct(Correction::Undo(class.room[GameId(1)].turn_ref()), &[]).unwrap();
    assert_eq!(spells(class.game(), mover), [(Side::Left, 0, Some(2)), (Side::Right, 2, None)]);
}

#[test]
fn mending_the_last_move_after_a_change_of_teams_leaves_the_result_with_those_who_played() {
    let mut class = Class::playing(TournamentPlan { setup: setup("5", "1-3"), ..anyone() }, 2, 4);
    class.finish_round();
    let [left, right] = Side::BOTH.map(|side| team(&class, side));
    let mover = class.room[left].members[0];
    move_to(&mut class, mover, right);
    let late = class.join("Late").unwrap();

    let last_move = class.room[GameId(1)].moves.last().unwrap().made.take;
    class.correct(Correction::Undo(class.room[GameId(1)].turn_ref()), &[]).unwrap();
    class.enter(Choice::Take(last_move));
    let game = &class.room[GameId(1)];
    assert!(game.result.is_some());
    assert_eq!(class.room.side_of(game, mover), Some(Side::Left));
    assert_eq!(class.room.side_of(game, late), None);
}

#[test]
fn a_second_seat_among_the_opponents_does_not_change_a_students_side() {
    let mut class = Class::playing(anyone(), 2, 4);
    let [own, second] = Side::BOTH.map(|side| class.room[team(&class, side)].members[0]);
    class.finish_round();
    class.teacher(TeacherCommand::Identify(second, Identity::SameAs(own))).unwrap();
    assert_eq!(spells(&class.room[GameId(1)], own), [(Side::Left, 0, None)]);
}
