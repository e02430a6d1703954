use crate::room::{tests::*, *};

fn with_friendlies() -> TournamentPlan {
    TournamentPlan { friendlies: true, setup: setup("7", "1-3"), ..anyone() }
}

fn friendlies(class: &Class) -> Vec<&Game> {
    class.room.games().iter().filter(|game| game.stage.is_friendly()).collect()
}

fn running_friendly(class: &Class) -> Option<GameId> {
    class.room.running_games().find(|game| game.stage.is_friendly()).map(|game| game.id)
}

fn finish_matches(class: &mut Class) {
    let matches: Vec<GameId> = class.room.games_on_the_wall().map(|game| game.id).collect();
    matches.into_iter().for_each(|game| class.finish(game));
}

fn drawn(teams: usize, pace: Pace, seed: u64) -> Class {
    let options = Options { pace, ..Options::default() };
    let mut class = Class::open(Plan::Tournament(with_friendlies()), teams, options, seed);
    for student in 0..teams {
        class.join(&format!("Student {student}")).unwrap();
    }
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: false })).unwrap();
    class
}

#[test]
fn each_of_five_teams_plays_at_least_twice_in_the_same_three_rounds() {
    for (seed, pace) in (0..40).zip([Pace::Teacher, Pace::Instant].into_iter().cycle()) {
        let mut class = drawn(5, pace, seed);
        class.finish_tournament();
        for team in class.room.teams() {
            let games = class.room.games().iter().filter(|game| game.stage != Stage::Final);
            let own = games.filter(|game| game.players.0.contains(&Player::Team(team.id)));
            assert!(own.filter(|game| game.winner().is_some()).count() >= 2, "seed {seed}");
        }
        let stages: Vec<Stage> = friendlies(&class).iter().map(|game| game.stage).collect();
        assert_eq!(stages, [Stage::Friendly { round: 0 }, Stage::Friendly { round: 2 }]);
    }
}

#[test]
fn the_result_of_a_friendly_changes_nothing_in_the_bracket() {
    let mut class = Class::playing(with_friendlies(), 5, 5);
    let before = class.draw().progress.clone();
    class.finish(running_friendly(&class).unwrap());
    assert_eq!(class.draw().progress, before);
    assert_eq!(running_friendly(&class), None);
}

#[test]
fn the_next_round_stops_a_friendly_and_what_was_said_in_it_stays() {
    let mut class = Class::playing(with_friendlies(), 5, 5);
    let friendly = running_friendly(&class).unwrap();
    let chooser = class.room.members(class.room[friendly].actor())[0];
    let turn = class.room[friendly].turn_ref();
    class.seat(chooser, SeatCommand::Play(turn, Choice::First(true))).unwrap();
    finish_matches(&mut class);
    assert_eq!(class.next_step(), Some(Step::StartRound(1)));
    assert!(class.room[friendly].is_running());

    class.advance();
    assert_eq!(class.room[friendly].set_aside, Some(SetAside::GaveWay));
    assert_eq!(class.room.games_on_the_wall().count(), 2);
    assert!(class.room[friendly].decisions[0].is_evidence());
    assert!(class.room.interventions.is_empty());
}

#[test]
fn where_nothing_waits_for_the_teacher_a_round_waits_for_its_friendlies() {
    let mut class = drawn(5, Pace::Instant, 1);
    assert_eq!(class.room.running_games().count(), 2);
    finish_matches(&mut class);
    assert_eq!(class.room.games_on_the_wall().count(), 0);
    class.finish(running_friendly(&class).unwrap());
    assert_eq!(class.room.games_on_the_wall().count(), 2);
}

#[test]
fn teams_with_no_phones_play_no_friendly() {
    let mut class = Class::playing(with_friendlies(), 5, 0);
    class.finish_tournament();
    assert!(friendlies(&class).is_empty());
}

#[test]
fn a_friendly_gives_way_to_a_shuffle_a_withdrawal_and_the_leaving_of_a_teams_last_member() {
    let commands: [fn(TeamId, SeatId) -> TeacherCommand; 3] = [
        |_, _| TeacherCommand::ShuffleTeams,
        |team, _| TeacherCommand::Correct {
            correction: Correction::Withdraw(team),
            confirmed: vec![],
        },
        |_, seat| TeacherCommand::RemoveSeat(seat),
    ];
    for command in commands {
        let mut class = Class::playing(with_friendlies(), 5, 5);
        finish_matches(&mut class);
        let friendly = running_friendly(&class).unwrap();
        let team = class.room[friendly].players[Side::Left].team().unwrap();
        class.teacher(command(team, class.room[team].members[0])).unwrap();
        assert_eq!(class.room[friendly].set_aside, Some(SetAside::GaveWay));
    }
}

#[test]
fn undoing_a_match_takes_its_loser_out_of_a_friendly_without_a_question() {
    let mut class = Class::playing(with_friendlies(), 4, 4);
    let semi_final = class.game().id;
    class.finish_round();
    class.advance();
    let (team_final, friendly) = (class.game().id, running_friendly(&class).unwrap());
    let undo = Correction::Undo(class.room[semi_final].turn_ref());
    assert_eq!(class.correct(undo, &[]), Err(Rejection::Unconfirmed(vec![team_final])));
    class.correct(undo, &[team_final]).unwrap();
    assert_eq!(class.room[friendly].set_aside, Some(SetAside::GaveWay));
}

#[test]
fn a_friendly_can_be_started_again_while_it_runs_and_not_corrected_afterwards() {
    let mut class = Class::playing(with_friendlies(), 5, 5);
    let first = running_friendly(&class).unwrap();
    class.correct(Correction::Replay(first), &[]).unwrap();
    let second = running_friendly(&class).unwrap();
    assert_eq!(class.room[second].players, class.room[first].players);
    class.finish(second);
    let undo = Correction::Undo(class.room[second].turn_ref());
    assert_eq!(class.correct(undo, &[]), Err(Rejection::FriendlyIsOver));
}
