use super::*;
use crate::nim::BoardSpec;

fn teams(game: &Game) -> [TeamId; 2] {
    game.players.0.map(|player| player.team().unwrap())
}

#[test]
fn undoing_a_winning_move_after_the_next_match_began_warns_and_mends_the_bracket() {
    let mut class = Class::playing(TournamentPlan { setup: setup("2", "1-3"), ..anyone() }, 5, 5);
    let opener = class.game().id;
    class.finish_round();
    class.advance();
    let (affected, untouched) = (GameId(2), GameId(3));
    let loser = class.room[opener].players[class.room[opener].winner().unwrap().other()];

    let undo = Correction::Undo(class.room[opener].turn_ref());
    assert_eq!(class.correct(undo, &[]), Err(Rejection::Unconfirmed(vec![affected])));
    assert_eq!(class.correct(undo, &[untouched]), Err(Rejection::Unconfirmed(vec![affected])));
    class.correct(undo, &[affected]).unwrap();
    let running: BTreeSet<GameId> = class.room.running_games().map(|game| game.id).collect();
    assert_eq!(running, [opener, untouched].into());
    assert_eq!(class.room[affected].set_aside, Some(SetAside::Superseded));

    class.enter(take(1));
    class.enter(take(1));
    assert_eq!(
        class.room[GameId(4)].players.0[0],
        loser,
        "the other team now plays the semi-final"
    );
    assert_eq!((class.room[opener].undone.len(), class.room.interventions.len()), (1, 2));
    class.finish_tournament();
}

#[test]
fn changing_an_early_result_names_every_game_that_followed_from_it() {
    let mut class = Class::playing(anyone(), 4, 0);
    class.finish_tournament();
    let winner = class.room[GameId(1)].winner().unwrap();
    assert_eq!(class.correct(Correction::Award(GameId(1), winner), &[]), Ok(()));
    let award = Correction::Award(GameId(1), winner.other());
    assert_eq!(class.correct(award, &[]), Err(Rejection::Unconfirmed(vec![GameId(3), GameId(4)])));
    class.correct_and_confirm(award).unwrap();
    assert!(!class.room.activity().is_over(&class.room));
    assert_eq!(class.game().players.0[0], class.room[GameId(1)].players[winner.other()]);
}

#[test]
fn an_undo_in_a_round_robin_frees_its_teams_from_their_later_games() {
    let mut class =
        Class::playing(TournamentPlan { format: TournamentFormat::RoundRobin, ..anyone() }, 4, 0);
    class.finish_round();
    class.advance();
    let undo = Correction::Undo(class.room[GameId(1)].turn_ref());
    assert_eq!(class.correct(undo, &[]), Err(Rejection::Unconfirmed(vec![GameId(3), GameId(4)])));
    class.correct_and_confirm(undo).unwrap();
    class.finish_tournament();
    assert_eq!(class.room.games().iter().filter(|game| game.winner().is_some()).count(), 7);
}

#[test]
fn an_undo_against_the_computer_goes_back_to_the_teams_own_move() {
    let mut class = Class::playing(anyone(), 2, 0);
    class.finish_round();
    class.advance();
    class.enter(Choice::First(true));
    class.enter(take(2));
    class.wait(1500);
    let undo = |class: &mut Class| class.correct(Correction::Undo(class.game().turn_ref()), &[]);
    undo(&mut class).unwrap();
    assert_eq!(
        (class.game().position().piles(), class.game().first()),
        (&[21][..], Some(Side::Left))
    );
    undo(&mut class).unwrap();
    assert_eq!(class.game().first(), None);
    assert_eq!(undo(&mut class), Err(Rejection::NothingToUndo));
}

#[test]
fn an_undo_takes_back_an_award_before_any_move() {
    let mut class = Class::playing(anyone(), 2, 0);
    class.enter(Choice::First(true));
    class.enter(take(2));
    let turn = class.game().turn_ref();
    class.correct(Correction::Award(turn.game, Side::Left), &[]).unwrap();
    class.correct(Correction::Undo(turn), &[]).unwrap();
    assert_eq!(class.game().position().piles(), [19]);
    assert_eq!(class.correct(Correction::Undo(turn), &[]), Err(Rejection::Stale));
}

#[test]
fn an_undone_move_is_no_decision_and_the_next_try_is() {
    let mut class = Class::playing(anyone(), 2, 2);
    class.enter(Choice::First(true));
    let seat = class.actors()[0];
    class.play(seat, take(3)).unwrap();
    class.correct(Correction::Undo(class.game().turn_ref()), &[]).unwrap();
    class.play(seat, take(1)).unwrap();
    let counted = class.game().decisions.iter().filter(|decision| decision.counts());
    assert_eq!(counted.map(|decision| decision.made.choice).collect::<Vec<_>>(), [take(1)]);
}

#[test]
fn an_undo_shuffles_the_cards_that_were_seen() {
    let board =
        BoardSpec { piles: vec![12], jokers: Some(4), ..BoardSpec::default() }.try_into().unwrap();
    let mut class = Class::playing(
        TournamentPlan { setup: Setup::new(board, None).unwrap(), ..anyone() },
        2,
        0,
    );
    class.enter(Choice::First(true));
    class.enter(take(1));
    let mut jokers_left = BTreeSet::new();
    for _ in 0..12 {
        class.enter(take(3));
        assert_eq!(class.game().moves[1].outcome.shown()[0].slot, 1);
        jokers_left.insert(class.game().position().jokers());
        class.correct(Correction::Undo(class.game().turn_ref()), &[]).unwrap();
    }
    assert!(jokers_left.len() > 1);
}

#[test]
fn a_replayed_game_is_a_new_game_and_the_old_one_stays() {
    let mut class = Class::playing(anyone(), 4, 0);
    let old = class.game().clone();
    class.correct(Correction::Replay(old.id), &[]).unwrap();
    assert_eq!(class.correct(Correction::Replay(old.id), &[]), Err(Rejection::NotNow));
    let new = class.room.games().last().unwrap();
    assert!(new.is_running() && new.players == old.players && new.uuid != old.uuid);
    assert_eq!(class.room[old.id].set_aside, Some(SetAside::Replayed));
}

#[test]
fn both_teams_of_the_opening_match_withdraw_and_there_is_one_champion() {
    for size in [3, 4, 5] {
        let mut class = Class::playing(anyone(), size, size);
        let gone = teams(class.game());
        for team in gone {
            class.correct_and_confirm(Correction::Withdraw(team)).unwrap();
        }
        class.finish_tournament();
        assert!(!gone.contains(&class.draw().champion().unwrap()));
    }
}

#[test]
fn the_last_team_cannot_withdraw_and_a_withdrawal_can_be_taken_back() {
    let mut class = Class::playing(anyone(), 2, 2);
    let [a, b] = teams(class.game());
    class.correct_and_confirm(Correction::Withdraw(a)).unwrap();
    assert_eq!(class.correct_and_confirm(Correction::Withdraw(b)), Err(Rejection::LastTeam));
    class.advance();
    assert_eq!(
        class.correct(Correction::Reinstate(a), &[]),
        Err(Rejection::Unconfirmed(vec![GameId(2)]))
    );
    class.correct_and_confirm(Correction::Reinstate(a)).unwrap();
    assert_eq!(teams(class.game()), [a, b]);
}

#[test]
fn ending_early_stops_the_games_and_keeps_their_moves() {
    let mut class = Class::playing(anyone(), 4, 4);
    class.enter(Choice::First(true));
    class.enter(take(1));
    class.teacher(TeacherCommand::EndActivity(ActivityId(1))).unwrap();
    assert!(class.room.activity().is_over(&class.room) && !class.room.games.any_running());
    assert_eq!((class.room[GameId(1)].moves.len(), class.next_step()), (1, None));
}

#[test]
fn an_undo_after_a_finished_game_was_awarded_takes_back_the_award_and_no_move() {
    let mut class = Class::playing(anyone(), 2, 0);
    class.finish_round();
    let played = class.room[GameId(1)].clone();
    let champion = class.draw().champion();
    class.correct(Correction::Award(played.id, played.winner().unwrap().other()), &[]).unwrap();

    let undo = Correction::Undo(played.turn_ref());
    class.correct(undo, &[]).unwrap();
    assert_eq!(class.correct(undo, &[]), Err(Rejection::Stale), "a double click undoes once");
    assert_eq!(class.room[played.id].result, played.result);
    assert_eq!(class.room[played.id].moves, played.moves);
    assert_eq!(class.draw().champion(), champion);
}
