use super::*;
use crate::bracket::Reason;

fn stages(class: &Class) -> Vec<&'static str> {
    class.room.games().iter().map(|game| game.stage.public_name()).collect()
}

#[test]
fn five_teams_play_four_games_in_three_rounds_and_then_the_final() {
    let mut class = Class::seated(anyone(), 5, 25);
    class.advance();
    class.advance();
    let mut side_by_side = Vec::new();
    for _ in 0..4 {
        assert_eq!(class.room.running_games().count(), 0, "a round waits for the teacher");
        class.advance();
        side_by_side.push(class.room.running_games().count());
        class.finish_round();
    }
    assert_eq!(side_by_side, [1, 2, 1, 1]);
    assert_eq!(stages(&class), ["match", "match", "match", "match", "final"]);
    assert!(class.room.activity().is_over(&class.room));
}

#[test]
fn a_step_that_is_sent_twice_is_taken_once() {
    let mut class = Class::playing(anyone(), 4, 4);
    class.finish_round();
    for again in [
        Step::ShowRules,
        Step::Draw { keep_empty: true },
        Step::StartRound(0),
        Step::StartFinal { against_teacher: false },
    ] {
        assert_eq!(class.teacher(TeacherCommand::Advance(again)), Err(Rejection::NotNow));
    }
    assert_eq!(class.next_step(), Some(Step::StartRound(1)));
}

#[test]
fn empty_teams_are_left_out_unless_they_are_kept() {
    for (students, keep_empty, entrants) in [
        (3, false, Ok(3)),
        (3, true, Ok(5)),
        (0, true, Ok(5)),
        (1, false, Err(Rejection::TooFewTeams)),
    ] {
        let mut class = Class::seated(anyone(), 5, students);
        let drawn = class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty }));
        assert_eq!(drawn.map(|()| class.draw().schedule.lots.len()), entrants);
    }
}

#[test]
fn the_toss_falls_both_ways_but_the_champion_always_chooses() {
    let mut class = Class::playing(TournamentPlan { setup: setup("3", "1-3"), ..anyone() }, 32, 0);
    class.finish_tournament();
    let (last, matches) = class.room.games().split_last().unwrap();
    assert!(Side::BOTH.iter().all(|&side| matches.iter().any(|game| game.chooser == side)));
    assert_eq!(last.players[last.chooser].team(), class.draw().champion());
}

#[test]
fn only_going_first_and_playing_perfectly_beats_the_computer() {
    let slips = (0..5).map(|slip| (true, Some(slip), Side::Right));
    for (first, slip, winner) in slips.chain([(true, None, Side::Left), (false, None, Side::Right)])
    {
        let mut class = Class::playing(anyone(), 2, 2);
        class.finish_round();
        class.advance();
        let (game, seat) = (class.game().id, class.actors()[0]);
        class.play(seat, Choice::First(first)).unwrap();
        for turn in 0.. {
            class.wait(1500);
            if !class.room[game].is_running() {
                break;
            }
            let right = (class.game().position().piles()[0] % 4).max(1);
            class.play(seat, take(if slip == Some(turn) { right % 3 + 1 } else { right })).unwrap();
        }
        assert_eq!(class.room[game].winner(), Some(winner), "{first} {slip:?}");
    }
}

#[test]
fn the_computer_pauses_equally_whether_it_is_winning_or_losing() {
    for amount in [1, 2] {
        let mut class = Class::playing(anyone(), 2, 0);
        class.finish_round();
        class.advance();
        class.enter(Choice::First(true));
        class.enter(take(amount));
        assert_eq!(
            class.room.due(&class.presence),
            Some((class.now + 1500, Auto::AutomatonMoves(GameId(2))))
        );
    }
}

#[test]
fn a_beats_b_beats_c_beats_a_gives_one_challenger_with_the_reason() {
    let mut class =
        Class::playing(TournamentPlan { format: TournamentFormat::RoundRobin, ..anyone() }, 3, 3);
    for _ in 0..3 {
        let [left, right] = class.game().players.0.map(|player| player.team().unwrap().0);
        class
            .correct(
                Correction::Award(class.game().id, Side::Left.or_other((left + 1) % 3 == right)),
                &[],
            )
            .unwrap();
        class.advance();
    }
    let lots = class.draw().schedule.lots.clone();
    assert_eq!(class.draw().progress.champion, Some((lots[0], Reason::Lots(lots[1..].to_vec()))));
    assert_eq!(class.game().players.0, [Player::Team(TeamId::at(lots[0])), Player::Computer]);
}

#[test]
fn fresh_starts_differ_by_round_and_the_final_can_have_its_own_board() {
    let plan =
        TournamentPlan { fresh_starts: true, final_setup: Some(setup("3 5 7", "any")), ..anyone() };
    let mut class = Class::playing(plan, 8, 0);
    class.finish_tournament();
    let mut starts: Vec<&[u16]> =
        class.room.games().iter().map(|game| game.board().piles()).collect();
    starts.dedup();
    assert_eq!((starts.len(), starts[0], starts[3]), (4, &[21][..], &[3, 5, 7][..]));
}

#[test]
fn the_challenge_gives_every_team_a_game_and_playing_again_keeps_the_teams() {
    let mut class = Class::playing(anyone(), 3, 6);
    class.finish_tournament();
    class.advance();
    assert_eq!(class.room.running_games().count(), 3);
    assert!(!class.room.activity().is_over(&class.room));
    class.finish_tournament();

    let teams = class.room.teams().to_vec();
    let again = TeacherCommand::OpenActivity {
        hint: Hint::BuiltIn,
        after: ActivityId(1),
        plan: Box::new(class.room.activity().plan()),
    };
    class.teacher(again.clone()).unwrap();
    assert_eq!(class.teacher(again), Err(Rejection::NotNow));
    class.finish_tournament();
    assert_eq!((class.room.teams(), class.room.games().len()), (&teams[..], 9));
}

#[test]
fn a_round_robin_is_expected_to_take_longer_than_a_knockout() {
    let length =
        |format, teams| TournamentPlan { format, ..TournamentPlan::default() }.length(teams);
    let (knockout, league) = (
        length(TournamentFormat::Knockout, 5).unwrap(),
        length(TournamentFormat::RoundRobin, 5).unwrap(),
    );
    assert_eq!((knockout.games, league.games), (4, 10));
    assert!((20..=35).contains(&knockout.minutes) && league.minutes > knockout.minutes);
    assert_eq!(
        (length(TournamentFormat::RoundRobin, 13), length(TournamentFormat::Knockout, 1)),
        (None, None)
    );
}

#[test]
fn a_draw_can_be_made_again_until_a_game_starts_and_once_for_each_click() {
    let mut class = Class::seated(anyone(), 5, 2);
    class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: false })).unwrap();
    assert_eq!(class.draw().schedule.lots.len(), 2);
    let redraw = |draw| TeacherCommand::Redraw { draw, keep_empty: true };
    class.teacher(redraw(1)).unwrap();
    assert_eq!(class.draw().schedule.lots.len(), 5);
    assert_eq!(class.teacher(redraw(1)), Err(Rejection::NotNow));
    class.advance();
    assert_eq!(class.teacher(redraw(2)), Err(Rejection::NotNow));
}
