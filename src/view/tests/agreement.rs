//! Pages and exports tell one story, whatever is done to the room.

use serde_json::{Value, json};

use crate::{
    insight::{Evidence, tests::solvers},
    room::{tests::*, *},
    text::Language,
    view::*,
};

pub(super) fn table(room: &Room, name: &str) -> Vec<Value> {
    json!(WholeRoom::of(&Tables::of(room, &solvers(room), |_, setup| format!(
        "{:?}",
        setup.board.piles()
    ))))[name]
        .as_array()
        .unwrap()
        .clone()
}

/// Reveals what it can first, since a student looks back only at revealed games.
pub(super) fn check_pages_against_exports(class: &mut Class) {
    let played: Vec<Scope> = class.room.games().iter().map(Game::scope).collect();
    for scope in played {
        class.teacher(TeacherCommand::Reveal(scope)).unwrap();
    }
    let room = &class.room;
    let whole = json!(WholeRoom::of(&Tables::of(room, &solvers(room), |_, setup| format!(
        "{:?}",
        setup.board.piles()
    ))));
    let rows = |name: &str| whole[name].as_array().unwrap();
    check_scores(room, rows("students"), rows("decisions"));
    check_checks(room, rows("students"), rows("decisions"));
    for seat in room.seats() {
        check_look_back(room, seat.id, rows("games"), rows("decisions"));
    }
}

fn check_scores(room: &Room, students: &[Value], decisions: &[Value]) {
    let review = Review::of(room, &solvers(room));
    assert_eq!(
        review.students,
        students
            .iter()
            .filter(|row| room.is_student(SeatId(row["seat"].as_u64().unwrap() as u32)))
            .count()
    );
    let exported = Evidence::gather(room, &solvers(room));
    for class in review.classes() {
        let rules = class.setup.board.rule_set();
        let index = exported.iter().position(|one| one.setup.board.rule_set() == rules).unwrap();
        let suffix = if index == 0 { String::new() } else { format!("_{}", index + 1) };
        let is_under_these_rules = |row: &&Value| {
            let game = GameId(row["game"].as_u64().unwrap() as u32);
            room[game].board().rule_set() == rules
        };
        for line in class.students.iter().chain(&class.removed) {
            let row = students.iter().find(|row| row["seat"] == line.seat.0).unwrap();
            let cell = |column: &str| &row[format!("{column}{suffix}")];
            assert_eq!(row["removed"] == 1 && !room.is_student(line.seat), line.name.removed);
            assert_eq!(*cell("informative"), line.score.asked);
            assert_eq!(*cell("finding"), line.finding.to_string());
            assert_eq!(*cell("horizon"), json!(line.horizon));
            assert_eq!(*cell("outvoted"), line.outvoted);
            for (column, share) in [
                ("accuracy_percent", line.score.accuracy()),
                ("guess_percent", line.score.guess_rate()),
            ] {
                let on_page = share.map(|share| Language::english().percent(&share).plain());
                assert_eq!(on_page, cell(column).as_i64().map(|whole| format!("{whole}%")));
            }

            let in_games = decisions.iter().filter(|row| row["kind"] != "check");
            let own = in_games.filter(|row| row["seat"] == line.seat.0);
            let measured: Vec<&Value> =
                own.filter(is_under_these_rules).filter(|row| row["measured"] == 1).collect();
            let right = measured.iter().filter(|row| row["verdict"] == "best").count();
            assert_eq!((right, measured.len()), (line.score.right, line.score.asked));
            assert!(measured.iter().all(|row| row["counted"] == 1));
        }
    }
}

fn check_checks(room: &Room, students: &[Value], decisions: &[Value]) {
    for seat in room.seats() {
        let own = decisions.iter().filter(|row| row["seat"] == seat.id.0 && row["kind"] == "check");
        let answered: usize = room.all_checks().map(|check| check.score(seat.id).answered).sum();
        assert_eq!(own.count(), answered);
        let row = students.iter().find(|row| row["seat"] == seat.id.0).unwrap();
        assert_eq!(row["check_asked"].as_u64().unwrap_or(0) > 0, answered > 0);
    }
}

fn check_look_back(room: &Room, seat: SeatId, games: &[Value], decisions: &[Value]) {
    let is_in = |line_up: &Value| {
        let seats: Vec<u32> = serde_json::from_str(line_up.as_str().unwrap_or("[]")).unwrap();
        seats.contains(&seat.0)
    };
    let look_back = OwnReview::of(room, seat, &solvers(room));
    for (game, row) in room.games().iter().zip(games).filter(|(game, _)| !game.is_running()) {
        let shown = look_back.games.iter().find(|own| own.id == game.id);
        let sides = [is_in(&row["line_up_0"]), is_in(&row["line_up_1"])];
        assert_eq!(shown.is_some_and(|own| own.opponent.is_some()), sides.contains(&true));
        if sides[0] != sides[1] {
            let won = row["winner"].as_u64().map(|winner| sides[winner as usize]);
            assert_eq!(shown.unwrap().won, won);
        }
        let own = decisions.iter().filter(|row| row["seat"] == seat.0 && row["game"] == game.id.0);
        let counted = own.filter(|row| row["counted"] == 1).count();
        assert_eq!(shown.is_some(), counted > 0 || sides.contains(&true));
    }
}

#[test]
fn a_look_back_shows_the_games_that_were_played_and_a_latecomer_has_none() {
    let mut class = Class::playing(anyone(), 2, 4);
    class.finish_round();
    let game = class.room[GameId(1)].clone();
    let winning_side = game.winner().unwrap();
    let winner = game.line_ups.seats(winning_side).pop_first().unwrap();
    let losers = game.players[winning_side.other()].team().unwrap();
    let name = class.room[winner].name.clone();
    class
        .teacher(TeacherCommand::EditSeat { seat: winner, name: Some(name), team: Some(losers) })
        .unwrap();
    let late = class.join("Late").unwrap();
    check_pages_against_exports(&mut class);

    let look_back = |seat| OwnReview::of(&class.room, seat, &solvers(&class.room)).games;
    let own = look_back(winner).remove(0);
    assert_eq!((own.won, own.opponent.unwrap().player), (Some(true), Player::Team(losers)));
    assert_eq!(own.former_team.unwrap().player, game.players[winning_side]);
    assert!(look_back(late).is_empty());
}

#[test]
fn a_student_keeps_the_colours_of_a_finished_game() {
    let plan = Plan::Practice(PracticePlan::on(vec![setup("4", "1-3")]));
    let mut class = Class::gathered(plan, 1);
    class.finish_own_games();
    let badges = |class: &Class| GameLine::of(&class.room, &class.room[GameId(1)]).sides;
    let before = badges(&class);
    let team = class.room.teams().iter().find(|team| team.members.is_empty()).unwrap().id;
    let name = class.room[SeatId(1)].name.clone();
    class
        .teacher(TeacherCommand::EditSeat { seat: SeatId(1), name: Some(name), team: Some(team) })
        .unwrap();
    assert_eq!(badges(&class), before);
}

#[test]
fn suggestions_that_are_made_again_after_undos_count_once_and_say_so() {
    let mut class = Class::playing(TournamentPlan::default(), 2, 4);
    class.enter(Choice::First(true));
    let play_two_turns = |class: &mut Class| {
        class.enter(take(2));
        let seat = class.actors()[0];
        class.suggest(seat, take(3)).unwrap();
        class.enter(take(1));
        seat
    };
    let seat = play_two_turns(&mut class);
    for _ in 0..2 {
        class.correct(Correction::Undo(class.game().turn_ref()), &[]).unwrap();
    }
    play_two_turns(&mut class);

    let page = StudentReview::of(&class.room, seat, &solvers(&class.room)).unwrap();
    let StudentRuleSet { line, decisions, .. } = &page.rule_sets[0];
    assert_eq!((line.score.asked, line.outvoted), (1, 1));
    assert!(matches!(
        (decisions[0].left_out, decisions[1].left_out),
        (None, Some(LeftOut::Duplicate))
    ));
    let flags = |row: &Value| {
        json!([row["first_answer"], row["duplicate"], row["counted"], row["measured"]])
    };
    let rows: Vec<Value> = table(&class.room, "decisions").iter().map(flags).collect();
    assert_eq!(rows, [json!([1, 0, 1, 1]), json!([0, 1, 0, 0])]);
}
